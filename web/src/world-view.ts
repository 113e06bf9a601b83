import type { Body } from "./body.js";
import type { Circle } from "./circle.js";
import * as axisCalls from "./engine/axis-calls.js";
import * as calls from "./engine/calls.js";
import type { Call } from "./engine/engine.js";
import { Jumps } from "./engine/jumps.js";
import { type Numbers, type NumbersType, withLength } from "./engine/reuse.js";
import type { Simulation } from "./engine/simulation.js";
import type { Events } from "./events.js";
import {
  type BodyId,
  type BodyIds,
  type CircleId,
  type CircleIds,
  type Id,
  type IdOf,
  isJoint,
  isLink,
  isObstacle,
  type JointId,
  type LinkId,
  type ObstacleId,
} from "./ids.js";
import type { Joint } from "./joint.js";
import type { Link } from "./link.js";
import type { Bounds, Vec2 } from "./math.js";
import { expectSort } from "./named.js";
import type { Obstacle } from "./obstacle.js";
import type { Profile, Walls, WorldState } from "./settings.js";

/**
 * The calls of a `World` that a pair rule may make. They change nothing, and all that they return
 * is a copy, which is yours to keep.
 */
export abstract class WorldView {
  /** @internal */
  abstract readonly native: Simulation;
  /** @internal */
  readonly jumps = new Jumps();

  /** What happened in the latest step. */
  events(): Events {
    return this.native.call(calls.events);
  }

  /** Whether the id names something that is in the world now. */
  contains(id: Id): boolean {
    if (isObstacle(id)) return this.native.call(calls.containsObstacle, id);
    if (isJoint(id)) return this.native.call(calls.containsJoint, id);
    return this.native.call(isLink(id) ? calls.containsLink : calls.containsCircle, id);
  }

  /** One circle's state. Any other body reads as a circle of its area, at its centre of mass. */
  circle(id: CircleId): Circle {
    return this.native.call(calls.circleState, id);
  }

  /** One body's state. A circle reads as a body with one part. */
  body(id: BodyId): Body {
    return this.native.call(calls.bodyState, id);
  }

  /** Whether the id names a circle that is in the world now, and no other body. */
  isCircle(id: BodyId): boolean {
    return this.native.call(calls.isCircle, id);
  }

  /** One obstacle's state. */
  obstacle(id: ObstacleId): Obstacle {
    return this.native.call(calls.obstacleState, id);
  }

  /** One joint's state. */
  joint(id: JointId): Joint {
    return this.native.call(calls.jointState, id);
  }

  /** One link's state. */
  link(id: LinkId): Link {
    return this.native.call(calls.linkState, id);
  }

  /** All circles, oldest first. */
  circles(): Circle[] {
    return this.native.call(calls.circles);
  }

  /** All bodies but the circles, oldest first. */
  bodies(): Body[] {
    return this.native.call(calls.bodies);
  }

  /** All obstacles. */
  obstacles(): Obstacle[] {
    return this.native.call(calls.obstacles);
  }

  /** All joints, oldest first. */
  joints(): Joint[] {
    return this.native.call(calls.joints);
  }

  /** All links. */
  links(): Link[] {
    return this.native.call(calls.links);
  }

  /** The name that the world's scene gave a thing, if any. The child of a merge has none. */
  nameOf(id: Id): string | null {
    return this.native.call(calls.nameOf, id) || null;
  }

  /** What has this name in the world's scene, if it is in the world now. */
  named(name: string): Id | null;
  /** The same for a thing that must be there, and of this sort. It throws a `CairnError` if not. */
  named<Sort extends keyof IdOf>(name: string, sort: Sort): IdOf[Sort];
  named(name: string, sort?: keyof IdOf): Id | null {
    const id = this.native.call(calls.named, name);
    return sort === undefined ? id : expectSort(id, name, sort);
  }

  // Reading in bulk, for drawing. Element i of each array belongs to the same circle, until a step
  // or a change reorders them. Each call fills the front of `into` and returns that part, or makes
  // a new array if `into` is too short or not given. Passed back in, a part has the room of the whole.

  /** The id of each circle. */
  ids(into?: Float64Array): CircleIds {
    return this.#copyIds(calls.ids, into);
  }

  /** The x and then the y of each circle. */
  positions(into?: Float32Array): Float32Array {
    return this.#copy(calls.positions, Float32Array, into);
  }

  /** The radius of each circle. */
  radii(into?: Float32Array): Float32Array {
    return this.#copy(calls.radii, Float32Array, into);
  }

  /** The angle of each circle. */
  angles(into?: Float32Array): Float32Array {
    return this.#copy(calls.angles, Float32Array, into);
  }

  /** The kind of each circle. */
  kinds(into?: Int32Array): Int32Array {
    return this.#copy(calls.kinds, Int32Array, into);
  }

  /** The x and then the y of each circle's velocity. */
  velocities(into?: Float32Array): Float32Array {
    return this.#copy(calls.velocities, Float32Array, into);
  }

  // The other bodies have arrays of their own, which work likewise.

  /** The id of each body. */
  bodyIds(into?: Float64Array): BodyIds {
    return this.#copyIds(calls.bodyIds, into);
  }

  /** The x and then the y of the origin of each body's own frame. */
  bodyPositions(into?: Float32Array): Float32Array {
    return this.#copy(calls.bodyPositions, Float32Array, into);
  }

  /** The angle of each body. */
  bodyAngles(into?: Float32Array): Float32Array {
    return this.#copy(calls.bodyAngles, Float32Array, into);
  }

  /** The kind of each body. */
  bodyKinds(into?: Int32Array): Int32Array {
    return this.#copy(calls.bodyKinds, Int32Array, into);
  }

  /** The x and then the y of the velocity of each body's centre. */
  bodyVelocities(into?: Float32Array): Float32Array {
    return this.#copy(calls.bodyVelocities, Float32Array, into);
  }

  /** What would make an empty world that is otherwise as this is now. */
  get options(): WorldState {
    return this.native.call(calls.options);
  }

  /** How many circles there are. */
  get circleCount(): number {
    return this.native.call(calls.circleCount);
  }

  /** How many other bodies there are. */
  get bodyCount(): number {
    return this.native.call(calls.bodyCount);
  }

  /** How many circles and bodies are not asleep. */
  get awakeCount(): number {
    return this.native.call(calls.awakeCount);
  }

  /** Whether all of them are asleep. */
  get atRest(): boolean {
    return this.native.call(calls.atRest);
  }

  /** How many steps have been taken. */
  get stepCount(): number {
    return this.native.call(calls.stepCount);
  }

  /** The length of a step, in seconds. */
  get stepDuration(): number {
    return this.native.call(calls.stepDuration);
  }

  /** The present gravity. */
  get gravity(): Vec2 {
    return this.native.call(calls.gravity);
  }

  /** The present bounds, if any. */
  get bounds(): Bounds | null {
    return this.native.call(calls.worldBounds);
  }

  /** The present walls. */
  get walls(): Walls {
    return this.native.call(calls.walls);
  }

  /** Whether the y axis points down the screen, as `WorldOptions.yDown` said. */
  get yDown(): boolean {
    return this.native.call(axisCalls.yDown);
  }

  /** A digest of all state that can affect a later step, as `cairn run --json` prints it. */
  hash(): string {
    return this.native.call(calls.hash).toString(16).padStart(16, "0");
  }

  /** Where the time has gone. Empty unless `WorldOptions.profile` asked for it. */
  profile(): Profile {
    return this.native.call(calls.profile);
  }

  #copyIds(call: Call<CircleId[]>, into?: Float64Array): CircleIds {
    const ids = this.native.call(call);
    const array = withLength(Float64Array, ids.length, into);
    array.set(ids);
    return array as CircleIds;
  }

  #copy<T extends Numbers>(call: Call<Uint8Array>, type: NumbersType<T>, into?: T): T {
    const bytes = this.native.call(call);
    const array = withLength(type, bytes.length / type.BYTES_PER_ELEMENT, into);
    new Uint8Array(array.buffer, array.byteOffset, bytes.length).set(bytes);
    return array;
  }
}

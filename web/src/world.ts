import type { AimOptions, Shot, Trajectory } from "./aim.js";
import type { BodyOptions, Part } from "./body.js";
import type { CircleOptions } from "./circle.js";
import * as calls from "./engine/calls.js";
import { isRecord } from "./engine/codecs.js";
import type { Call, Engine } from "./engine/engine.js";
import { changed, withMaterials } from "./engine/filling.js";
import { engineWithRoom, inEngineWithRoom } from "./engine/load.js";
import { Simulation } from "./engine/simulation.js";
import type { Contact } from "./events.js";
import type { Filter } from "./filter.js";
import {
  type BodyId,
  type CircleId,
  type Id,
  isJoint,
  isLink,
  isObstacle,
  type JointId,
  type LinkId,
  type ObstacleId,
} from "./ids.js";
import type { JointLimits, JointOptions, Motor, Spring } from "./joint.js";
import type { LinkOptions } from "./link.js";
import type { Bounds, Given, Point } from "./math.js";
import type { Crush, Ground, Mover, Steering } from "./mover.js";
import type { ObstacleOptions } from "./obstacle.js";
import { type PairFilter, type PairRule, tiersOfRule } from "./pair-rule.js";
import type { Cast, CastHit, QueryFilter, Region } from "./query.js";
import type { Blast, SceneOptions, Walls, WorldOptions } from "./settings.js";
import { Snapshot } from "./snapshot.js";
import type { UserValue } from "./user.js";
import { WorldView } from "./world-view.js";

/** `Uint8Array<ArrayBuffer>`, which TypeScript before 5.7 cannot spell. */
type FileBytes = ReturnType<Uint8Array["slice"]>;

/**
 * Circles, bodies, obstacles, joints, links and walls that advance together in fixed steps. The
 * same calls give the same bits here as in C++, on any machine.
 *
 * A call that is refused throws a `CairnError` and leaves the world as it was.
 */
export class World extends WorldView {
  /** @internal */
  readonly native: Simulation;

  private constructor(native: Simulation) {
    super();
    if (!(native instanceof Simulation)) {
      throw new TypeError("use `await World.create(options)`, or `World.createSync` after `load`");
    }
    this.native = native;
  }

  /** Makes an empty world. */
  static async create(options: Given<WorldOptions> = {}): Promise<World> {
    return inEngineWithRoom((engine) => World.#make(engine, calls.create, options));
  }

  /** The same without waiting, once `load` or the making of any other world has finished. */
  static createSync(options: Given<WorldOptions> = {}): World {
    return World.#make(engineWithRoom(), calls.create, options);
  }

  /**
   * Makes the world of a scene file, from what `JSON.parse` gives for it. Each step first applies
   * the scene's actions that are due.
   */
  static async fromScene(scene: object, { profile = false }: SceneOptions = {}): Promise<World> {
    return inEngineWithRoom((engine) => World.#make(engine, calls.fromScene, profile, scene));
  }

  /** The same without waiting, as for `createSync`. */
  static fromSceneSync(scene: object, { profile = false }: SceneOptions = {}): World {
    return World.#make(engineWithRoom(), calls.fromScene, profile, scene);
  }

  static #make(engine: Engine, call: Call<number>, ...values: unknown[]): World {
    return new World(new Simulation(engine, engine.call(call, ...values)));
  }

  /** Makes a world with the same state, ids, events and pair rule. */
  clone(): World {
    this.native.refuseInsideRule("cloned");
    const copy = new Simulation(this.native.engine, this.native.call(calls.clone));
    copy.rule = this.native.rule;
    return new World(copy);
  }

  /** Frees the world's memory now, and not when it is collected. Any other call then throws. */
  dispose(): void {
    this.native.refuseInsideRule("disposed of");
    this.native.dispose();
  }

  /** The same as `dispose`, for `using`. */
  [Symbol.dispose](): void {
    this.dispose();
  }

  /** Advances time by `stepDuration`. Afterwards no body's edge is past a closed side. */
  step(): void {
    this.native.refuseInsideRule("stepped");
    // It gives the circles that a scene's actions have teleported.
    for (const id of this.native.run(calls.step)) this.jumps.noteTeleport(id);
  }

  /**
   * What would happen if the shot were taken now and the world then only stepped, bit for bit and
   * with the same ids. The world is untouched, and a scene's actions are left out. The pair rule is
   * asked about the meetings of the preview too, so keep score from `events` and not in the rule.
   */
  preview(shot: Given<Shot>, options: AimOptions = {}): Trajectory {
    this.native.refuseInsideRule("previewed");
    return this.native.run(calls.preview, this.native.filled(shot), options);
  }

  // Queries. They wake nothing, and `find` and `cast` see every change at once. The middle of a step
  // has no answer to them, so a pair rule may not ask.

  /** The circles and bodies, and then the obstacles, that touch a point, a box or a disc. */
  find(region: Given<Region>, filter: QueryFilter = {}): (CircleId | ObstacleId)[] {
    return this.native.call(calls.find, region, filter) as (CircleId | ObstacleId)[];
  }

  /**
   * The first thing in the way of a ray or a swept circle. What it touches at the start is hit at
   * once, unless it is moving out. A one-way obstacle is hit only from its solid side.
   */
  cast(cast: Given<Cast>, filter: QueryFilter = {}): CastHit | null {
    return this.native.call(calls.cast, cast, filter);
  }

  /** What a circle touches, asleep or not. It is empty for one that no step has seen yet. */
  contacts(id: CircleId): Contact[] {
    return this.native.call(calls.contacts, id);
  }

  /** What a character stands on now, if anything. */
  ground(mover: Mover): Ground | null {
    return this.native.call(calls.ground, mover);
  }

  /** What crushes a character now, if it lacks room by more than a tenth of its size. */
  crushed(mover: Mover): Crush | null {
    return this.native.call(calls.crushed, mover);
  }

  // Changing circles and bodies. All that take an id take either.
  //
  // Each call wakes the circle and whatever rested on it. One that changes
  // nothing wakes nothing, unless it sets the velocity, angle or spin. Overlap that a call creates
  // is eased apart over the next steps, and gives nothing any speed.

  /** Adds a circle, awake. */
  add(options: Given<CircleOptions>): CircleId {
    return this.native.call(calls.add, this.native.filled(options));
  }

  /** Adds a body, awake. */
  addBody(options: Given<BodyOptions>): BodyId {
    return this.native.call(calls.addBody, this.native.filled(options));
  }

  /**
   * Gives a body one more part, after the others. What was there stays where it is and moves as it
   * did. A circle becomes a body, whose first part is its disc.
   */
  addPart(id: BodyId, part: Given<Part>): void {
    this.native.call(
      calls.addPart,
      id,
      withMaterials(part, () => this.circle(id).material),
    );
  }

  /** Takes a part from a body that has others, by its place in `Body.parts`. */
  removePart(id: BodyId, index: number): void {
    this.native.call(calls.removePart, id, index);
  }

  /**
   * Gives new values to any of the options with which a thing was added, and leaves the others, down
   * to the keys of a material, a filter or a field. A circle that is given a `shape` or `parts`
   * becomes a body. Nothing is swept on the way.
   */
  change(id: BodyId, changes: Given<Partial<CircleOptions> | Partial<BodyOptions>>): void;
  change(id: ObstacleId, changes: Given<Partial<ObstacleOptions>>): void;
  change(id: LinkId, changes: Given<Partial<LinkOptions>>): void;
  /** The same for the world. What is in it keeps the material that it has. */
  change(changes: Given<WorldOptions>): void;
  change(id: Id | Given<WorldOptions>, changes?: object): void {
    const gives = (key: string) => isRecord(changes) && changes[key] !== undefined;
    if (typeof id === "object") {
      if (changes !== undefined)
        throw new TypeError("id must be an id; that of a mover is its circle");
      this.native.call(calls.changeWorld, changed(this.options, id));
    } else if (isObstacle(id)) {
      // A new shape is where it says, as when it is added.
      const afresh = gives("shape") && { pivot: null, position: null, angle: 0 };
      this.native.call(
        calls.changeObstacle,
        id,
        changed({ ...this.obstacle(id), ...afresh }, changes),
      );
    } else if (isLink(id)) {
      const link = {
        ...this.link(id),
        ...(gives("a") && { aPoint: null }),
        ...(gives("b") && { bPoint: null }),
      };
      this.native.call(calls.changeLink, id, changed(link, changes));
    } else if (isJoint(id)) {
      throw new TypeError(
        "a joint is changed by setLimits, setMotor, setSpring, setBreak and setCollide",
      );
    } else {
      if (this.isCircle(id) && !gives("shape") && !gives("parts")) {
        this.native.call(calls.changeCircle, id, changed(this.circle(id), changes));
      } else {
        const body = { ...this.body(id), ...(gives("shape") && { parts: [] }) };
        this.native.call(calls.changeBody, id, this.native.filled(changed(body, changes)));
      }
      if (gives("position")) this.jumps.noteTeleport(id);
    }
  }

  /** Removes a circle, a body, an obstacle, a joint or a link. */
  remove(id: Id): void {
    if (isObstacle(id)) this.native.call(calls.removeObstacle, id);
    else if (isJoint(id)) this.native.call(calls.removeJoint, id);
    else this.native.call(isLink(id) ? calls.removeLink : calls.removeCircle, id);
  }

  /**
   * Puts a circle, or a body's origin, somewhere else, without sweeping what lies between. `Motion`
   * shows it jump.
   */
  setPosition(id: CircleId, position: Point): void {
    this.native.call(calls.setPosition, id, position);
    this.jumps.noteTeleport(id);
  }

  /** Replaces a circle's velocity. */
  setVelocity(id: CircleId, velocity: Point): void {
    this.native.call(calls.setVelocity, id, velocity);
  }

  /** Turns a circle to an angle, or a body about its origin. */
  setAngle(id: CircleId, angle: number): void {
    this.native.call(calls.setAngle, id, angle);
  }

  /** Replaces a circle's spin. */
  setSpin(id: CircleId, spin: number): void {
    this.native.call(calls.setSpin, id, spin);
  }

  /**
   * Resizes a circle. It keeps its density, so its mass changes. A body is scaled about its centre
   * until it has the area of such a circle.
   */
  setRadius(id: CircleId, radius: number): void {
    this.native.call(calls.setRadius, id, radius);
  }

  /**
   * Changes a circle's velocity by impulse / mass. At a point of the world, and not through its
   * centre, the push also spins it.
   */
  push(id: CircleId, impulse: Point, point?: Point): void {
    this.native.call(point === undefined ? calls.push : calls.pushAt, id, impulse, point);
  }

  /** Adds a force through a circle's centre, and a torque, that act throughout the next step. */
  addForce(id: CircleId, force: Point, torque = 0): void {
    this.native.call(calls.addForce, id, force, torque);
  }

  /** Adds a force at a point of the world, as the force and the torque that it makes now. */
  addForceAt(id: BodyId, force: Point, point: Point): void {
    this.native.call(calls.addForceAt, id, force, point);
  }

  /** Pushes all circles and bodies near a point away from it. A body takes it at its nearest point. */
  blast(blast: Given<Blast>): void {
    this.native.call(calls.blast, blast);
  }

  /** Lets a circle fall through the one-way obstacles that it touches now. */
  dropThrough(id: CircleId): void {
    this.native.call(calls.dropThrough, id);
  }

  /** Replaces a circle's or an obstacle's whole filter. */
  setFilter(id: CircleId | ObstacleId, filter: Partial<Filter>): void {
    this.native.call(isObstacle(id) ? calls.setObstacleFilter : calls.setCircleFilter, id, filter);
  }

  /** Replaces a circle's `gravityScale`. */
  setGravityScale(id: CircleId, gravityScale: number): void {
    this.native.call(calls.setGravityScale, id, gravityScale);
  }

  /** Replaces a circle's `drag`. */
  setDrag(id: CircleId, drag: number): void {
    this.native.call(calls.setDrag, id, drag);
  }

  /** Replaces a circle's `lockRotation`. Locking stops the spin. */
  setLockRotation(id: CircleId, lockRotation: boolean): void {
    this.native.call(calls.setLockRotation, id, lockRotation);
  }

  /** Replaces a circle's `reportContacts`. It wakes nothing. */
  setReportContacts(id: CircleId, report: boolean): void {
    this.native.call(calls.setReportContacts, id, report);
  }

  /** Replaces the user value of a circle, an obstacle, a joint or a link. It wakes nothing. */
  setUser(id: Id, user: UserValue): void {
    if (isObstacle(id)) this.native.call(calls.setObstacleUser, id, user);
    else if (isJoint(id)) this.native.call(calls.setJointUser, id, user);
    else this.native.call(isLink(id) ? calls.setLinkUser : calls.setCircleUser, id, user);
  }

  /**
   * Adds a character: a circle, or with a `shape` or `parts` a body that keeps its angle. Whatever
   * the options say, it has no bounce, friction, spin or drag.
   */
  addMover(body: Given<CircleOptions | BodyOptions>): Mover {
    return this.native.call(calls.addMover, body);
  }

  /**
   * Sets a character's course for the next step, and replaces its `memory`. Call it once before
   * every step, and after that step's `drive` and `moveTo`.
   */
  steer(mover: Mover, steering: Given<Steering> = {}): void {
    mover.memory = this.native.call(calls.steer, mover, steering).memory;
  }

  // Changing joints. Each call wakes the joint's bodies, if it changes anything.

  /** Adds a joint. */
  addJoint(options: Given<JointOptions>): JointId {
    return this.native.call(calls.addJoint, options);
  }

  /** Replaces a joint's limits, or takes them away. */
  setLimits(id: JointId, limits: JointLimits | null): void {
    this.native.call(calls.setLimits, id, limits);
  }

  /** Replaces a joint's whole motor, or takes it away. */
  setMotor(id: JointId, motor: Motor | null): void {
    this.native.call(calls.setMotor, id, motor);
  }

  /** Replaces a joint's whole spring, or takes it away. */
  setSpring(id: JointId, spring: Spring | null): void {
    this.native.call(calls.setSpring, id, spring);
  }

  /** Replaces both the force and the torque beyond which a joint breaks. It bears any if `null`. */
  setBreak(id: JointId, force: number | null, torque: number | null = null): void {
    this.native.call(calls.setBreak, id, force, torque);
  }

  /** Chooses whether a joint's two bodies collide with each other. */
  setCollide(id: JointId, collide: boolean): void {
    this.native.call(calls.setCollide, id, collide);
  }

  // Changing links and the surroundings. Each call wakes whatever it affects.

  /** Adds a link. */
  addLink(options: Given<LinkOptions>): LinkId {
    return this.native.call(calls.addLink, options);
  }

  /** Replaces a link's length, as a winch does. */
  setLength(id: LinkId, length: number): void {
    this.native.call(calls.setLength, id, length);
  }

  /** Adds an obstacle. */
  addObstacle(options: Given<ObstacleOptions>): ObstacleId {
    return this.native.call(calls.addObstacle, this.native.filled(options));
  }

  /**
   * Puts an obstacle's pivot somewhere else and turns it, at once and without sweeping what lies
   * between. With no angle, it keeps the one that it has.
   */
  place(id: ObstacleId, position: Point, angle?: number): void {
    this.native.call(calls.place, id, position, angle ?? null);
  }

  /** Sets the velocity and spin that an obstacle keeps from now on. Zeros fix it where it is. */
  drive(id: ObstacleId, velocity: Point, spin = 0): void {
    this.native.call(calls.drive, id, velocity, spin);
  }

  /**
   * Takes an obstacle's pivot to a position, and turns it the short way to an angle, in the course
   * of the next step. It strikes and carries circles on the way, and then stays there. With no
   * angle, it keeps the one that it has.
   */
  moveTo(id: ObstacleId, position: Point, angle?: number): void;
  /** Moves the target of a grab. */
  moveTo(id: JointId, target: Point): void;
  moveTo(id: ObstacleId | JointId, position: Point, angle?: number): void {
    if (!isJoint(id)) this.native.call(calls.moveTo, id, position, angle ?? null);
    else if (angle === undefined) this.native.call(calls.moveTarget, id, position);
    else throw new TypeError("angle is for an obstacle; the target of a grab has none");
  }

  /** Replaces gravity. */
  setGravity(gravity: Point): void {
    this.native.call(calls.setGravity, gravity);
  }

  /** Replaces the bounds, and their walls if those are given. */
  setBounds(bounds: Given<Bounds> | null, walls: Partial<Walls> = this.walls): void {
    this.native.call(calls.setBounds, bounds, walls);
  }

  /**
   * Replaces the rule for circles that meet. With none, all pairs bounce. A call of your function
   * is dear, so say which pairs it cares about.
   */
  setPairRule(rule: Given<PairRule> | null, pairs: PairFilter = {}): void {
    if (rule !== null && typeof rule !== "function") {
      throw new TypeError("rule must be a function or null");
    }
    const tiers = rule && tiersOfRule.get(rule);
    if (tiers) this.native.call(calls.setTiers, tiers, pairs);
    else this.native.call(calls.setHostRule, rule !== null, pairs);
    this.native.rule = rule ?? undefined;
  }

  // Saving. A saved state holds everything but the profile, the events and the pair rule. A world
  // that takes it keeps its own rule, so set that first: a state that was saved with a rule is
  // refused by a world with none. The state's ids are then valid again, there are no events, and
  // the same calls give the same bits as they did the first time.

  /** Copies the state into a snapshot, and returns that. Using one again reuses its memory. */
  save(into = new Snapshot()): Snapshot {
    if (!(into instanceof Snapshot)) throw new TypeError("into must be a Snapshot");
    into.fill(this.native.engine, (address) => this.native.call(calls.save, address));
    return into;
  }

  /** Replaces the state with a snapshot's, which may come from any world. */
  restore(snapshot: Snapshot): void {
    if (!(snapshot instanceof Snapshot)) {
      throw new TypeError("snapshot must be a Snapshot; the bytes of a file go to deserialize");
    }
    const saved = snapshot.native;
    if (saved?.engine === this.native.engine) this.native.call(calls.restore, saved.address);
    else if (saved) this.deserialize(saved.call(calls.serializeSnapshot));
    else throw new Error("snapshot is empty");
    this.jumps.noteLoad();
  }

  /** The state as the bytes of a file: those that `cairn run --save` writes on any platform. */
  serialize(): FileBytes {
    return this.native.call(calls.serialize).slice();
  }

  /** Replaces the state with that of a file, from this release or any earlier one. */
  deserialize(bytes: Uint8Array | ArrayBuffer): void {
    this.native.call(calls.deserialize, bytes);
    this.jumps.noteLoad();
  }
}

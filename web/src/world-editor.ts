import type { BodyOptions, Part } from "./body.js";
import type { CircleOptions } from "./circle.js";
import * as calls from "./engine/calls.js";
import { isRecord } from "./engine/codecs.js";
import { changed, withMaterials } from "./engine/filling.js";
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
import type { Mover, Steering } from "./mover.js";
import type { ObstacleOptions } from "./obstacle.js";
import type { Blast, Walls, WorldOptions } from "./settings.js";
import type { UserValue } from "./user.js";
import { WorldView } from "./world-view.js";

/** The calls of a `World` that add, change and remove things between two steps. */
export abstract class WorldEditor extends WorldView {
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
}

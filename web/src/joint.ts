// Joints: what holds a body to another, or to the world, and leaves it certain ways to move.
import type { BodyId, JointId } from "./ids.js";
import type { Vec2 } from "./math.js";
import type { UserValue } from "./user.js";

/** How `a` may move, as seen from `b`. */
export type JointType =
  /** It turns about the point. Limits, motor and spring act on its angle. */
  | "hinge"
  /** It moves along the axis, and does not turn. All three act on its travel. */
  | "slider"
  /** Not at all. It takes none of the three. */
  | "weld"
  /** Both. The motor turns it, and the limits and the spring act on its travel. */
  | "wheel"
  /**
   * Its point is pulled to a target, which `World.moveTo` moves. It takes no `b`, and of the three
   * only a motor, of which only the strength counts.
   */
  | "grab";

/** The range of an angle or a travel, counted from how things lay. A limit does not bounce. */
export interface JointLimits {
  /** It may be more than 0. Things outside the range are drawn in gently. */
  low: number;
  /** No less than `low`. */
  high: number;
}

/** What drives a joint, or gives it friction. */
export interface Motor {
  /** Of `a` relative to `b`. Default 0, at which the motor is a brake. */
  speed?: number;
  /** The most torque or force. If not given, it moves whatever can be moved. */
  strength?: number | null;
}

/** What pulls a joint towards how things lay. */
export interface Spring {
  /** How many times a second it swings with its own bodies as the only load. Default 2. */
  frequency?: number;
  /** The damping ratio: at 0 it swings for ever, and from 1 it does not overshoot. Default 0.3. */
  damping?: number;
}

/** What a new joint is like. It lasts until it breaks, or it or one of its bodies is removed. */
export interface JointOptions {
  /** Default "hinge". */
  type?: JointType;
  /** A body or a circle. */
  a: BodyId;
  /** Another, or the world if not given. */
  b?: BodyId | null;
  /** Of the world, as things lie now. */
  point: Vec2;
  /**
   * For a slider or a wheel: a direction in the world now, of any length. It turns with `b`.
   * Default [1, 0].
   */
  axis?: Vec2;
  limits?: JointLimits | null;
  /** Without one, the joint has no friction. */
  motor?: Motor | null;
  spring?: Spring | null;
  /** The joint breaks once its `force` is beyond this. */
  breakForce?: number | null;
  /** The same for its `torque`. */
  breakTorque?: number | null;
  /** Whether `a` and `b` still collide with each other. Default false. */
  collide?: boolean;
  /** 64 bits that are yours to define. */
  user?: UserValue;
}

/** A copy of one joint's state. */
export interface Joint extends Required<JointOptions> {
  id: JointId;
  /** Where `a` has carried the joint's point. */
  point: Vec2;
  /** Where `b` has. For a grab, the target. */
  bPoint: Vec2;
  /** As it points now, of unit length. */
  axis: Vec2;
  motor: Required<Motor> | null;
  spring: Required<Spring> | null;
  user: bigint;
  /** By which `a` has turned relative to `b`, whole turns included. */
  angle: number;
  /** How far `a` has gone along the axis of a slider or a wheel. */
  travel: number;
  /** What it exerts on `a`: the mean over the latest step, hits included. It holds asleep too. */
  force: Vec2;
  /** Likewise, about `point`. */
  torque: number;
  /**
   * Whether something keeps it from closing, from getting within its limits, or from the speed of a
   * motor that has no strength given: another joint, a link, or what is in the way.
   */
  jammed: boolean;
}

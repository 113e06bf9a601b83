// Player characters: circles, capsules and boxes that walk, climb, jump, ride and push.
// See `World.addMover`.
import type { Party } from "./events.js";
import type { CircleId } from "./ids.js";
import type { Vec2 } from "./math.js";

/**
 * A character. Its body is like any other: it pushes, is pushed and is seen by sensors.
 * This plain object holds the rest, so for rollback, keep `{ ...mover }` with each snapshot.
 *
 * Its up is against the world's gravity, or up the screen if there is none. Its right is a quarter
 * turn clockwise from that on the screen, so with `yDown` it is still +x.
 */
export interface Mover {
  /** Its body, of whatever shape. */
  circle: CircleId;
  /** The steepest ground that it stands still on, in radians, from 0 to 1.5. At first 0.8. */
  slopeLimit: number;
  /** Multiplies the world's gravity, and is at least 0. `steer` sets the body's own. */
  gravityScale: number;
  /** What `steer` keeps from step to step. */
  memory: readonly number[];
  /**
   * The highest stair that it walks up, and down without leaving the ground. At first 0. Whatever
   * this says, it takes a lip of a tenth of its size.
   */
  stepHeight?: number;
  /** The most force with which it pushes a body. If null, its mass times its acceleration. */
  strength?: number | null;
}

/** What a character tries to do in one step. */
export interface Steering {
  /** To its right, along the ground and relative to it; in the air, to the ground that it left. */
  speed?: number;
  /** How quickly it takes on that speed. Default: at once. */
  acceleration?: number | null;
  /** Takes off with this upward speed, on the ground or not: when it may is a rule of your game. */
  jump?: number | null;
  /** The highest upward speed in the air. Give one when the button is let go, for a lower jump. */
  riseLimit?: number | null;
  /** The highest downward speed. */
  fallLimit?: number | null;
  /** Whether to fall through a one-way obstacle underfoot. */
  drop?: boolean;
}

/** What a character stands on. */
export interface Ground {
  other: Party;
  /** Where the two surfaces meet. */
  point: Vec2;
  /** Of unit length, out of `other`. Up, if it is wedged between steep sides. */
  normal: Vec2;
  /** Of the ground at that point. */
  velocity: Vec2;
}

/** What leaves a character no room. */
export interface Crush {
  /** Of the things that it is caught between, the one that moves in fastest. */
  other: Party;
  /** On the surface of that. */
  point: Vec2;
  /** Of unit length, out of `other`. */
  normal: Vec2;
  /** How much room it lacks. */
  depth: number;
}

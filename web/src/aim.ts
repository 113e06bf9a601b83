// Seeing where a shot will go before it is taken: see `World.preview`.
import type { CircleOptions } from "./circle.js";
import type { Impact, Merge, Visit } from "./events.js";
import type { CircleId } from "./ids.js";
import type { Vec2 } from "./math.js";

/** A `World.setVelocity` for a circle that exists, and then a `World.setSpin` if one is given. */
export interface Launch {
  circle: CircleId;
  velocity: Vec2;
  spin?: number | null;
}

/** A circle for `World.add`, or a new motion for one that exists. */
export type Shot = CircleOptions | Launch;

/** How far a preview looks. It also ends when the circle falls asleep, or is consumed for good. */
export interface AimOptions {
  /** From 0 to 1,000,000. Default 120. */
  steps?: number;
  /** If given, it ends with the step in which impacts and merges together reach this number. */
  hits?: number | null;
}

/** An impact on the way, told with the shot as its `circle`. */
export interface ShotImpact {
  /** It comes between `path[step - 1]` and `path[step]`. */
  step: number;
  impact: Impact;
}

/** A merge on the way. From then on, the shot is the child. */
export interface ShotMerge {
  /** As for an impact. */
  step: number;
  merge: Merge;
}

/** The shot enters or leaves a sensor. */
export interface ShotVisit {
  /** As for an impact. */
  step: number;
  visit: Visit;
}

/** What becomes of a shot. */
export interface Trajectory {
  /**
   * Its centre at the start, and after each step. If it is consumed with no child, the last point
   * is where that happened.
   */
  path: Vec2[];
  impacts: ShotImpact[];
  merges: ShotMerge[];
  /** The sensors that it comes into, in order of their steps. */
  entered: ShotVisit[];
  /** Those that it goes out of, likewise. */
  left: ShotVisit[];
}

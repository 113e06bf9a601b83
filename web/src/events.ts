// What happened during a step. Wherever this says a circle, it may be any body.
import type { Circle } from "./circle.js";
import type { CairnError } from "./errors.js";
import type { CircleId, ObstacleId } from "./ids.js";
import type { Joint } from "./joint.js";
import type { Vec2 } from "./math.js";

/** One side of a world's bounds. */
export type Side = "left" | "right" | "bottom" | "top";

/** Anything that a circle can hit. `isCircle` and `isObstacle` tell which. */
export type Party = CircleId | ObstacleId | Side;

/** A circle hit something. Resting on, rolling along and jostling within a pile are not impacts. */
export interface Impact {
  circle: CircleId;
  other: Party;
  /** The closing speed along the normal, just before the hit. */
  speed: number;
  /** Where the two surfaces met. */
  point: Vec2;
  /** Of unit length, from `other` towards `circle`. */
  normal: Vec2;
}

/** Something that a circle touches. */
export interface Contact {
  circle: CircleId;
  other: Party;
  /** Where the two surfaces meet. */
  point: Vec2;
  /** Of unit length, from `other` towards `circle`. */
  normal: Vec2;
  /** The lasting force on `circle`, friction included. An impact is not one. */
  force: Vec2;
}

/** A circle with `reportContacts`, and something that it has begun or ceased to touch. */
export interface Touch {
  circle: CircleId;
  other: Party;
}

/** A circle, and a sensor that it has begun or ceased to overlap. */
export interface Visit {
  sensor: ObstacleId;
  circle: CircleId;
}

/** A pair rule consumed two circles. */
export interface Merge {
  /** The older parent as it was when they met. Its id is stale. */
  first: Circle;
  /** The younger parent, likewise. */
  second: Circle;
  /** The replacement as it was born, if the rule gave one. */
  child: Circle | null;
}

/** A pair rule gave a replacement that the world would not add, so the pair bounced instead. */
export interface Refusal {
  first: CircleId;
  second: CircleId;
  error: CairnError;
}

/**
 * The events of the latest step, in an order that is the same on every run.
 *
 * Whatever begins or enters ends or leaves once, at the latest in the step after one of the two is
 * removed, and then with a stale id. A bounce, or a crossing, does both in one step.
 */
export interface Events {
  impacts: Impact[];
  merges: Merge[];
  refusals: Refusal[];
  /** Circles that fell asleep at the end of the step. */
  slept: CircleId[];
  /** Circles woken by the step, or by a call just before it. Some may have been removed since. */
  woke: CircleId[];
  began: Touch[];
  ended: Touch[];
  entered: Visit[];
  left: Visit[];
  /**
   * Circles that left the supported ranges, and those joined to them. Each is back where it began
   * the step, and asleep.
   */
  lost: CircleId[];
  /** Joints that broke, each with the load that broke it. Their ids are stale. */
  broke: Joint[];
}

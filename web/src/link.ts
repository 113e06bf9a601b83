// Links: what holds a point of a circle or a body near one of another, or near a fixed point.
import type { CircleId, LinkId } from "./ids.js";
import type { Vec2 } from "./math.js";
import type { UserValue } from "./user.js";

/** A rod keeps its length, a rope is never longer, and a spring pulls or pushes towards it. */
export type LinkType = "rod" | "rope" | "spring";

/**
 * What a new link is like. It has no mass, and lasts until it or one of its circles is removed. Two
 * that it holds by their centres pass through each other if it is too short for them to lie side by
 * side, or if it is a rod between circles.
 */
export interface LinkOptions {
  /** Default "rod". */
  type?: LinkType;
  a: CircleId;
  /** A circle, or a fixed point. */
  b: CircleId | Vec2;
  /**
   * The distance between the ends as they are now, if not given. A rod or rope whose ends do not
   * suit it draws them there gently.
   */
  length?: number | null;
  /** How many times a second a spring swings with its own circles as the only load. Default 2. */
  frequency?: number;
  /** A spring's damping ratio: at 0 it swings for ever, and at 1 not at all. Default 0.3. */
  damping?: number;
  /** 64 bits that are yours to define. */
  user?: UserValue;
  /** The point of the world, as things lie now, by which it holds `a`. The centre if not given. */
  aPoint?: Vec2 | null;
  /** The same for `b`, unless that is a fixed point. */
  bPoint?: Vec2 | null;
}

/** A copy of one link's state. */
export interface Link extends Required<LinkOptions> {
  id: LinkId;
  /** The one that it was given, however far it is stretched. */
  length: number;
  user: bigint;
  /** The force with which it pulls, asleep or not. Negative if it pushes. */
  tension: number;
  /** Where it holds `a` now. */
  aPoint: Vec2;
  /** Where its other end is now. */
  bPoint: Vec2;
  /** Whether something keeps a rod or a rope from getting to its length. */
  jammed: boolean;
}

// Links: what holds the centre of a circle near that of another, or near a fixed point.
import type { CircleId, LinkId } from "./ids.js";
import type { Vec2 } from "./math.js";
import type { UserValue } from "./user.js";

/** A rod keeps its length, a rope is never longer, and a spring pulls or pushes towards it. */
export type LinkType = "rod" | "rope" | "spring";

/**
 * What a new link is like. It has no mass, and lasts until it or one of its circles is removed. Its
 * two circles pass through each other if it is a rod, or is shorter than their radii together.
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
}

/** A copy of one link's state. */
export interface Link extends Required<LinkOptions> {
  id: LinkId;
  /** The one that it was given, however far it is stretched. */
  length: number;
  user: bigint;
  /** The force with which it pulls, asleep or not. Negative if it pushes. */
  tension: number;
}

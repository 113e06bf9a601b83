// Fields: what an area does to the circles and bodies in it.
import type { Vec2 } from "./math.js";

/** How an attraction weakens with the distance d from its centre: not at all, as 1 / d, or 1 / d². */
export type Falloff = "none" | "inverse" | "inverse_square";

/**
 * What a sensor does to everything that it senses, in every substep. A thing that is partly inside
 * gets that share of it. Where fields overlap they add up, and their gravities are averaged.
 */
export interface Field {
  /** Takes the place of the world's. */
  gravity?: Vec2 | null;
  /**
   * An acceleration towards the sensor's pivot, as it is at a distance of 1. It counts as gravity.
   * Less than 0 repels.
   */
  attraction?: number;
  /** Default "inverse_square", which gives closed orbits. */
  falloff?: Falloff;
  /**
   * How quickly things take on the speed of the wind and stop spinning, as in `CircleOptions`.
   * Whatever floats feels all of it.
   */
  drag?: number;
  /** The velocity of its air or water, beside the sensor's own. Needs `drag`. */
  wind?: Vec2;
  /** Of its water. What is less dense floats. */
  density?: number;
  /**
   * For a table that is seen from above: how quickly its cloth slows what slides on it, in units of
   * length a second squared. A circle is a ball on it, which slides until it rolls.
   */
  slidingFriction?: number;
  /** The same for a ball that rolls. No more than the other. */
  rollingFriction?: number;
}

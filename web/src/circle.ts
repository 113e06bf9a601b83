// Circles, the simplest of bodies, and what all bodies share.
import type { Filter } from "./filter.js";
import type { CircleId } from "./ids.js";
import type { Vec2 } from "./math.js";
import type { UserValue } from "./user.js";

/**
 * How a surface behaves. A contact takes the larger restitution, the geometric mean of the
 * frictions and the larger rolling resistance.
 */
export interface Material {
  /** Rebound speed as a share of the closing speed in a full-strength impact. Default 0.1. */
  restitution: number;
  /** The most tangential force for each unit of normal force. Default 0.4. */
  friction: number;
  /**
   * The most torque against rolling, over normal force × the smaller radius. Default 0.02. It acts
   * on a body only where one of the two surfaces is curved.
   */
  rollingResistance: number;
  /** Makes this surface's contacts take the smaller restitution, as a net or a bucket does. */
  absorbs: boolean;
}

/** What a new circle is like. It is a solid disc of mass density × π × radius². */
export interface CircleOptions {
  position?: Vec2;
  /** Default 1. */
  radius?: number;
  velocity?: Vec2;
  /** Radians, counter-clockwise. */
  angle?: number;
  /** Radians a second, counter-clockwise. */
  spin?: number;
  /** Default 1. */
  density?: number;
  /** An integer that is yours to define. Pair rules read it; physics does not. */
  kind?: number;
  /** It takes what it leaves out from the world's material. */
  material?: Partial<Material> | null;
  filter?: Partial<Filter>;
  /** 64 bits that are yours to define. */
  user?: UserValue;
  /** Multiplies the world's gravity: 0 floats, and less than 0 rises. Default 1. */
  gravityScale?: number;
  /** How quickly velocity and spin die away: by a factor of e in 1 / drag seconds. */
  drag?: number;
  /** If so, it slides and never spins. */
  lockRotation?: boolean;
  /** Whether `Events` tells when its contacts begin and end. */
  reportContacts?: boolean;
  /**
   * On a `Field`'s cloth: the velocity at which it would roll without sliding. More than its own is
   * top spin.
   */
  roll?: Vec2;
}

/**
 * A copy of one circle's state. It serves as the `CircleOptions` for another like it. Any other
 * body reads as a circle of the same area, at its centre of mass.
 */
export interface Circle extends Required<CircleOptions> {
  id: CircleId;
  /** Radians, from -π to π. */
  angle: number;
  mass: number;
  material: Material;
  /** If so, velocity and spin are zero and the position does not change. */
  asleep: boolean;
  filter: Filter;
  user: bigint;
}

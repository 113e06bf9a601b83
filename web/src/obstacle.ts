// Obstacles: shapes that push circles and are never pushed back.
import type { Material } from "./circle.js";
import * as calls from "./engine/calls.js";
import { sharedEngine } from "./engine/load.js";
import type { Filter } from "./filter.js";
import type { ObstacleId } from "./ids.js";
import type { Vec2 } from "./math.js";
import type { UserValue } from "./user.js";

/** A solid rectangle, upright until its obstacle turns. */
export interface Box {
  type: "box";
  min: Vec2;
  max: Vec2;
}

/** Every point within `radius` of a line segment: a capsule, or with no radius a hairline. */
export interface Segment {
  type: "segment";
  from: Vec2;
  to: Vec2;
  radius?: number;
}

/** A solid round shape, such as a peg. */
export interface Disc {
  type: "disc";
  center: Vec2;
  radius: number;
}

/** A solid convex polygon. Its centre is that of its area. */
export interface Polygon {
  type: "polygon";
  /** From 3 to 256, in either winding. */
  points: readonly Vec2[];
}

/**
 * Segments from each point to the next, with no bumps at the joins: terrain, a track or a bucket.
 * Both of its sides are solid. Its centre is that of the upright rectangle around it.
 */
export interface Chain {
  type: "chain";
  /** At least 2. */
  points: readonly Vec2[];
  /** As for a `Segment`. */
  radius?: number;
  /** Whether the last point joins the first. The inside is hollow. */
  loop?: boolean;
}

/** An obstacle's outline, in world coordinates. Later releases may add types. */
export type Shape = Box | Segment | Disc | Polygon | Chain;

/** What a new obstacle is like. With no velocity and no spin it is fixed. */
export interface ObstacleOptions {
  shape: Shape;
  velocity?: Vec2;
  /** Radians a second, about the pivot. */
  spin?: number;
  /** The world's material if not given. If given, what it leaves out has `Material`'s default. */
  material?: Partial<Material> | null;
  /** The point that it turns about, and that its position names. Default: the shape's centre. */
  pivot?: Vec2 | null;
  /**
   * Makes it solid only to circles that come from this direction, which turns with it: [0, 1] for a
   * platform. A circle that is passing through it is left alone until it is wholly clear.
   */
  oneWay?: Vec2 | null;
  /** If so, it stops nothing, and `Events` tells what enters and leaves it. */
  sensor?: boolean;
  filter?: Partial<Filter>;
  /** 64 bits that are yours to define. */
  user?: UserValue;
}

/** A copy of one obstacle's state. */
export interface Obstacle {
  id: ObstacleId;
  /** As it was added. A point p of it is now at `where(obstacle, p)`. */
  shape: Required<Shape>;
  /** Where the pivot is now. */
  position: Vec2;
  /** How far the shape has turned about the pivot, from -π to π. */
  angle: number;
  /** After `World.moveTo`, this and the spin are those of its way there. */
  velocity: Vec2;
  spin: number;
  material: Material;
  /** Where the pivot was when it was added. */
  pivot: Vec2;
  /** As it was added. */
  oneWay: Vec2 | null;
  sensor: boolean;
  filter: Filter;
  user: bigint;
}

/** Where a point of an obstacle's shape is now. */
export function where(obstacle: Obstacle, pointAsAdded: Vec2): Vec2 {
  // The shape does not matter, and a chain's could be long.
  return sharedEngine().call(calls.where, { ...obstacle, shape: undefined }, pointAsAdded);
}

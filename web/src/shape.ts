// The outlines of obstacles and of the parts of bodies.
//
// A rounded box or polygon is a type of its own, and not an optional key. So `Required<Shape>`, which
// is what a world gives back, has a `radius` on a box or a polygon only where that is rounded.
import * as calls from "./engine/calls.js";
import { sharedEngine } from "./engine/load.js";
import type { Given, Vec2 } from "./math.js";

/** A solid rectangle, upright until its owner turns. */
export interface Box {
  type: "box";
  min: Vec2;
  max: Vec2;
}

/** A box that is grown on all sides, which rounds its corners. */
export interface RoundedBox extends Box {
  /** How far it is grown. With 0 it is a plain `Box`, and reads back as one. */
  radius: number;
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

/** A solid polygon, convex or concave. Its centre is that of its area. */
export interface Polygon {
  type: "polygon";
  /**
   * From 3 to 10,000, in either winding. The outline may touch itself and repeat points, but not
   * cross itself.
   */
  points: readonly Vec2[];
}

/** A polygon that is grown on all sides, which rounds its corners. */
export interface RoundedPolygon extends Polygon {
  /** How far it is grown. With 0 it is a plain `Polygon`, and reads back as one. */
  radius: number;
}

/**
 * Segments from each point to the next, with no bumps at the joins: terrain, a track or a bucket.
 * Both of its sides are solid. Its centre is that of the upright rectangle around it. Only an
 * obstacle can be one.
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

/**
 * A part of a circle's rim: a bowl, a hill or a bend in a rail. Both of its sides are solid, and a
 * circle goes round it with no loss. Its centre is the circle's. Only an obstacle can be one.
 */
export interface Arc {
  type: "arc";
  center: Vec2;
  /** Of the line along its middle. */
  radius: number;
  /** The angle of one end. Default 0. */
  from?: number;
  /** That of the other, either way round. Default 2π. A turn or more from `from` makes a ring. */
  to?: number;
  /** Half of it is on each side of that line. Its ends are round. */
  thickness?: number;
}

/** An outline. Later releases may add types. */
export type Shape = Box | RoundedBox | Segment | Disc | Polygon | RoundedPolygon | Chain | Arc;

/**
 * The pieces that Cairn cuts a polygon into, for a renderer that fills only convex shapes. Each has
 * up to eight points, counter-clockwise, and the polygon's radius.
 */
export function convexPieces(
  polygon: Given<Polygon | RoundedPolygon>,
): (Polygon | RoundedPolygon)[] {
  return sharedEngine().call(calls.convexPieces, polygon);
}

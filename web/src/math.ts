// Vectors, rectangles and angles. The engine rounds each number that it takes to a 32-bit float.
import * as calls from "./engine/calls.js";
import { sharedEngine } from "./engine/load.js";

/** A point or a direction, with y pointing up. */
export type Vec2 = readonly [x: number, y: number];

/** An upright rectangle. */
export interface Bounds {
  min: Vec2;
  max: Vec2;
}

/** The sine of an angle in radians. Unlike `Math.sin`, it is the same on every platform. */
export function sine(angle: number): number {
  return sharedEngine().call(calls.sine, angle);
}

/** The cosine of an angle in radians. Unlike `Math.cos`, it is the same on every platform. */
export function cosine(angle: number): number {
  return sharedEngine().call(calls.cosine, angle);
}

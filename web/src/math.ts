// Vectors, rectangles and angles. The engine rounds each number that it takes to a 32-bit float.
import * as axisCalls from "./engine/axis-calls.js";
import * as calls from "./engine/calls.js";
import { sharedEngine } from "./engine/load.js";

/** A point or a direction, as Cairn gives one. */
export type Vec2 = readonly [x: number, y: number];

/** A point or a direction, as Cairn takes one: an array, or any object with an `x` and a `y`. */
export type Point = Vec2 | { readonly x: number; readonly y: number };

/** A `T` as a call takes it, with a `Point` for each `Vec2`: `Given<CircleOptions>`, say. */
export type Given<T> = T extends Vec2
  ? Point
  : T extends number // An id, whose brand would make it pass for an object.
    ? T
    : T extends (...values: infer Values) => infer Answer
      ? (...values: Values) => Given<Answer>
      : { [Key in keyof T]: Given<T[Key]> };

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

/** The angle of the vector (x, y), from -π to π. Unlike `Math.atan2`, it is the same everywhere. */
export function atan2(y: number, x: number): number {
  return sharedEngine().call(axisCalls.atan2, y, x);
}

/** The vector of length 1 along this one, however long or short that is. Zero stays zero. */
export function normalize(vector: Point): Vec2 {
  return sharedEngine().call(axisCalls.normalize, vector);
}

// Refusing bad input with the codes and sentences of the C++ kit.
import { CairnError, type ErrorCode } from "../errors.js";
import type { Bounds, Given, Point, Vec2 } from "../index.js";

export function refuse(code: ErrorCode, field: string, expectation: string): never {
  throw new CairnError(code, field, `${field} must ${expectation}`);
}

/** Refuses a value of the wrong type. */
export function mistyped(field: string, expectation: string): never {
  throw new TypeError(`${field} must be ${expectation}`);
}

const largestFloat = 3.4028234e38;

/** Whether a number is finite as a 32-bit float too. */
export function isFloat(value: number): boolean {
  return Math.abs(value) <= largestFloat;
}

/** Returns a point of either form as an array, once it is sure to be one. */
export function checkVector(value: Point | undefined, field: string): Vec2 {
  const given = Object(value) as Record<string, unknown>;
  const [x, y] = [given[0] ?? given.x, given[1] ?? given.y];
  if (typeof x !== "number" || typeof y !== "number") mistyped(field, "[x, y] or {x, y}");
  if (!isFloat(x) || !isFloat(y)) refuse("not_finite", field, "be finite");
  return [x, y];
}

/** Returns a copy of some bounds, once they are sure to have an area. */
export function checkBounds(bounds: Given<Bounds> | undefined, field: string): Bounds {
  const [left, bottom] = checkVector(bounds?.min, `${field}.min`);
  const [right, top] = checkVector(bounds?.max, `${field}.max`);
  if (left >= right || bottom >= top) {
    refuse("inverted_bounds", field, "have its min left of and below its max");
  }
  return { min: [left, bottom], max: [right, top] };
}

// Arithmetic on points, in doubles.
import type { Bounds, Vec2 } from "../math.js";

/** a + times × b. */
export function plus(a: Vec2, b: Vec2, times = 1): Vec2 {
  return [a[0] + times * b[0], a[1] + times * b[1]];
}

/** The point that lies a share of the way from `a` to `b`. */
export function mix(a: Vec2, b: Vec2, share: number): Vec2 {
  return plus(a, plus(b, a, -1), share);
}

export function cross(a: Vec2, b: Vec2): number {
  return a[0] * b[1] - a[1] * b[0];
}

export function turned([x, y]: Vec2, angle: number): Vec2 {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [x * cos - y * sin, x * sin + y * cos];
}

export function cornersOf({ min, max }: Bounds): [Vec2, Vec2, Vec2, Vec2] {
  return [min, [max[0], min[1]], max, [min[0], max[1]]];
}

/** The upright rectangle around some points, grown by a margin. */
export function extentOf(points: readonly Vec2[], margin = 0): Bounds {
  let [minX, minY, maxX, maxY] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    [minX, maxX] = [Math.min(minX, x), Math.max(maxX, x)];
    [minY, maxY] = [Math.min(minY, y), Math.max(maxY, y)];
  }
  return { min: [minX - margin, minY - margin], max: [maxX + margin, maxY + margin] };
}

/** The middle of that rectangle. */
export function centerOf(points: readonly Vec2[]): Vec2 {
  const { min, max } = extentOf(points);
  return mix(min, max, 0.5);
}

import type { Vec2 } from "./math.js";
import type { Arc } from "./shape.js";

/** Points along an arc, at most a degree apart, for drawing. */
export function pointsAlong({ center: [x, y], radius, from = 0, to = 2 * Math.PI }: Arc): Vec2[] {
  const span = Math.min(Math.abs(to - from), 2 * Math.PI);
  const pieces = Math.ceil((span * 180) / Math.PI) || 1;
  return Array.from({ length: pieces + 1 }, (_, index) => {
    const angle = Math.min(from, to) + (span * index) / pieces;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

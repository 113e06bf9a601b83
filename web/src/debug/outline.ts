// The edge of a shape that a radius has grown, as a path.
import type { Vec2 } from "../math.js";
import type { Area } from "./figures.js";
import { cross, plus, turned } from "./geometry.js";

/** Adds the edge of an area to a path. Filling it by the nonzero rule gives the area. */
export function traceArea(path: CanvasPath, { form, points, radius }: Area): void {
  if (radius === 0) {
    traceLine(path, points);
    if (form !== "line") path.closePath();
  } else if (form === "line") {
    traceAround(path, [...points, ...[...points].reverse()], radius);
  } else {
    const [outside, inside] = windings(points);
    traceAround(path, outside, radius);
    if (form === "loop") traceAround(path, inside, radius);
  }
}

export function traceLine(path: CanvasPath, points: readonly Vec2[]): void {
  points.forEach((point, index) => path[index === 0 ? "moveTo" : "lineTo"](...point));
}

/** A ring of points in the order in which angles grow, and in the other. */
function windings(ring: readonly Vec2[]): [readonly Vec2[], readonly Vec2[]] {
  const area = ring.reduce(
    (sum, point, index) => sum + cross(ring.at(index - 1) ?? point, point),
    0,
  );
  const reversed = [...ring].reverse();
  return area >= 0 ? [ring, reversed] : [reversed, ring];
}

/** Goes once along a ring of points, at a distance, on the side that is outward if angles grow. */
function traceAround(path: CanvasPath, ring: readonly Vec2[], radius: number): void {
  const sides = ring
    .map((end, index) => ({ end, along: plus(end, ring.at(index - 1) ?? end, -1) }))
    .map(({ end, along }) => ({ end, along, length: Math.hypot(...along) }))
    .filter(({ length }) => length > 0);
  if (sides.length === 0 && ring[0]) {
    path.moveTo(...plus(ring[0], [radius, 0]));
    path.arc(...ring[0], radius, 0, 2 * Math.PI);
  }

  sides.forEach((side, index) => {
    const { end, along, length } = side;
    const next = sides[(index + 1) % sides.length] ?? side;
    const outward = Math.atan2(-along[0], along[1]);
    const beside = (angle: number, distance: number) => plus(end, turned([distance, 0], angle));
    // Adding 0 makes -0 into 0, so that the end of a line is a half turn outward.
    const ahead = along[0] * next.along[0] + along[1] * next.along[1];
    const turn = Math.atan2(cross(along, next.along) + 0, ahead);

    if (index === 0) path.moveTo(...plus(beside(outward, radius), along, -0.5));
    if (turn >= 0) {
      path.arc(...end, radius, outward, outward + turn);
    } else if (radius * Math.tan(-turn / 2) <= Math.min(length, next.length) / 2) {
      // In a hollow, the two sides end where they cross.
      path.lineTo(...beside(outward + turn / 2, radius / Math.cos(turn / 2)));
    } else {
      // They are too short for that. A detour by the corner keeps all that they cover inside.
      path.lineTo(...beside(outward, radius));
      path.lineTo(...end);
      path.lineTo(...beside(outward + turn, radius));
    }
  });
  path.closePath();
}

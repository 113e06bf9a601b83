// How good a state is, measured from the circles alone.

/** @typedef {import("../tools/scenes.js").Ball} Ball */

/**
 * Each circle's deepest overlap, as a share of the smaller radius, in rising order.
 * @param {Ball[]} balls
 */
export function overlaps(balls) {
  const sorted = balls
    .map(({ position: [x, y], radius }) => ({ x, y, radius, deepest: 0 }))
    .sort((a, b) => a.x - a.radius - (b.x - b.radius));
  sorted.forEach((a, index) => {
    for (let next = index + 1; ; next++) {
      const b = sorted[next];
      if (!b || !(b.x - b.radius <= a.x + a.radius)) break;
      const depth = a.radius + b.radius - Math.hypot(a.x - b.x, a.y - b.y);
      const share = depth / Math.min(a.radius, b.radius);
      a.deepest = Math.max(a.deepest, share);
      b.deepest = Math.max(b.deepest, share);
    }
  });
  return Float64Array.from(sorted, ({ deepest }) => deepest).sort();
}

/**
 * How many circles have their centres outside the bounds.
 * @param {Ball[]} balls
 * @param {import("cairn2d").Bounds} bounds
 */
export function escapees(balls, { min, max }) {
  const inside = (/** @type {Ball} */ { position: [x, y] }) =>
    x >= min[0] && x <= max[0] && y >= min[1] && y <= max[1];
  return balls.filter((ball) => !inside(ball)).length;
}

/**
 * The energy of travel, up to a factor.
 * @param {Ball[]} balls
 */
export function energy(balls) {
  return balls.reduce(
    (sum, { radius, velocity }) => sum + (radius * Math.hypot(...velocity)) ** 2,
    0,
  );
}

// What the other engines need in order to build a scene.

/**
 * @typedef {import("../../tools/scenes.js").Scene} Scene
 * @typedef {import("../../tools/scenes.js").Ball} Ball
 *
 * @typedef {object} Simulation
 * @property {() => void} step
 * @property {() => Ball[]} balls
 *
 * @typedef {import("../../tools/body-scenes.js").BodyScene} BodyScene
 *
 * @typedef {object} BodySimulation
 * @property {() => void} step
 * @property {(circle: import("cairn2d").CircleOptions) => void} spawn
 * @property {() => import("../../tools/body-scenes.js").Stance[]} stances Of the scene's bodies.
 */

/** In metres. Thinner, and a crushed circle could be pushed out of the far side. */
const wallThickness = 10;

/**
 * Four boxes around the bounds, each as its centre and size.
 * @param {import("cairn2d").Bounds} bounds
 */
export function walls({ min: [left, bottom], max: [right, top] }) {
  const [x, y] = [(left + right) / 2, (bottom + top) / 2];
  const upright = { width: wallThickness, height: top - bottom + 2 * wallThickness };
  const level = { width: right - left + 2 * wallThickness, height: wallThickness };
  return [
    { x: left - wallThickness / 2, y, ...upright },
    { x: right + wallThickness / 2, y, ...upright },
    { x, y: bottom - wallThickness / 2, ...level },
    { x, y: top + wallThickness / 2, ...level },
  ];
}

/**
 * A segment's centre, length and direction.
 * @param {{ from: import("cairn2d").Vec2, to: import("cairn2d").Vec2 }} segment
 */
export function poseOf({ from, to }) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const [length, angle] = [Math.hypot(dx, dy), Math.atan2(dy, dx)];
  return { x: from[0] + dx / 2, y: from[1] + dy / 2, length, angle };
}

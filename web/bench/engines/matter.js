// The scenes on Matter.js. Whatever a scene does not set keeps its default, except air friction.
import Matter from "matter-js";
import { poseOf, walls } from "./scenery.js";

const { Bodies, Body, Composite, Engine } = Matter;

/** Its tolerances are in pixels. This makes most of the circles 20 to 30 pixels wide. */
const pixelsPerMetre = 50;
/** Its velocities are in pixels per sixtieth of a second. */
const speedUnit = pixelsPerMetre / 60;

export function matter() {
  const { version } = /** @type {{ version?: string }} */ (Matter);
  return { name: `Matter.js ${version}`, start };
}

/** @param {number} metres */
const px = (metres) => metres * pixelsPerMetre;

/**
 * @param {import("./scenery.js").Scene} scene
 * @returns {import("./scenery.js").Simulation}
 */
function start(scene) {
  const [x, y] = scene.gravity;
  // Its accelerations are in pixels per square millisecond.
  const engine = Engine.create({ gravity: { x, y, scale: pixelsPerMetre / 1e6 } });
  const { friction, restitution } = scene.material;
  const material = {
    friction,
    restitution,
    frictionAir: 0,
    ...(friction ? {} : { frictionStatic: 0 }),
  };

  const fixed = walls(scene.bounds).map(({ x, y, width, height }) =>
    Bodies.rectangle(px(x), px(y), px(width), px(height), { isStatic: true }),
  );
  const obstacles = scene.obstacles.map(toObstacle);
  const blades = obstacles.filter(({ spin }) => spin !== 0);
  const balls = scene.circles.map(({ position, radius, velocity }) => {
    const body = Bodies.circle(px(position[0]), px(position[1]), px(radius));
    Body.setVelocity(body, { x: velocity[0] * speedUnit, y: velocity[1] * speedUnit });
    return { body, radius };
  });
  const bodies = [...fixed, ...[...obstacles, ...balls].map(({ body }) => body)];
  // Making a body static overwrites its material, so that is set afterwards.
  for (const body of bodies) Body.set(body, material);
  Composite.add(engine.world, bodies);

  // The last argument, which the typings lack, gives a body the spin that moves it so.
  const turn = /** @type {(body: Matter.Body, by: number, at: null, spin: true) => void} */ (
    Body.rotate
  );
  return {
    step() {
      for (const { body, spin } of blades) turn(body, spin / scene.hz, null, true);
      Engine.update(engine, 1000 / scene.hz);
    },
    balls: () =>
      balls.map(({ body: { position, velocity }, radius }) => ({
        position: [position.x / pixelsPerMetre, position.y / pixelsPerMetre],
        radius,
        velocity: [velocity.x / speedUnit, velocity.y / speedUnit],
      })),
  };
}

/** @param {import("./scenery.js").Scene["obstacles"][number]} obstacle */
function toObstacle(obstacle) {
  const radius = px(obstacle.radius);
  if (obstacle.shape === "circle") {
    const [x, y] = obstacle.center;
    return { body: Bodies.circle(px(x), px(y), radius, { isStatic: true }), spin: 0 };
  }
  const { x, y, length, angle } = poseOf(obstacle);
  const options = { isStatic: true, angle, chamfer: { radius: 0.99 * radius } };
  const body = Bodies.rectangle(px(x), px(y), px(length) + 2 * radius, 2 * radius, options);
  return { body, spin: obstacle.spin };
}

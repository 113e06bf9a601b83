// The scenes on Rapier. Whatever a scene does not set keeps Rapier's default.
import { startBodies } from "./rapier-bodies.js";
import { poseOf, walls } from "./scenery.js";

/** @typedef {typeof import("@dimforge/rapier2d-compat").default} Rapier */

/** @param {"rapier2d-compat" | "rapier2d-simd-compat"} build */
export async function rapier(build) {
  /** @type {Rapier} */
  const library = (await import(`@dimforge/${build}`)).default;
  await library.init();
  return {
    name: `${build} ${library.version()}`,
    start: (/** @type {import("./scenery.js").Scene} */ scene) => start(library, scene),
    startBodies: (/** @type {import("./scenery.js").BodyScene} */ scene) =>
      startBodies(library, scene),
  };
}

/**
 * @param {Rapier} library
 * @param {import("./scenery.js").Scene} scene
 * @returns {import("./scenery.js").Simulation}
 */
function start({ World, RigidBodyDesc, ColliderDesc }, scene) {
  const world = new World({ x: scene.gravity[0], y: scene.gravity[1] });
  world.timestep = 1 / scene.hz;

  /**
   * @param {InstanceType<Rapier["ColliderDesc"]>} shape
   * @param {InstanceType<Rapier["RigidBody"]>} [body]
   */
  const attach = (shape, body) => {
    const { friction, restitution } = scene.material;
    world.createCollider(shape.setFriction(friction).setRestitution(restitution), body);
  };

  for (const { x, y, width, height } of walls(scene.bounds)) {
    attach(ColliderDesc.cuboid(width / 2, height / 2).setTranslation(x, y));
  }
  for (const obstacle of scene.obstacles) {
    if (obstacle.shape === "circle") {
      attach(ColliderDesc.ball(obstacle.radius).setTranslation(...obstacle.center));
      continue;
    }
    const { x, y, length, angle } = poseOf(obstacle);
    const blade = RigidBodyDesc.kinematicVelocityBased().setTranslation(x, y);
    // Rapier's capsules are upright.
    blade.setRotation(angle - Math.PI / 2).setAngvel(obstacle.spin);
    attach(ColliderDesc.capsule(length / 2, obstacle.radius), world.createRigidBody(blade));
  }
  const balls = scene.circles.map(({ position, radius, velocity }) => {
    const ball = RigidBodyDesc.dynamic().setTranslation(...position);
    const body = world.createRigidBody(ball.setLinvel(...velocity).setCanSleep(false));
    attach(ColliderDesc.ball(radius), body);
    return { body, radius };
  });

  return {
    step: () => world.step(),
    balls: () =>
      balls.map(({ body, radius }) => {
        const [position, velocity] = [body.translation(), body.linvel()];
        return { position: [position.x, position.y], radius, velocity: [velocity.x, velocity.y] };
      }),
  };
}

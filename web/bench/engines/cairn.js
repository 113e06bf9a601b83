// The scenes on the package as it is built.
import { load, version, World } from "cairn2d";

export async function cairn() {
  await load();
  return { name: `Cairn ${version()}`, start, startBodies };
}

/**
 * @param {import("./scenery.js").Scene} scene
 * @returns {Promise<import("./scenery.js").Simulation>}
 */
async function start(scene) {
  const world = await World.fromScene(scene);
  return { step: () => world.step(), balls: () => world.circles() };
}

/**
 * @param {import("./scenery.js").BodyScene} scene
 * @returns {import("./scenery.js").BodySimulation}
 */
function startBodies(scene) {
  const world = World.createSync(scene.world);
  for (const obstacle of scene.obstacles) world.addObstacle(obstacle);
  const ids = scene.bodies.map((body) => world.addBody(body));
  const idAt = (/** @type {number} */ place) =>
    /** @type {import("cairn2d").BodyId} */ (ids[place]);
  for (const { a, b, isWeld, ...traits } of scene.joints) {
    const type = isWeld ? "weld" : "hinge";
    world.addJoint({ type, a: idAt(a), b: b === null ? null : idAt(b), ...traits });
  }
  return {
    step: () => world.step(),
    spawn: (circle) => world.add(circle),
    stances: () =>
      ids.map((id) => {
        const { position, angle } = world.body(id);
        return { position, angle };
      }),
  };
}

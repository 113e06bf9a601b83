// The scenes on the package as it is built.
import { load, version, World } from "cairn2d";

export async function cairn() {
  await load();
  return { name: `Cairn ${version()}`, start };
}

/**
 * @param {import("./scenery.js").Scene} scene
 * @returns {Promise<import("./scenery.js").Simulation>}
 */
async function start(scene) {
  const world = await World.fromScene(scene);
  return { step: () => world.step(), balls: () => world.circles() };
}

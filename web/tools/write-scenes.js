// Writes the benchmark's six scenes as scene files, from the C++ that defines them.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { i32, list, record, text } from "../dist/engine/codecs.js";
import { call, Engine } from "../dist/engine/engine.js";
import { circleOptions, obstacleOptions, worldOptions } from "../dist/engine/records/index.js";
import { compileFile } from "./modules.js";
import { sceneFolder, testingModule } from "./paths.js";

const workload = record({
  name: text,
  world: worldOptions,
  circles: list(circleOptions),
  obstacles: list(obstacleOptions),
  steps: i32,
});

/** @param {import("cairn2d").ObstacleOptions} obstacle */
function toObstacle({ shape: { type, ...outline }, velocity, spin }) {
  return { shape: type === "disc" ? "circle" : type, ...outline, velocity, spin };
}

/** @param {ReturnType<typeof workload.read>} workload */
function toScene({ world, circles, obstacles }) {
  const { restitution, friction, rollingResistance } = world.material ?? {};
  return {
    gravity: world.gravity,
    hz: world.hz,
    bounds: world.bounds,
    material: { restitution, friction, rolling_resistance: rollingResistance },
    impact_velocity: world.impactVelocity ?? undefined,
    sleep: world.sleep,
    obstacles: obstacles.map(toObstacle),
    circles: circles.map(({ position, radius, velocity }) => ({ position, radius, velocity })),
  };
}

const engine = await Engine.create(await compileFile(testingModule));
const workloads = engine.call(call("workloads", {}, list(workload)));

await mkdir(sceneFolder, { recursive: true });
for (const each of workloads) {
  await writeFile(join(sceneFolder, `${each.name}.json`), JSON.stringify(toScene(each)));
}
const index = workloads.map(({ name, steps }) => ({ name, steps }));
await writeFile(join(sceneFolder, "index.json"), JSON.stringify(index));

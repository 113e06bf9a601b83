// The benchmark's scenes of bodies, and the judge of their outcomes, from the C++ that defines them.
import { bool, f32, i32, list, optional, record, text, u32 } from "../dist/engine/codecs.js";
import { vec2 } from "../dist/engine/basics.js";
import { call, Engine } from "../dist/engine/engine.js";
import * as records from "../dist/engine/records/index.js";
import { compileFile } from "./modules.js";
import { testingModule } from "./paths.js";

const workload = record({
  name: text,
  world: records.worldState,
  bodies: list(records.bodyOptions),
  obstacles: list(records.obstacleOptions),
  joints: list(
    record({
      a: u32,
      b: optional(u32),
      isWeld: bool,
      point: vec2,
      limits: records.limits,
      motor: records.motor,
    }),
  ),
  spawns: list(record({ step: i32, circle: records.circleOptions })),
  steps: i32,
});
const stance = record({ position: vec2, angle: f32 });
const faults = record({ overlaps: list(f32), widestGap: f32 });

/**
 * @typedef {ReturnType<typeof workload.read>} BodyScene A joint's ends are places in `bodies`.
 * @typedef {ReturnType<typeof stance.read>} Stance
 */

const engine = await Engine.create(await compileFile(testingModule));

/** @type {BodyScene[]} */
export const bodyScenes = engine.call(call("body_workloads", {}, list(workload)));

/**
 * Each body's deepest overlap, in rising order, and the widest gap in a joint.
 * @param {BodyScene} scene
 * @param {Stance[]} stances
 */
export function judge(scene, stances) {
  const judging = call("judge_bodies", { number: u32, stances: list(stance) }, faults);
  return engine.call(judging, bodyScenes.indexOf(scene), stances);
}

// One engine on one scene, in a process of its own: node trial.js ENGINE SCENE STEPS
import { readScene } from "../tools/scenes.js";
import { energy, escapees, overlaps } from "./accuracy.js";
import { engines } from "./engines/index.js";

/** In milliseconds. Long enough for the JIT compiler to reach any engine's hot code. */
const warmUp = 1000;

/**
 * @param {keyof typeof engines} key
 * @param {import("../tools/scenes.js").Scene} scene
 * @param {number} steps
 */
async function measure(key, scene, steps) {
  const { name, start } = await engines[key]();
  const rehearsal = await start(scene);
  for (const end = performance.now() + warmUp; performance.now() < end;) rehearsal.step();

  const simulation = await start(scene);
  const began = performance.now();
  for (let step = 0; step < steps; step++) simulation.step();
  const milliseconds = (performance.now() - began) / steps;

  const balls = simulation.balls();
  const depths = overlaps(balls);
  const elastic = scene.material.restitution === 1;
  return {
    name,
    milliseconds,
    circles: balls.length,
    usualOverlap: depths[Math.floor(0.99 * (depths.length - 1))] ?? 0,
    worstOverlap: depths.at(-1) ?? 0,
    escaped: escapees(balls, scene.bounds),
    energyKept: elastic ? energy(balls) / energy(scene.circles) : null,
  };
}

/** @typedef {Awaited<ReturnType<typeof measure>>} Outcome */

const [key, scene = "", steps] = process.argv.slice(2);
const outcome = await measure(
  /** @type {keyof typeof engines} */ (key),
  readScene(scene),
  Number(steps),
);
console.log(JSON.stringify(outcome));

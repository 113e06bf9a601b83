// One engine on one scene, in a process of its own: node trial.js ENGINE SCENE STEPS
import { listScenes, readScene } from "../tools/scenes.js";
import { energy, escapees, overlaps } from "./accuracy.js";
import { engines } from "./engines/index.js";

/** @typedef {Awaited<ReturnType<(typeof engines)[keyof typeof engines]>>} Engine */

/** In milliseconds. Long enough for the JIT compiler to reach any engine's hot code. */
const warmUp = 1000;

/**
 * @template {{ step: () => void }} Simulation
 * @param {() => Simulation | Promise<Simulation>} start
 * @param {number} steps
 * @param {(simulation: Simulation, step: number) => void} [before] Runs before each step.
 */
async function time(start, steps, before) {
  const rehearsal = await start();
  for (const end = performance.now() + warmUp; performance.now() < end;) rehearsal.step();

  const simulation = await start();
  const began = performance.now();
  for (let step = 0; step < steps; step++) {
    before?.(simulation, step);
    simulation.step();
  }
  return { milliseconds: (performance.now() - began) / steps, simulation };
}

/** @param {ArrayLike<number>} depths In rising order. */
const summary = (depths) => ({
  usualOverlap: depths[Math.floor(0.99 * (depths.length - 1))] ?? null,
  worstOverlap: depths[depths.length - 1] ?? null,
});

/**
 * @param {Engine} engine
 * @param {string} name
 * @param {number} steps
 */
async function tryCircles(engine, name, steps) {
  const scene = readScene(name);
  const { milliseconds, simulation } = await time(() => engine.start(scene), steps);
  const balls = simulation.balls();
  const elastic = scene.material.restitution === 1;
  return {
    milliseconds,
    count: balls.length,
    ...summary(overlaps(balls)),
    escaped: escapees(balls, scene.bounds),
    energyKept: elastic ? energy(balls) / energy(scene.circles) : null,
  };
}

/**
 * @param {Engine} engine
 * @param {string} name
 * @param {number} steps
 */
async function tryBodies(engine, name, steps) {
  const { bodyScenes, judge } = await import("../tools/body-scenes.js");
  const scene = bodyScenes.find((each) => each.name === name);
  if (!scene || !("startBodies" in engine)) throw new Error(`${engine.name} cannot run ${name}`);
  const { milliseconds, simulation } = await time(
    () => engine.startBodies(scene),
    steps,
    (running, done) => {
      for (const { step, circle } of scene.spawns) if (step === done) running.spawn(circle);
    },
  );
  const { overlaps: depths, widestGap } = judge(scene, simulation.stances());
  return {
    milliseconds,
    count: scene.bodies.length,
    ...summary(depths),
    widestGap: scene.joints.length > 0 ? widestGap : null,
  };
}

/**
 * @typedef {Awaited<ReturnType<typeof tryCircles>>} OfCircles
 * @typedef {Awaited<ReturnType<typeof tryBodies>>} OfBodies
 * @typedef {{ name: string } & Pick<OfCircles, keyof OfCircles & keyof OfBodies> & Partial<OfCircles & OfBodies>} Outcome
 */

const [key, scene = "", steps] = process.argv.slice(2);
const engine = await engines[/** @type {keyof typeof engines} */ (key)]();
const attempt = listScenes().some(({ name }) => name === scene) ? tryCircles : tryBodies;
console.log(
  JSON.stringify({ name: engine.name, ...(await attempt(engine, scene, Number(steps))) }),
);

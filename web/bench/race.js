// Runs the scenes of circles, or of bodies, on each engine in turn, and prints Markdown tables.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { root } from "../tools/paths.js";
import { listScenes } from "../tools/scenes.js";
import { engines } from "./engines/index.js";

/** @typedef {import("./trial.js").Outcome} Outcome */

const hasBodies = process.argv.includes("--bodies");
const allScenes = hasBodies ? (await import("../tools/body-scenes.js")).bodyScenes : listScenes();
const sceneNames = allScenes.map(({ name }) => name);
const allPeers = Object.keys(engines).filter((key) =>
  hasBodies ? key.startsWith("rapier") : key !== "cairn",
);

const usage = `scripts/web bench [OPTION...]
  --bodies       the scenes of bodies and joints, in place of those of circles
  --only LIST    some of ${sceneNames.join(",")}
  --peers LIST   some of ${allPeers.join(",")}, or none
  --rounds N     how many runs to take the median of (1)
  --steps N      in place of each scene's own count`;

/**
 * @param {string} option
 * @param {string | undefined} list
 * @param {string[]} known
 */
function choose(option, list, known) {
  const chosen = list === "none" ? [] : (list?.split(",") ?? known);
  const unknown = chosen.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`--${option}: there is no "${unknown}"`);
  return chosen;
}

/**
 * @param {string} option
 * @param {string | undefined} text
 */
function count(option, text) {
  if (text === undefined) return undefined;
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`--${option}: "${text}" is not a count`);
  return Number(text);
}

function readOptions() {
  const text = /** @type {const} */ ({ type: "string" });
  const flag = /** @type {const} */ ({ type: "boolean" });
  const { values } = parseArgs({
    options: { only: text, peers: text, rounds: text, steps: text, bodies: flag, help: flag },
  });
  const only = choose("only", values.only, sceneNames);
  return {
    help: values.help,
    scenes: allScenes.filter(({ name }) => only.includes(name)),
    keys: ["cairn", ...choose("peers", values.peers, allPeers)],
    rounds: count("rounds", values.rounds) ?? 1,
    steps: count("steps", values.steps),
  };
}

/**
 * @param {string} key
 * @param {string} scene
 * @param {number} steps
 * @returns {Outcome}
 */
function runTrial(key, scene, steps) {
  console.error(`${scene} on ${key}`);
  const command = [join(root, "web/bench/trial.js"), key, scene, String(steps)];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8" }));
}

/**
 * Each engine's median run. The engines take turns, so a slow minute falls on all of them.
 * @param {ReturnType<typeof readOptions>} options
 * @param {{ name: string, steps: number }} scene
 */
function race({ keys, rounds, steps }, scene) {
  const runs = keys.map((key) => ({ key, outcomes: /** @type {Outcome[]} */ ([]) }));
  for (let round = 0; round < rounds; round++) {
    for (const { key, outcomes } of runs) {
      outcomes.push(runTrial(key, scene.name, steps ?? scene.steps));
    }
  }
  const medians = runs.flatMap(({ outcomes }) =>
    outcomes.sort((a, b) => a.milliseconds - b.milliseconds).splice(rounds >> 1, 1),
  );
  const own = medians[0]?.milliseconds ?? NaN;
  return medians.map((run) => ({ scene: scene.name, ratio: run.milliseconds / own, ...run }));
}

/**
 * @param {string[]} headings Those that end in a colon are of numbers.
 * @param {string[][]} rows
 */
function printTable(headings, rows) {
  const columns = headings.map((heading, index) => {
    const title = heading.replace(/:$/, "");
    const cells = [title, ...rows.map((row) => row[index] ?? "")];
    const width = Math.max(...cells.map((cell) => cell.length));
    const numeric = title !== heading;
    const [top, ...rest] = cells.map((cell) =>
      numeric ? cell.padStart(width) : cell.padEnd(width),
    );
    return [top, (numeric ? ":" : "-").padStart(width, "-"), ...rest];
  });
  for (let line = 0; line < rows.length + 2; line++) {
    console.log(`| ${columns.map((column) => column[line]).join(" | ")} |`);
  }
  console.log();
}

const figure = (/** @type {number} */ value) =>
  value.toLocaleString("en", { minimumSignificantDigits: 3, maximumSignificantDigits: 3 });
const percent = (/** @type {number | null} */ share = null) =>
  share === null ? "" : `${(100 * share).toFixed(1)}%`;
const millimetres = (/** @type {number | null} */ metres = null) =>
  metres === null ? "" : `${(1000 * metres).toFixed(2)} mm`;

/** @param {ReturnType<typeof race>} results */
function report(results) {
  const quality = hasBodies ? ["Widest gap in a joint:"] : ["Escaped:", "Energy kept:"];
  const overlap = ["99th-percentile overlap:", "Worst overlap:"];
  printTable(
    [
      "Scene",
      hasBodies ? "Bodies:" : "Circles:",
      "Engine",
      "ms a step:",
      "Ratio:",
      ...overlap,
      ...quality,
    ],
    results.map((run) => [
      run.scene,
      run.count.toLocaleString("en"),
      run.name,
      figure(run.milliseconds),
      `${figure(run.ratio)}×`,
      percent(run.usualOverlap),
      percent(run.worstOverlap),
      ...(hasBodies
        ? [millimetres(run.widestGap)]
        : [run.escaped?.toLocaleString("en") ?? "", percent(run.energyKept)]),
    ]),
  );
  const peers = [...new Set(results.map(({ name }) => name))].slice(1);
  if (peers.length === 0) return;
  printTable(
    ["Cairn's speed against", "Geometric mean:", "Least:"],
    peers.map((peer) => {
      const ratios = results.filter(({ name }) => name === peer).map(({ ratio }) => ratio);
      const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
      return [peer, `${figure(mean)}×`, `${figure(Math.min(...ratios))}×`];
    }),
  );
}

let options;
try {
  options = readOptions();
} catch (error) {
  console.error(`${/** @type {Error} */ (error).message}\n\n${usage}`);
  process.exit(2);
}
if (options.help) console.log(usage);
else report(options.scenes.flatMap((scene) => race(options, scene)));

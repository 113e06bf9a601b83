// The package against the native command, in Node and in Chromium.
import { readdirSync, readFileSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import * as cairn from "cairn2d";
import { afterAll, describe, expect, test } from "vitest";
import { root } from "../tools/paths.js";
import { listScenes, readScene, sceneFile } from "../tools/scenes.js";
import { serve } from "../tools/server.js";
import { launchChromium } from "./support/browser.js";
import { runNatively, scratchFolder } from "./support/command.js";
import { bowTie, sceneWithBodies } from "./support/shapes.js";
import { run } from "./support/worlds.js";

const scratch = await scratchFolder();
const [site, browser] = await Promise.all([serve(root), launchChromium()]);
afterAll(() => Promise.all([browser.close(), site.close()]));
const page = await browser.newPage();
await page.goto(`${site.url}web/test/fixtures/blank.html`);
Object.assign(globalThis, { cairn });

interface Job {
  scene: string;
  steps: number;
  resume?: number[];
  save?: boolean;
}

/** This also runs in the page, so it uses nothing from outside itself. */
async function play({ scene, steps, resume, save }: Job) {
  const { World } = (globalThis as unknown as { cairn: typeof cairn }).cairn;
  const world = await World.fromScene(JSON.parse(scene) as object);
  if (resume) world.deserialize(new Uint8Array(resume));
  for (let step = 0; step < steps; step++) world.step();
  return { hash: world.hash(), saved: save ? [...world.serialize()] : [] };
}

const hosts = { Node: play, Chromium: (job: Job) => page.evaluate(play, job) };

async function hashesOf(file: string, steps: number) {
  const job = { scene: readFileSync(file, "utf8"), steps };
  const [native, chromium] = [runNatively(file, steps), hosts.Chromium(job)];
  const results = await Promise.all([native, chromium, hosts.Node(job)]);
  return results.map(({ hash }) => hash);
}

test("the benchmark's scenes are there at full size", () => {
  const counts = listScenes().map(({ name }) => readScene(name).circles.length);
  expect(counts).toEqual([10_000, 20_000, 5000, 8013, 4000, 150]);
});

test.each(listScenes())("the benchmark's $name ends with one hash", async ({ name, steps }) => {
  const [native, ...web] = await hashesOf(sceneFile(name), steps);
  expect(web).toEqual([native, native]);
});

const shipped = readdirSync(join(root, "scenes")).map((name) => `scenes/${name}`);

const fixtures = [relative(root, sceneWithBodies), "web/test/fixtures/joints.json"];

describe.each([...shipped, ...fixtures])("%s", (path) => {
  const file = join(root, path);
  const scene = readFileSync(file, "utf8");

  test("ends with one hash", async () => {
    const [native, ...web] = await hashesOf(file, 600);
    expect(web).toEqual([native, native]);
  });

  test("has the same names and positions", async () => {
    const world = await cairn.World.fromScene(JSON.parse(scene) as object);
    run(world, 100);
    const { circles } = await runNatively(file, 100);
    expect(
      world.circles().map(({ id, position }) => [world.nameOf(id) ?? "", ...position]),
    ).toEqual(circles.map(({ name, position }) => [name, ...position.map(Math.fround)]));
  });

  test.each(Object.entries(hosts))(
    "is saved and resumed across to %s and back",
    async (_, host) => {
      const [fromNative, fromWeb] = [join(scratch, "native.cairn"), join(scratch, "web.cairn")];
      const uncut = await runNatively(file, 300);
      await runNatively(file, 100, "--save", fromNative);
      const nativeBytes = [...(await readFile(fromNative))];
      expect((await host({ scene, steps: 100, save: true })).saved).toEqual(nativeBytes);

      const { saved } = await host({ scene, steps: 100, resume: nativeBytes, save: true });
      await writeFile(fromWeb, new Uint8Array(saved));
      expect((await runNatively(file, 100, "--resume", fromWeb)).hash).toBe(uncut.hash);
    },
  );
});

test.for<unknown>([
  [],
  { gravty: [0, -1] },
  { version: 99 },
  { hz: 1e-7 },
  { hz: 123456789e3 },
  { material: { friction: -1e-4 } },
  { gravity: [0, 1e300] },
  { sleep: 0.1 },
  { sleep: "\u0001é" },
  { bounds: { min: [5, 5], max: [1, 1] } },
  { circles: [{ position: [0, 0] }] },
  { circles: [{ position: [0, 0], radius: -0.1 }] },
  { circles: [{ position: [0, 0], radius: 1, kind: 2.5e20 }] },
  { obstacles: [{ shape: "blob" }] },
  { bodies: [{ position: [0, 0] }] },
  { bodies: [{ position: [0, 0], shape: "polygon", points: bowTie.points }] },
  { joints: [{ type: "hinge", a: "nobody", point: [0, 0] }] },
  {
    circles: [{ name: "ball", position: [0, 0], radius: 1 }],
    joints: [{ type: "hinge", a: "ball", point: [0, 0], limits: [0.1, -0.1] }],
  },
  { merge: { radii: [] } },
  { actions: [{ step: 3, remove: "nobody" }] },
])("the bad scene %j gets the command's message", async (scene) => {
  const file = join(scratch, "bad.json");
  await writeFile(file, JSON.stringify(scene));
  const native = await runNatively(file, 0).catch((failure: unknown) => failure);
  const web = await cairn.World.fromScene(scene as object).catch((error: unknown) => error);
  expect(web).toBeInstanceOf(cairn.CairnError);
  expect(native).toMatchObject({ stderr: `cairn: ${file}: ${(web as Error).message}\n` });
});

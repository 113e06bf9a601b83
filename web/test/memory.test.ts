import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { mergeByTiers, World } from "cairn2d";
import { expect, test } from "vitest";
import { root } from "../tools/paths.js";
import { output } from "./support/command.js";
import { box, fill, run } from "./support/worlds.js";

const moduleBytes = (world: World) => world.native.engine.memory.buffer.byteLength;

function heapBytes(): number {
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

test("memory stays flat over half an hour of a merge game with rollback", async () => {
  const world = await box();
  const tiers = mergeByTiers({ radii: [4, 6, 9, 13], last: "vanish" });
  world.setPairRule((a, b) => (a.kind === b.kind ? tiers(a, b) : "bounce"));
  const snapshot = world.save();
  let merges = 0;
  const play = (minutes: number) => {
    for (let drop = 0; drop < 120 * minutes; drop++) {
      world.add({ position: [10 + ((37 * drop) % 80), 90], radius: 4 });
      world.save(snapshot);
      world.step();
      world.restore(snapshot);
      run(world, 30, () => {
        merges += world.events().merges.length;
        world.positions();
      });
    }
  };
  play(5);
  const [module, heap] = [moduleBytes(world), heapBytes()];
  const sizes = Array.from({ length: 25 }, () => {
    play(1);
    return moduleBytes(world);
  });
  expect(merges).toBeGreaterThan(3000);
  // Scratch space grows when a step is the busiest yet. A leak would add a page again and again.
  expect(new Set(sizes).size).toBeLessThanOrEqual(3);
  expect(moduleBytes(world) - module).toBeLessThan(1 << 20);
  expect(heapBytes() - heap).toBeLessThan(1 << 20);
});

test("a thousand worlds that are disposed of leave nothing behind", async () => {
  const sizes = [];
  for (let i = 0; i < 1000; i++) {
    using world = await box();
    fill(world, 100);
    run(world, 2);
    sizes.push(moduleBytes(world));
  }
  expect(Math.max(...sizes)).toBe(Math.max(...sizes.slice(0, 10)));
});

test("thousands of worlds that are only dropped leave the process no larger", async () => {
  const script = join(root, "web/test/fixtures/drop-worlds.js");
  const peaks = JSON.parse(await output(process.execPath, [script])) as number[];
  // A thousand of these worlds take over 500 MB.
  expect(peaks).toHaveLength(3);
  for (const megabytes of peaks) expect(megabytes).toBeLessThan(200);
});

test("dropped clones and snapshots are freed while their original lives", async () => {
  const world = await box();
  const { engine } = world.native;
  const before = engine.population;
  for (let i = 0; i < 100; i++) world.clone().save();
  expect(engine.population).toBe(before + 200);
  for (let turn = 0; turn < 100 && engine.population > before; turn++) {
    globalThis.gc?.();
    await setImmediate();
  }
  expect(engine.population).toBeLessThanOrEqual(before);
  world.step();
});

test("arrays keep their contents when the module's memory grows", async () => {
  const world = await World.create();
  const id = world.add({ position: [1, 2], radius: 3, angle: 0.5, kind: 4 });
  const held = [world.positions(), world.radii(), world.angles(), world.kinds(), world.ids()];
  const file = world.serialize();
  const before = moduleBytes(world);
  while (moduleBytes(world) === before) world.add({});
  expect(held.map((array) => [...array])).toEqual([[1, 2], [3], [0.5], [4], [id]]);
  expect(world.positions(held[0] as Float32Array)).toHaveLength(2 * world.circleCount);
  world.deserialize(file);
  expect(world.circleCount).toBe(1);
});

test("running out of memory is a clear error, and a new world works", async () => {
  const script = join(root, "web/test/fixtures/exhaust-memory.js");
  const lines = await output(process.execPath, ["--wasm-max-mem-pages=200", script]);
  expect(lines.trim().split("\n")).toEqual([
    "Cairn has stopped: it is out of memory",
    "Cairn has stopped: it is out of memory",
    "1",
  ]);
});

// A pile that jitters passes any short test. This one watches what the GPU is given for ten seconds.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { expectWithin } from "../support/picture.js";
import { canvasOf, theatre } from "../support/theatre.js";

const house = theatre("webgpu");

/** The x, y and radius of each circle in one upload, and the step after which it was made. */
interface Upload {
  step: number;
  circles: number[][];
}

/** In a jar of its own for each pair of kinds, drops the second on the first, for 600 steps. */
function watchDrops(page: Page, pairs: number[][]): Promise<Upload[][]> {
  return page.evaluate(async (pairs) => {
    const { World, Motion, Renderer, list, mergeByTiers, startLoop } = stage;
    let watcher: ((items: DataView) => void) | undefined;
    const { prototype } = GPUQueue;
    const write = Reflect.get(prototype, "writeBuffer");
    prototype.writeBuffer = function (...call) {
      if (call[0].label === "items") watcher?.(call[2] as DataView);
      Reflect.apply(write, this, call);
    };

    const radii = [4, 6, 9];
    const bounds = { min: [0, 0], max: [100, 100] } as const;
    async function watch([lower = 0, upper = 0]: number[], index: number): Promise<Upload[]> {
      const canvas = document.querySelectorAll("canvas")[index] as HTMLCanvasElement;
      const renderer = index === 0 ? stage.renderer : await Renderer.create(canvas);
      const world = await World.create({ gravity: [0, -250], bounds });
      world.setPairRule(mergeByTiers({ radii }));
      const motion = new Motion(world);
      const uploads: Upload[] = [];

      function step(): void {
        const kind = { 0: lower, 90: upper }[world.stepCount];
        if (kind !== undefined) world.add({ position: [50, 90], radius: radii[kind], kind });
        world.step();
        motion.record();
      }
      function record(items: DataView): void {
        const circles = Array.from({ length: items.byteLength / 56 }, (_, item) =>
          [4, 8, 12].map((offset) => items.getFloat32(56 * item + offset, true)),
        );
        uploads.push({ step: world.stepCount, circles });
      }
      return new Promise((resolve) => {
        const loop = startLoop({
          step,
          draw(blend) {
            list.begin(bounds);
            list.circles(motion.at(blend), { fill: "#fff" });
            watcher = record;
            renderer.draw(list);
            watcher = undefined;
            if (world.stepCount < 90 + 600) return;
            loop.stop();
            resolve(uploads);
          },
        });
      });
    }
    return Promise.all(pairs.map(watch));
  }, pairs);
}

test("after one circle is dropped on another, the positions stop changing", async () => {
  const drops = [
    { name: "small on large", kinds: [2, 0], heights: [9, 22] },
    { name: "large on small", kinds: [0, 2], heights: [4, 17] },
    { name: "twins", kinds: [1, 1], heights: [9] },
  ];
  const page = await house.open(canvasOf(48, 48).repeat(drops.length));
  const watched = await watchDrops(
    page,
    drops.map(({ kinds }) => kinds),
  );

  drops.forEach(({ name, heights }, index) => {
    const uploads = watched[index] ?? [];
    const distinct = (from: number, to: number) => {
      const within = uploads.filter(({ step }) => step >= from && step < to);
      expect(within.length, name).toBeGreaterThan((to - from) / 16);
      return new Set(within.map(({ circles }) => circles.join())).size;
    };
    expect(distinct(90, 150), name).toBeGreaterThan(2);
    expect(distinct(90 + 150, 90 + 600), name).toBe(1);

    const rested = uploads.at(-1)?.circles.map(([, y = NaN]) => y) ?? [];
    expect(rested, name).toHaveLength(heights.length);
    rested.sort((a, b) => a - b).forEach((y, i) => expectWithin(y, heights[i] ?? NaN, 0.05));
  });
});

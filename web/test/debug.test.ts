// The picture of "cairn2d/debug", held to what the engine itself says is where.
import { join } from "node:path";
import type * as Engine from "cairn2d";
import { build } from "esbuild";
import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import type * as Debug from "../src/debug/index.js";
import { root } from "../tools/paths.js";
import { Picture, type Rgb } from "./support/picture.js";
import { theatre } from "./support/theatre.js";
import { expectNear } from "./support/worlds.js";

declare const World: typeof Engine.World;
declare const drawWorld: typeof Debug.drawWorld;
/** 400 by 300 pixels. */
declare const canvas: HTMLCanvasElement;

const backdrop: Rgb = [0x17, 0x1a, 0x2b];
const awake: Rgb = [0xff, 0xb4, 0x54];
const asleep: Rgb = [0x7f, 0x93, 0xd9];

const house = theatre("canvas");
let page: Page;

beforeAll(async () => {
  const viewport = { width: 400, height: 300 };
  page = await house.visit("web/test/fixtures/imports.html", { viewport });
  await page.evaluate(`(async () => {
    Object.assign(globalThis, await import("cairn2d"), await import("cairn2d/debug"));
    globalThis.canvas = document.querySelector("canvas");
    await load();
  })()`);
});

/** How many pixels of a rectangle show anything. */
function inked(picture: Picture, left: number, top: number, width: number, height: number): number {
  const pixels = Array.from({ length: width * height }, (_, index) =>
    picture.at(left + (index % width), top + Math.floor(index / width)),
  );
  return pixels.filter((color) => color.join() !== backdrop.join()).length;
}

test.each([false, true])("with yDown %s, paint lies just where things do", async (yDown) => {
  const { inside, outside, wrong } = await page.evaluate((yDown) => {
    const world = World.createSync({ yDown });
    // prettier-ignore
    const comb: Engine.Vec2[] = [[-3, -2], [3, -2], [3, 2], [3, 2], [0.2, 2], [0, -1], [-0.2, 2], [-2, 0], [-3, 2]];
    const shapes: Engine.Shape[] = [
      { type: "box", min: [0, 0], max: [4, 2], radius: 0.5 },
      { type: "segment", from: [-2, 0], to: [2, 1], radius: 1 },
      { type: "disc", center: [1, 1], radius: 2 },
      { type: "polygon", points: comb },
      { type: "polygon", points: [...comb].reverse(), radius: 0.7 },
      { type: "chain", points: comb, radius: 0.5 },
      { type: "chain", points: comb, radius: 0.5, loop: true },
      { type: "arc", center: [0, 0], radius: 2, from: 3, to: -1, thickness: 1 },
    ];
    shapes.forEach((shape, index) => {
      const [x, y] = [9000 + 10 * (index % 4), 20 * Math.floor(index / 4)];
      const id = world.addObstacle({ shape, pivot: [1, 0], filter: { mask: 0 } });
      world.moveTo(id, [x, y], 0.4 * index);
      if (shape.type === "chain" || shape.type === "arc") return;
      world.addBody({ shape, position: [x, y + 10], angle: index });
    });
    world.add({ position: [9030, 30], radius: 3 });
    world.step();

    const picture = drawWorld(world, canvas, { background: "transparent" });
    const pixels = canvas.getContext("2d")?.getImageData(0, 0, 400, 300).data ?? [];
    const pixel = (picture.view.max[0] - picture.view.min[0]) / 400;
    const found = { inside: 0, outside: 0, wrong: [] as number[][] };
    for (let at = 0; at < 400 * 300; at += 7) {
      const [x, y] = [at % 400, Math.floor(at / 400)];
      const center = picture.pointUnder({ offsetX: x + 0.5, offsetY: y + 0.5 });
      const near = (radius: number) => world.find({ type: "disc", center, radius }).length > 0;
      // An outline and its smoothing reach up to two pixels further.
      const side = near(0) ? "inside" : near(2 * pixel) ? null : "outside";
      if (side === null) continue;
      found[side]++;
      if ((pixels[4 * at + 3] !== 0) !== (side === "inside")) found.wrong.push([x, y]);
    }
    return found;
  }, yDown);
  expect(wrong).toEqual([]);
  expect(Math.min(inside, outside)).toBeGreaterThan(1000);
});

test.each([false, true])("with yDown %s, the open top is at the top", async (yDown) => {
  const draw = (steps: number) =>
    page.evaluate(
      ({ yDown, steps }) => {
        const bounds = { min: [0, 0], max: [20, 20] } as const;
        const gravity = { x: 0, y: yDown ? 10 : -10 };
        const world = World.createSync({ yDown, gravity, bounds, walls: { top: "open" } });
        world.add({ position: [5, 10], radius: 2 });
        for (let step = 0; step < steps; step++) world.step();
        drawWorld(world, canvas, { view: { min: { x: -5, y: -5 }, max: { x: 25, y: 25 } } });
      },
      { yDown, steps },
    );
  // A unit is 10 pixels, and the bounds run from (100, 50) to (300, 250).
  await draw(0);
  const first = await Picture.of(page);
  expect([first.count(awake, 9) > 0, first.count(asleep, 9) > 0]).toEqual([true, false]);
  expect(inked(first, 110, 250, 180, 1)).toBe(180);
  expect(inked(first, 110, 50, 180, 1)).toBeGreaterThan(60);
  expect(inked(first, 110, 50, 180, 1)).toBeLessThan(150);

  await draw(300);
  const last = await Picture.of(page);
  expect([last.count(awake, 9) > 0, last.count(asleep, 9) > 0]).toEqual([false, true]);
  expect([inked(last, 140, 220, 20, 20), inked(last, 140, 140, 20, 20)]).toEqual([400, 0]);
});

test("links, joints and the solid side of a platform are shown", async () => {
  await page.evaluate(() => {
    const world = World.createSync();
    (["rod", "rope", "spring"] as const).forEach((type, index) => {
      const x = 5 + 5 * index;
      world.addLink({ type, a: world.add({ position: [x, 5] }), b: [x, 25] });
    });
    world.addJoint({ type: "hinge", a: world.add({ position: [20, 5] }), point: [20, 25] });
    world.addObstacle({ shape: { type: "segment", from: [28, 15], to: [32, 15] }, oneWay: [0, 1] });
    drawWorld(world, canvas, { view: { min: [0, 0], max: [40, 30] } });
  });
  const picture = await Picture.of(page);
  const along = (x: number) => inked(picture, x, 100, 1, 100);
  expect(along(50)).toBe(100);
  for (const x of [100, 152, 200]) expect(along(x)).toBeGreaterThan(20);
  for (const x of [100, 152, 200]) expect(along(x)).toBeLessThan(90);
  expect([along(52), along(102)]).toEqual([0, 0]);
  expect(inked(picture, 203, 50, 1, 1)).toBe(1);
  expect([inked(picture, 300, 142, 1, 5), inked(picture, 300, 153, 1, 5)]).toEqual([5, 0]);
});

test("a world frames itself, and the view that comes back holds the picture still", async () => {
  const { empty, framed, held, corner } = await page.evaluate(() => {
    const world = World.createSync();
    const empty = drawWorld(world, new OffscreenCanvas(10, 10)).view;
    const ball = world.add({ position: [1000, 500], radius: 25 });
    const framed = drawWorld(world, canvas).view;
    world.setPosition(ball, [0, 0]);
    canvas.style.width = "200px";
    canvas.style.height = "150px";
    const picture = drawWorld(world, canvas, { view: framed });
    canvas.style.width = canvas.style.height = "";
    const corner = picture.pointUnder({ offsetX: 200, offsetY: 0 });
    return { empty, framed, held: picture.view, corner };
  });
  expect(empty).toEqual({ min: [-1, -1], max: [1, 1] });
  for (const { min, max } of [framed, held]) {
    expectNear(min, [1000 - 36, 500 - 27]);
    expectNear(max, [1000 + 36, 500 + 27]);
  }
  expectNear(corner, framed.max);
});

test("with no background it draws over a game, and leaves its context alone", async () => {
  const after = await page.evaluate(() => {
    const context = new OffscreenCanvas(40, 40).getContext("2d");
    if (!context) return null;
    context.fillStyle = "#0000ff";
    context.fillRect(0, 0, 40, 40);
    context.translate(500, 0);
    const world = World.createSync();
    world.add({});
    drawWorld(world, context, { background: null });
    const red = (x: number, y: number) => context.getImageData(x, y, 1, 1).data[0];
    const corner = [...context.getImageData(0, 0, 1, 1).data];
    return [corner, red(15, 15) !== 0, context.fillStyle, context.getTransform().e];
  });
  expect(after).toEqual([[0, 0, 255, 255], true, "#0000ff", 500]);
});

test.each([
  ["World.create(), canvas", "world must be a World"],
  ["world, null", "target must be a canvas"],
  ["world, taken", "target is a canvas for WebGL or WebGPU"],
  ["world, canvas, { bounds: 1 }", 'options has no "bounds"'],
  ["world, canvas, { view: { min: [0, 0] } }", "view.max must be [x, y] or {x, y}"],
  ["world, canvas, { view: { min: [0, NaN], max: [1, 1] } }", "view.min must be finite"],
  ["world, canvas, { view: { min: [0, 9], max: [1, 1] } }", "view.min must be below view.max"],
])("drawWorld(%s) says what is wrong", async (values, message) => {
  const call = page.evaluate(`{
    const [world, taken] = [World.createSync(), document.createElement("canvas")];
    taken.getContext("bitmaprenderer");
    drawWorld(${values});
  }`);
  await expect(call).rejects.toThrow(message);
});

test("the package's other imports load none of it", async () => {
  const { metafile } = await build({
    absWorkingDir: join(root, "web/dist"),
    entryPoints: ["index.js", "draw/index.js"],
    bundle: true,
    format: "esm",
    outdir: "unwritten",
    write: false,
    metafile: true,
    logLevel: "error",
  });
  const loaded = Object.keys(metafile.inputs);
  expect(loaded).toContain("world.js");
  expect(loaded.filter((file) => file.startsWith("debug/"))).toEqual([]);
});

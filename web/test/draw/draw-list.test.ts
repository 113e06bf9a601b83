import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CairnError, World } from "cairn2d";
import { DrawList, type Frame, readFrame, type Sprite } from "cairn2d/draw";
import { beforeEach, expect, test } from "vitest";
import * as layout from "../../src/draw/layout.js";
import { root, testingModule } from "../../tools/paths.js";
import { drawSample, runSample } from "./fixtures/sample.js";

const view = { min: [0, 0], max: [100, 100] } as const;
const red = { fill: "#f00" };
const list = new DrawList();
beforeEach(() => list.begin(view));

/** Node has no images, and a list only keeps them. */
const imageOf = (width: number) =>
  ({ width, height: 16, [Symbol.toStringTag]: "ImageBitmap" }) as unknown as ImageBitmap;

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView) =>
  Buffer.from(buffer, byteOffset, byteLength).toString("hex");

function itemsOf({ items }: Frame): layout.Item[] {
  const length = items.byteLength / layout.itemSize;
  return Array.from({ length }, (_, index) => layout.readItem(items, index));
}

test.each([false, true])("JavaScript and C++ fill the same bytes, with yDown %s", async (yDown) => {
  const images = [imageOf(16), imageOf(16)];
  drawSample(list, images, yDown);
  const ours = list.frame();
  const [memory, address] = await runSample(readFileSync(testingModule), yDown);
  const theirs = readFrame(memory, address, images);

  expect(theirs.items.buffer).toBe(memory.buffer);
  expect(itemsOf(theirs)).toEqual(itemsOf(ours));
  expect([theirs.view, theirs.background]).toEqual([ours.view, ours.background]);
  expect([theirs.yDown, ours.yDown]).toEqual([yDown, yDown]);
  for (const part of ["items", "points", "text"] as const) {
    expect(bytesOf(theirs[part])).toBe(bytesOf(ours[part]));
  }
  // The comparison says nothing of a field that the sample leaves at zero.
  for (const field of Object.keys(layout.offsets) as (keyof layout.Item)[]) {
    expect(
      itemsOf(ours).some((item) => item[field] !== 0),
      field,
    ).toBe(true);
  }
});

test("the proportions that renderers share are those of the C++ header", () => {
  const header = readFileSync(join(root, "include/cairn/kit/draw_frame.hpp"), "utf8");
  expect(header).toContain(`mark_distance = ${layout.markDistance}F;`);
  expect(header).toContain(`mark_radius = ${layout.markRadius}F;`);
  expect(header).toContain(`text_baseline = ${layout.textBaseline}F;`);
});

test("a world's circles are one call, and take the paint of their kind", async () => {
  const world = await World.create();
  world.add({ position: [1, 2], radius: 0.5, angle: 1, kind: 3 });
  world.add({ position: [5, 6], radius: 2, kind: -2 });
  list.circles(world, [red, { fill: "#00f8" }]);
  expect(itemsOf(list.frame())).toMatchObject([
    { x: 1, y: 2, halfWidth: 0.5, angle: 1, fill: 0x88ff0000 },
    { x: 5, y: 6, halfWidth: 2, angle: 0, fill: 0xff0000ff },
  ]);
});

test("a world's body is one call, and each part is where the body has turned it", async () => {
  const world = await World.create();
  // prettier-ignore
  const id = world.addBody({ position: [10, 20], angle: Math.PI / 2, parts: [
    { shape: { type: "box", min: [0, -1], max: [8, 1], radius: 0.5 } },
    { shape: { type: "polygon", points: [[0, 0], [4, 0], [1, 1], [0, 2]], radius: 1 } },
  ] });
  list.body(world.body(id), red);
  const near = (value: number): unknown => expect.closeTo(value, 4);
  expect(itemsOf(list.frame())).toMatchObject([
    { x: near(10), y: near(24), halfWidth: 4.5, halfHeight: 1.5, angle: near(Math.PI / 2) },
    { x: near(9), y: near(22), halfWidth: near(2), halfHeight: near(3), cornerRadius: 1, count: 4 },
  ]);
});

// prettier-ignore
const wedge = { type: "polygon", points: [[0, 0], [1, 0], [0, 1]] } as const;

test("a chain is a capsule for each segment, and one more if it loops", () => {
  list.shape({ ...wedge, type: "chain" }, red);
  expect(itemsOf(list.frame())).toHaveLength(2);
  list.shape({ ...wedge, type: "chain", loop: true }, red);
  expect(itemsOf(list.frame()).slice(4)).toMatchObject([{ x: 0, y: 0.5 }]);
});

const sprite: Sprite = { image: imageOf(16), position: [0, 0], size: [1, 1] };
const flatFrame = { x: 0, y: 0, width: 4, height: 0 };

// prettier-ignore
test.each<[string, () => void]>([
  ["circle.position must be finite", () => list.circle({ position: [NaN, 0], radius: 1 }, red)],
  ["circle.size must be finite", () => list.circle({ position: [0, 0], radius: 1e39 }, red)],
  ["circle.size must not be negative", () => list.circles({ positions: [0, 0, 1, 1], radii: [1, -1] }, red)],
  ["circles must have an x, a y", () => list.circles({ positions: [0, 0], radii: [1, 1] }, red)],
  ["paints must not be empty", () => list.circles({ positions: [], radii: [] }, [])],
  ["box.size must not be negative", () => list.box({ min: [5, 5], max: [4, 6] }, red)],
  ["polygon.corners must number three", () => list.polygon([[0, 0], [1, 1]], red)],
  ["polygon.radius must not be negative", () => list.body({ parts: [{ shape: wedge }, { shape: { ...wedge, radius: -1 } }] }, red)],
  ["placement must be finite", () => list.shape(wedge, red, { angle: NaN })],
  ["sprite.frame must have a width and a height", () => list.sprite({ ...sprite, frame: flatFrame })],
  ["sprite.image must not have been closed", () => list.sprite({ ...sprite, image: imageOf(0) })],
  ["sprite.image must be at most 8192", () => list.sprite({ ...sprite, image: imageOf(8193) })],
  ["text.size must not be negative", () => list.text({ text: "a", position: [0, 0], size: -1 })],
  ["transform.scale must be more than 0", () => list.setTransform({ scale: 0 })],
  ["view must have its min left of", () => list.begin({ min: [0, 0], max: [0, 1] })],
])("%s, and the list stays as it was", (message, call) => {
  list.circle({ position: [1, 1], radius: 1 }, red);
  expect(call).toThrow(CairnError);
  expect(call).toThrow(message);
  const frame = list.frame();
  expect(itemsOf(frame)).toHaveLength(1);
  expect([frame.view, frame.points.byteLength, frame.text.length, frame.images]).toEqual([view, 0, 0, []]);
});

test("a value of the wrong type is a TypeError that names it", () => {
  expect(() => list.circle({ position: { left: 1, top: 2 } as never, radius: 1 }, red)).toThrow(
    new TypeError("circle.position must be [x, y] or {x, y}"),
  );
  expect(() => list.capsule({ from: ["1" as never, 2], to: [3, 4] }, red)).toThrow(
    new TypeError("capsule.from must be [x, y] or {x, y}"),
  );
  expect(() => list.circle({ position: [1, 2], radius: 1 }, { fill: "#12345" })).toThrow(
    new TypeError('paint.fill must be a CSS colour, not "#12345"'),
  );
  expect(() => list.sprite({ ...sprite, image: "hero.png" as never })).toThrow(/loadImage/);
});

import * as cairn from "cairn2d";
import { beforeAll, describe, expect, test } from "vitest";
import { field } from "./support/worlds.js";

test("a rule says when nothing is loaded, and a failed load can be tried again", async () => {
  expect(() => cairn.rebound(1)).toThrow("await load()");
  await expect(cairn.load({ engine: new Uint8Array(4) })).rejects.toThrow("could not load");
  await cairn.load();
  expect(cairn.rebound(0)).toBe(0);
});

test.each(["cairn.wasm", new URL("file:///cairn.wasm"), { engnie: "cairn.wasm" }])(
  "a source that is given to load in the wrong place is not ignored: %s",
  async (options) => {
    await expect(cairn.load(options as never)).rejects.toThrow("no keys but engine and scenes");
  },
);

describe("the pure rules", () => {
  beforeAll(() => cairn.load());
  const half = { restitution: 0.5, genuineImpactVelocity: 8 };

  test("ramp the rebound", () => {
    expect([4, 16].map((speed) => cairn.rebound(speed, half))).toEqual([1, 8]);
    expect(cairn.rebound(20)).toBe(2);
  });

  test("ask the function of the limit that was crossed, and no other", () => {
    const [double, negate] = [(v: number) => 2 * v, (v: number) => -v];
    const resolved = [-1, 5, 11].map((at) => cairn.resolveAxis(at, 3, 0, 10, double, negate));
    expect(resolved).toEqual([
      { position: 0, velocity: 6 },
      { position: 5, velocity: 3 },
      { position: 10, velocity: -3 },
    ]);
    expect([-1, 11].map((at) => cairn.resolveHighOnly(at, 3, 10, negate))).toEqual([
      { position: -1, velocity: 3 },
      { position: 10, velocity: -3 },
    ]);
  });

  test("keep a circle inside the walls", () => {
    const bounced = cairn.bounce({ position: [99, 50], velocity: [16, 3], radius: 4 }, field, half);
    expect(bounced).toMatchObject({ position: [96, 50], velocity: [-8, 3] });
    expect(cairn.clampX(1, 4, field)).toBe(4);
  });

  test("integrate the velocity first", () => {
    expect(cairn.integrate({ velocity: [2, 0], kind: 3 }, [0, -8], 0.5)).toEqual({
      position: [1, -2],
      velocity: [2, -4],
      radius: 0,
      kind: 3,
      restingTime: 0,
    });
  });

  test("damp a slow circle, and then stop it", () => {
    const damped = cairn.settle({ velocity: [4, 0] }, 0.25, { damping: 1 });
    expect(damped).toMatchObject({ velocity: [3, 0], restingTime: 0.25 });
    expect(cairn.settle(damped, 0.25).velocity).toEqual([0, 0]);
  });

  test("part and merge a pair", () => {
    const a = { position: [0, 0], velocity: [16, 0], radius: 2 } as const;
    const b = { position: [2, 0], radius: 2 } as const;
    expect(cairn.overlap(a, b)).toBe(2);
    expect(cairn.resolve(a, b, half)).toMatchObject([
      { position: [-1, 0], velocity: [4, 0] },
      { position: [3, 0], velocity: [12, 0] },
    ]);
    const child = { position: [1, 0], velocity: [8, 0], kind: 1, radius: 3 };
    expect(cairn.merge(a, b, 1, 3)).toMatchObject(child);
    expect([15, 16].map((tolerance) => cairn.looselyEquals(a, b, tolerance))).toEqual([
      false,
      true,
    ]);
  });

  test("map between the screen and the world", () => {
    expect(cairn.xFromCanvasPixel(100, 400, field)).toBe(25);
    expect(cairn.yFromCanvasPixel(100, 400, field)).toBe(75);
    expect([cairn.xFraction(25, field), cairn.yFractionFromTop(25, field)]).toEqual([0.25, 0.75]);
  });

  test("include a sine and a cosine", () => {
    expect(cairn.sine(Math.PI / 6)).toBeCloseTo(0.5, 6);
    expect(cairn.cosine(Math.PI / 3)).toBeCloseTo(0.5, 6);
  });
});

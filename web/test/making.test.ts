// Making worlds without waiting, and finding what a scene has put in them.
import { load, World } from "cairn2d";
import { afterEach, expect, test, vi } from "vitest";
import { refusalOf, run } from "./support/worlds.js";

const scene = {
  gravity: [0, 10],
  y_down: true,
  circles: [{ name: "ball", position: [0, 0], radius: 1 }],
  obstacles: [{ name: "floor", shape: "box", min: [-9, 5], max: [9, 6] }],
  joints: [{ name: "rail", type: "slider", a: "ball", point: [0, 0], axis: [0, 1] }],
  links: [{ name: "leash", type: "rope", a: "ball", b: [0, -9], length: 30 }],
};

await load();
afterEach(() => vi.restoreAllMocks());

test("before the module has loaded, a world made at once says what to do", async () => {
  vi.resetModules();
  const unloaded = await import("cairn2d");
  expect(() => unloaded.World.createSync()).toThrow("`await load()` first");
  expect(() => unloaded.World.fromSceneSync(scene)).toThrow("`await load()` first");
});

test("a world made at once is the one that waiting gives", async () => {
  const pairs = [
    [World.createSync({ hz: 30 }), await World.create({ hz: 30 })],
    [World.fromSceneSync(scene), await World.fromScene(scene)],
  ] as const;
  for (const world of pairs.flat()) run(world, 20);
  for (const [now, later] of pairs) expect(now.hash()).toBe(later.hash());
  expect(refusalOf(() => World.createSync({ hz: 1 })).field).toBe("hz");
});

test("worlds made in one go spread over instances, so that dropped ones can be freed", () => {
  const worlds = Array.from({ length: 100 }, () => World.createSync());
  for (const { native } of worlds) expect(native.engine.population).toBeLessThanOrEqual(32);
});

test("they still work where an instance cannot be made at once, as in Chrome 114", () => {
  const refusing = vi.spyOn(WebAssembly, "Instance").mockImplementation(() => {
    throw new RangeError("WebAssembly.Instance is disallowed on the main thread");
  });
  const worlds = Array.from({ length: 40 }, () => World.fromSceneSync(scene));
  expect(refusing).toHaveBeenCalled();
  for (const world of worlds) expect(world.circleCount).toBe(1);
});

test("yDown reads as it was given, also after a saved state is taken", () => {
  const [up, down] = [World.createSync(), World.createSync({ yDown: true })];
  expect([up.yDown, down.yDown, World.fromSceneSync(scene).yDown]).toEqual([false, true, true]);
  up.restore(down.save());
  expect(up.yDown).toBe(true);
});

test("a name and a sort give an id that the calls for that sort take", () => {
  const world = World.fromSceneSync(scene);
  expect(world.circle(world.named("ball", "circle")).radius).toBe(1);
  expect(world.body(world.named("ball", "body")).parts).toHaveLength(1);
  expect(world.obstacle(world.named("floor", "obstacle")).shape.type).toBe("box");
  expect(world.joint(world.named("rail", "joint")).type).toBe("slider");
  expect(world.link(world.named("leash", "link")).length).toBe(30);
});

test("with a sort, a name that is missing or is of another sort is refused", () => {
  const world = World.fromSceneSync(scene);
  expect(world.named("bal")).toBeNull();
  expect(refusalOf(() => world.named("bal", "circle"))).toMatchObject({
    code: "stale_handle",
    message: 'nothing in the world is named "bal"',
  });
  expect(refusalOf(() => world.named("floor", "joint"))).toMatchObject({
    code: "conflict",
    message: '"floor" is an obstacle, not a joint',
  });
  expect(() => world.named("ball", "toString" as never)).toThrow('sort must be one of "circle"');
});

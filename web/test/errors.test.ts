import { CairnError, World } from "cairn2d";
import { expect, test } from "vitest";
import { box, fill, refusalOf } from "./support/worlds.js";

test("a refusal is an Error with the engine's code, field and message", async () => {
  const world = await box();
  const error = refusalOf(() => world.add({ radius: -1 }));
  expect(error).toBeInstanceOf(Error);
  expect(error).toMatchObject({ name: "CairnError", code: "not_positive", field: "radius" });
  expect(error.message).toBe("radius must be above zero, not -1");
  expect(refusalOf(() => world.setGravity([0, NaN])).code).toBe("not_finite");
});

test("bad options reject the promise of a world", async () => {
  await expect(World.create({ hz: 1 })).rejects.toThrow(CairnError);
  await expect(World.create({ threads: 2 } as never)).rejects.toThrow("not an option");
  expect(() => new (World as unknown as new () => World)()).toThrow("World.create");
});

test("the id of a removed circle is stale", async () => {
  const world = await box();
  const id = world.add({});
  world.remove(id);
  world.add({});
  expect(refusalOf(() => world.circle(id)).code).toBe("stale_handle");
});

test.each<[unknown, string]>([
  [undefined, "options must be an object, not undefined"],
  [{ radius: "4" }, 'options.radius must be a number, not "4"'],
  [{ position: { left: 1, top: 2 } }, "options.position must be [x, y] or {x, y}, not an object"],
  [{ position: { x: 1 } }, "options.position.y must be a number, not undefined"],
  [{ position: { x: "1", y: 2 } }, 'options.position.x must be a number, not "1"'],
  [{ position: [1, 2, 3] }, "options.position must be [x, y] or {x, y}, not an array of 3"],
  [{ position: [1, null] }, "options.position[1] must be a number, not null"],
  [{ kind: 1.5 }, "options.kind must be a 32-bit integer, not 1.5"],
  [{ user: -1 }, "options.user must be a safe integer from 0"],
  [{ user: 2n ** 64n }, "options.user must be a safe integer from 0"],
  [{ lockRotation: 1 }, "options.lockRotation must be true or false, not 1"],
  [{ material: { bounce: 1 } }, 'options.material has no "bounce"; its keys are restitution, '],
])(
  "a mistyped value is a TypeError that says where, and changes nothing: %o",
  async (options, message) => {
    const world = await box();
    fill(world, 3);
    const before = world.hash();
    expect(() => world.add(options as never)).toThrow(TypeError);
    expect(() => world.add(options as never)).toThrow(message);
    expect(world.hash()).toBe(before);
  },
);

test("one type of id does not pass for another", async () => {
  const world = await box();
  world.add({});
  const peg = world.addObstacle({ shape: { type: "disc", center: [9, 9], radius: 1 } });
  expect(() => world.setVelocity(peg as never, [1, 0])).toThrow("id must be the id of a circle");
});

test("a shape needs its type and its outline", async () => {
  const world = await box();
  const adding = (shape: object) => () => world.addObstacle({ shape } as never);
  expect(adding({ type: "ball" })).toThrow('options.shape must be an object whose type is "box"');
  expect(adding({ type: "box", min: [0, 0] })).toThrow("options.shape.max must be [x, y]");
});

test("a getter among the options may call the engine", async () => {
  const world = await box();
  const first = world.add({ position: [10, 10], radius: 3 });
  const second = world.add({
    position: [20, 30],
    get radius() {
      return world.circle(first).radius + 1;
    },
  });
  expect(world.circle(second)).toMatchObject({ position: [20, 30], radius: 4 });
});

test("a disposed world says so, and may be disposed of again", async () => {
  const world = await box();
  world.dispose();
  world[Symbol.dispose]();
  expect(() => world.step()).toThrow("this world has been disposed of");
});

test("a scene that contains itself is refused", async () => {
  const scene: Record<string, unknown> = {};
  scene.bounds = scene;
  await expect(World.fromScene(scene)).rejects.toThrow("over 32 deep");
});

test("a circle that leaves the supported ranges is stopped and reported", async () => {
  const world = await World.create({ gravity: [0, -1e12] });
  const id = world.add({ position: [3, 4], gravityScale: 1e6 });
  world.step();
  expect(world.events().lost).toEqual([id]);
  expect(world.circle(id)).toMatchObject({ position: [3, 4], velocity: [0, 0], asleep: true });
});

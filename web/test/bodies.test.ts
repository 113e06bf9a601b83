// Each call on bodies reaches the engine, and each value comes back.
import { readFileSync } from "node:fs";
import {
  type BodyId,
  type BodyOptions,
  isCircle,
  mergeByTiers,
  type Part,
  type PartShape,
  type Tiers,
  where,
  World,
} from "cairn2d";
import { describe, expect, test } from "vitest";
import { bowTie, ell, plank, sceneWithBodies } from "./support/shapes.js";
import { box, expectNear, refusalOf, run } from "./support/worlds.js";

describe("a body", () => {
  test("has the mass, the centre and the inertia of its shape", async () => {
    const world = await World.create();
    const id = world.addBody({ position: [10, 20], angle: Math.PI / 2, shape: plank, density: 3 });
    const body = world.body(id);
    expect(body).toMatchObject({ id, position: [10, 20], mass: 24, density: 3 });
    expect(body.inertia).toBeCloseTo((24 * (4 ** 2 + 2 ** 2)) / 12);
    expectNear(body.center, [9, 22]);
    expectNear(where(body, [4, 2]), [8, 24]);
  });

  test.each<PartShape>([
    plank,
    { ...plank, radius: 0.5 },
    ell,
    { ...ell, radius: 0.25 },
    { type: "segment", from: [1, 2], to: [3, 4], radius: 0.5 },
    { type: "disc", center: [1, 2], radius: 3 },
  ])("that is a $type of radius $radius reads back as it was added", async (shape) => {
    const world = await World.create();
    const { parts } = world.body(world.addBody({ shape }));
    expect(parts).toStrictEqual([{ shape, density: null, material: null }]);
  });

  test("keeps every option, and serves as the options of another, through JSON too", async () => {
    const world = await World.create();
    const material = { restitution: 0.5, friction: 0.25, rollingResistance: 0.125, absorbs: true };
    const options = {
      position: [1, 2],
      parts: [{ shape: plank }, { shape: ell, density: 4, material: { friction: 2 } }],
      velocity: [3, 4],
      angle: 0.5,
      spin: 6,
      density: 2,
      kind: 7,
      material,
      filter: { layers: 8, mask: 9 },
      user: 2n ** 60n,
      gravityScale: 1.5,
      drag: 0.75,
      reportContacts: true,
    } satisfies BodyOptions;
    const body = world.body(world.addBody(options));
    expect(body).toMatchObject({ ...options, mass: 8 * 2 + 3 * 4, asleep: false });

    const twins = [body, JSON.parse(JSON.stringify(body)) as BodyOptions].map((like) =>
      world.addBody(like),
    );
    expect(world.bodies()).toEqual([body.id, ...twins].map((id) => ({ ...body, id })));
    expect(world.body(world.addBody({ shape: plank, lockRotation: true })).lockRotation).toBe(true);
  });

  test("reads as a circle of its area, and a circle as a body with one part", async () => {
    const world = await World.create();
    const [body, ball] = [
      world.addBody({ shape: plank }),
      world.add({ position: [9, 9], radius: 2 }),
    ];
    expect(world.circle(body).position).toEqual([2, 1]);
    expect(world.circle(body).radius).toBeCloseTo(Math.sqrt(8 / Math.PI));
    expect(world.body(ball).parts).toMatchObject([
      { shape: { type: "disc", center: [0, 0], radius: 2 } },
    ]);
    expect([body, ball].map(isCircle)).toEqual([true, true]);
    expect([body, ball].map((id) => world.isCircle(id))).toEqual([false, true]);
    expect([world.bodyCount, world.circleCount, world.awakeCount]).toEqual([1, 1, 2]);
  });

  test("gains and loses parts under one id", async () => {
    const world = await World.create();
    const id = world.add({ position: [5, 5] });
    world.addPart(id, { shape: plank, density: 2 });
    expect([world.isCircle(id), world.bodyCount, world.circleCount]).toEqual([false, 1, 0]);
    expect(world.body(id).mass).toBeCloseTo(Math.PI + 16);
    world.removePart(id, 0);
    expect(world.body(id)).toMatchObject({
      position: [5, 5],
      center: [7, 6],
      mass: 16,
      parts: [{ shape: plank }],
    });
  });

  test("is sped and spun by a force at a point", async () => {
    const world = await World.create({ hz: 100 });
    const id = world.addBody({ shape: plank, density: 3 });
    world.addForceAt(id, [0, 2400], [4, 1]);
    world.step();
    expectNear(world.body(id).velocity, [0, 2400 / 24 / 100]);
    expect(world.body(id).spin).toBeCloseTo((2 * 2400) / 40 / 100, 3);
  });

  test("takes the calls of a circle, and is in queries and events", async () => {
    const world = await box();
    const id = world.addBody({ shape: plank });
    world.setPosition(id, [50, 10]);
    world.push(id, [0, -80]);
    expect(world.body(id)).toMatchObject({ center: [52, 11], velocity: [0, -10] });
    expect(world.find([53.9, 11.9])).toEqual([id]);
    expectNear(world.cast({ from: [50.5, 50], to: [50.5, 0] })?.point, [50.5, 12]);
    while (world.events().impacts.length === 0 && world.stepCount < 60) world.step();
    expect(world.events().impacts[0]).toMatchObject({ circle: id, other: "bottom" });
    world.remove(id);
    expect([world.contains(id), world.isCircle(id), world.bodyCount]).toEqual([false, false, 0]);
  });
});

test("the arrays of bodies agree with each body, leave out circles, and are filled again", async () => {
  const world = await box();
  for (let kind = 0; kind < 5; kind++) {
    world.addBody({ position: [10 + 15 * kind, 50], shape: ell, spin: kind, kind });
    world.add({ position: [10 + 15 * kind, 80] });
  }
  const [ids, kinds] = [new Float64Array(5), new Int32Array(5)];
  const [positions, angles] = [new Float32Array(10), new Float32Array(5)];
  run(world, 10);
  expect(world.bodyIds(ids)).toBe(ids);
  expect(world.bodyPositions(positions)).toBe(positions);
  expect(world.bodyAngles(angles)).toBe(angles);
  expect(world.bodyKinds(kinds)).toBe(kinds);

  const bodies = [...world.bodyIds()].map((id) => world.body(id));
  expect([...ids]).toEqual(bodies.map(({ id }) => id));
  expect([...positions]).toEqual(bodies.flatMap(({ position }) => position));
  expect([...angles]).toEqual(bodies.map(({ angle }) => angle));
  expect([...kinds]).toEqual(bodies.map(({ kind }) => kind));
  expect([...kinds].sort()).toEqual([0, 1, 2, 3, 4]);
  expect(world.ids()).toHaveLength(5);
});

describe("a pair rule", () => {
  /** Two planks of kind 0 that meet end to end at [0, 1]. */
  async function headOn() {
    const world = await World.create();
    world.addBody({ position: [-6, 0], velocity: [10, 0], shape: plank });
    world.addBody({ position: [2, 0], velocity: [-10, 0], shape: plank });
    return world;
  }

  test("may read the parts of two bodies, and replace them with one that has both", async () => {
    const world = await headOn();
    world.setPairRule((a, b) => ({
      replacement: { parts: [a, b].flatMap(({ id }) => world.body(id).parts), kind: 7 },
    }));
    while (world.events().merges.length === 0 && world.stepCount < 60) world.step();
    expect(world.bodies()).toMatchObject([
      { kind: 7, mass: 16, parts: [{ shape: plank }, { shape: plank }] },
    ]);
    expect(world.events().merges[0]?.child?.id).toBe(world.bodies()[0]?.id);
  });

  test("whose body the engine refuses is told where the fault is", async () => {
    const world = await headOn();
    world.setPairRule(() => ({ replacement: { shape: bowTie } }));
    while (world.events().refusals.length === 0 && world.stepCount < 60) world.step();
    expect(world.events().refusals[0]?.error.field).toMatch(/^shape\.points\[[02]\]$/);
    expect(world.bodyCount).toBe(2);
  });

  test("of tiers with parts gives the same bits in the engine and through a function", async () => {
    const tiers = mergeByTiers({ radii: [1], parts: [[], [{ shape: ell }]] });
    const [direct, wrapped] = [await headOn(), await headOn()];
    direct.setPairRule(tiers);
    wrapped.setPairRule((a, b) => tiers(a, b));
    for (const world of [direct, wrapped]) run(world, 60);
    expect(direct.bodies()).toMatchObject([{ kind: 1, parts: [{ shape: ell }] }]);
    expectNear(direct.bodies()[0]?.center, [0, 1], 0.01);
    expect(wrapped.hash()).toBe(direct.hash());
  });

  test("of tiers with a bad part is refused, with the tier and the part", async () => {
    const tiers: Tiers = { radii: [1], parts: [[], [{ shape: plank }, { shape: bowTie }]] };
    const world = await headOn();
    expect(refusalOf(() => world.setPairRule(mergeByTiers(tiers))).field).toMatch(
      /^parts\[1\]\[1\]\.shape\.points/,
    );
  });
});

describe("bad input leaves the world as it was", () => {
  const chain = { ...ell, type: "chain" } as never;
  const tooMany = new Array<Part>(1001).fill({ shape: plank });
  type Attempt = (world: World, id: BodyId) => unknown;

  async function expectNoChange(check: Attempt) {
    const world = await box();
    const id = world.addBody({ position: [50, 50], shape: plank });
    const before = world.serialize();
    check(world, id);
    expect(world.serialize()).toEqual(before);
  }

  test("an outline that crosses itself is refused with both sides", () =>
    expectNoChange((world) => {
      const error = refusalOf(() =>
        world.addBody({ parts: [{ shape: plank }, { shape: bowTie }] }),
      );
      expect(error).toMatchObject({
        code: "bad_shape",
        field: "parts[1].shape.points[0]",
        message: "parts[1].shape.points[0] starts a side that crosses the side from points[2]",
      });
    }));

  // prettier-ignore
  test.each<[string, string, Attempt]>([
    ["bad_shape", "shape", (world) => world.addBody({})],
    ["bad_shape", "shape", (world) => world.addBody({ shape: chain })],
    ["conflict", "shape", (world) => world.addBody({ shape: plank, parts: [{ shape: ell }] })],
    ["bad_shape", "parts", (world) => world.addBody({ parts: tooMany })],
    ["bad_shape", "shape.points", (world) => world.addBody({ shape: { type: "polygon", points: [[0, 0], [1, 1], [2, 2]] } })],
    ["not_finite", "shape.points[1]", (world) => world.addBody({ shape: { type: "polygon", points: [[0, 0], [NaN, 1], [2, 0]] } })],
    ["bad_shape", "shape.radius", (world) => world.addBody({ shape: { type: "segment", from: [0, 0], to: [1, 0] } })],
    ["not_positive", "density", (world, id) => world.addPart(id, { shape: ell, density: 0 })],
    ["conflict", "index", (world, id) => world.removePart(id, 0)],
    ["out_of_range", "index", (world, id) => world.removePart(id, -1)],
    ["not_finite", "point", (world, id) => world.addForceAt(id, [1, 0], [Infinity, 0])],
  ])("refusal %#: %s in %s", (code, field, attempt) =>
    expectNoChange((world, id) => {
      expect(refusalOf(() => attempt(world, id))).toMatchObject({ code, field });
    }));

  // prettier-ignore
  test.each<[string, Attempt]>([
    ['options has no "radius"', (world) => world.addBody({ shape: plank, radius: 1 } as never)],
    ["options.parts[0].shape must be an object", (world) => world.addBody({ parts: [{}] } as never)],
    ['part has no "type"', (world, id) => world.addPart(id, plank as never)],
    ["index must be a 32-bit integer, not 0.5", (world, id) => world.removePart(id, 0.5)],
    ["point must be [x, y]", (world, id) => world.addForceAt(id, [1, 0], undefined as never)],
    ["id must be the id of a body", (world) => world.body("left" as never)],
  ])("a TypeError: %s", (message, attempt) =>
    expectNoChange((world, id) => {
      expect(() => attempt(world, id)).toThrow(TypeError);
      expect(() => attempt(world, id)).toThrow(message);
    }));
});

test("a scene's bodies have their names, which follow its actions and a rollback", async () => {
  const world = await World.fromScene(JSON.parse(readFileSync(sceneWithBodies, "utf8")) as object);
  const names = () => world.bodies().flatMap(({ id }) => world.nameOf(id) ?? []);
  expect(names()).toEqual(["crate", "cup", "hammer"]);
  run(world, 100);
  const snapshot = world.save();
  run(world, 100);
  expect(names()).toEqual(["crate", "hammer", "dart"]);
  expect(world.named("cup")).toBeNull();

  world.restore(snapshot);
  expect(names()).toEqual(["crate", "cup", "hammer", "dart"]);
  expect(world.named("cup")).toBe(world.bodies()[1]?.id);
});

// Each call reaches the engine, and each value comes back. The physics has its own tests in C++.
import {
  allLayers,
  isCircle,
  isJoint,
  isLink,
  isObstacle,
  meets,
  mergeByTiers,
  type Shape,
  type Steering,
  where,
  World,
} from "cairn2d";
import { describe, expect, test } from "vitest";
import { box, expectNear, field, fill, run } from "./support/worlds.js";

describe("a world", () => {
  test("drops a ball along its parabola", async () => {
    const world = await World.create({ gravity: [0, -10], hz: 100 });
    const ball = world.add({ position: [0, 0], velocity: [3, 0] });
    run(world, 100);
    expectNear(world.circle(ball).position, [3, -5], 1e-3);
    expect([world.stepCount, world.stepDuration]).toEqual([100, Math.fround(0.01)]);
  });

  test("brings a ball to an exact rest on the floor", async () => {
    const world = await box();
    const ball = world.add({ position: [50, 80], radius: 4 });
    expect([world.circleCount, world.awakeCount, world.atRest]).toEqual([1, 1, false]);
    run(world, 300);
    expect(world.circle(ball)).toMatchObject({ velocity: [0, 0], asleep: true });
    expectNear(world.circle(ball).position, [50, 4], 0.02);
    expect([world.circleCount, world.awakeCount, world.atRest]).toEqual([1, 0, true]);
  });

  test("takes new gravity and bounds", async () => {
    const world = await World.create();
    expect([world.gravity, world.bounds]).toEqual([[0, 0], null]);
    world.setGravity([0, -250]);
    world.setBounds(null, { bottom: "open" });
    world.setBounds(field);
    expect([world.gravity, world.bounds]).toEqual([[0, -250], field]);
    expect(world.walls).toMatchObject({ bottom: "open", top: "bounce" });
    const ball = world.add({ position: [50, 10] });
    run(world, 60);
    expectNear(world.circle(ball).position, [50, 10 - 125], 0.01);
  });

  test("times its stages when asked", async () => {
    const world = await box({ profile: true });
    fill(world, 200);
    run(world, 30);
    const { stages, steps } = world.profile();
    expect(steps).toBe(30);
    expect(stages.find(({ name }) => name === "solve")?.seconds).toBeGreaterThan(0);
  });

  test("tells the four types of id apart, and never reuses one", async () => {
    const world = await World.create();
    const circle = world.add({});
    const obstacle = world.addObstacle({ shape: { type: "disc", center: [9, 9], radius: 1 } });
    const link = world.addLink({ a: circle, b: [0, 5] });
    const joint = world.addJoint({ a: circle, point: [0, 0] });
    const ids = [circle, obstacle, link, joint];
    expect([
      ids.filter(isCircle),
      ids.filter(isObstacle),
      ids.filter(isLink),
      [0, ...ids].filter(isJoint),
    ]).toEqual([[circle], [obstacle], [link], [joint]]);
    for (const id of [joint, link, obstacle, circle]) {
      expect(world.contains(id)).toBe(true);
      world.remove(id);
      expect(world.contains(id)).toBe(false);
    }
    expect(world.add({})).not.toBe(circle);
  });
});

describe("a circle", () => {
  const options = {
    position: [1, 2],
    radius: 3,
    velocity: [4, 5],
    angle: 0.5,
    spin: 1,
    density: 7,
    kind: -8,
    material: { restitution: 0.25, friction: 0.5, rollingResistance: 0.125, absorbs: true },
    filter: { layers: 2 ** 31, mask: 6 },
    user: 2n ** 64n - 1n,
    gravityScale: -2,
    drag: 9,
    lockRotation: false,
    reportContacts: true,
  } as const;

  test("reads back as it was added, and serves as options for another", async () => {
    const world = await World.create();
    const id = world.add(options);
    expect(world.circle(id)).toMatchObject({ ...options, id, asleep: false });
    expect(world.circle(id).mass).toBeCloseTo(7 * Math.PI * 9, 3);
    world.add(world.circle(id));
    expect(world.circles()).toMatchObject([options, options]);
  });

  test("has the engine's default for whatever is left out", async () => {
    const world = await World.create({ material: { friction: 0.75 } });
    expect(
      world.circle(world.add({ radius: undefined, filter: { layers: 1 << 31 } })),
    ).toMatchObject({
      radius: 1,
      gravityScale: 1,
      material: { friction: 0.75, restitution: Math.fround(0.1) },
      filter: { layers: 2 ** 31, mask: allLayers },
    });
  });

  test("takes each change", async () => {
    const world = await World.create();
    const id = world.add({});
    world.setPosition(id, options.position);
    world.setRadius(id, options.radius);
    world.setVelocity(id, options.velocity);
    world.setAngle(id, options.angle);
    world.setSpin(id, options.spin);
    world.setFilter(id, options.filter);
    world.setUser(id, options.user);
    world.setGravityScale(id, options.gravityScale);
    world.setDrag(id, options.drag);
    world.setReportContacts(id, true);
    expect(world.circle(id)).toMatchObject({ ...options, density: 1, kind: 0, material: {} });
    world.setLockRotation(id, true);
    expect(world.circle(id)).toMatchObject({ lockRotation: true, spin: 0 });
  });

  test("answers impulses, forces and blasts as its mass says", async () => {
    const world = await World.create({ hz: 50 });
    const unitMass = (y: number) => world.add({ position: [0, y], density: 1 / Math.PI });
    const [pushed, struck, forced, blasted] = [
      unitMass(0),
      unitMass(10),
      unitMass(20),
      unitMass(99),
    ];
    world.push(pushed, [2, 0]);
    world.push(struck, [2, 0], [0, 9]);
    world.addForce(forced, [100, 0], 50);
    world.blast({ center: [-6, 99], radius: 10, impulse: 4 });
    world.step();
    for (const { velocity } of world.circles()) expectNear(velocity, [2, 0]);
    const spins = [pushed, struck, forced, blasted].map((id) => world.circle(id).spin);
    expect(spins).toEqual([0, expect.closeTo(4, 4), expect.closeTo(2, 4), 0]);
  });

  test("meets another only if each is in the other's mask", async () => {
    await World.create();
    expect([meets({}, {}), meets({ layers: 2 }, { mask: ~2 })]).toEqual([true, false]);
  });
});

describe("an obstacle", () => {
  const points = [
    [0, 0],
    [4, 0],
    [0, 3],
  ] as const;

  test.each<Shape>([
    { type: "box", min: [1, 2], max: [3, 4] },
    { type: "segment", from: [1, 2], to: [3, 4], radius: 0.5 },
    { type: "disc", center: [1, 2], radius: 3 },
    { type: "polygon", points },
    { type: "chain", points, radius: 0.5, loop: true },
  ])("that is a $type reads back as it was added", async (shape) => {
    const world = await World.create();
    const options = { shape, velocity: [5, 6], spin: 7, pivot: [8, 9], user: 10n } as const;
    const id = world.addObstacle(options);
    expect(world.obstacles()).toMatchObject([{ ...options, id, oneWay: null, sensor: false }]);
    world.setUser(id, 11);
    world.setFilter(id, { layers: 4, mask: 5 });
    expect(world.obstacle(id)).toMatchObject({ user: 11n, filter: { layers: 4, mask: 5 } });
  });

  test("is driven, or moved to a pose", async () => {
    const world = await World.create();
    const id = world.addObstacle({ shape: { type: "segment", from: [-1, 0], to: [1, 0] } });
    world.drive(id, [6, 0], 0.5);
    run(world, 60);
    expectNear(world.obstacle(id).position, [6, 0]);
    expect(world.obstacle(id).angle).toBeCloseTo(0.5, 4);
    world.moveTo(id, [7, 1], Math.PI / 2);
    run(world, 2);
    expectNear(where(world.obstacle(id), [1, 0]), [7, 2]);
    world.moveTo(id, [8, 1]);
    run(world, 2);
    expectNear(where(world.obstacle(id), [1, 0]), [8, 2]);
  });

  test("that is one-way holds a ball until it drops through", async () => {
    const world = await box();
    world.addObstacle({ shape: { type: "segment", from: [0, 50], to: [100, 50] }, oneWay: [0, 1] });
    const ball = world.add({ position: [50, 60], radius: 4 });
    run(world, 120);
    expectNear(world.circle(ball).position, [50, 54], 0.1);
    world.dropThrough(ball);
    run(world, 120);
    expectNear(world.circle(ball).position, [50, 4], 0.1);
  });
});

test("a link bears its circle's weight at its length", async () => {
  const world = await World.create({ gravity: [0, -10] });
  const a = world.add({ position: [0, -5] });
  const id = world.addLink({ type: "rope", a, b: [0, 0] });
  world.setLength(id, 6);
  world.setUser(id, 3);
  run(world, 300);
  expect(world.links()).toMatchObject([{ id, type: "rope", a, b: [0, 0], length: 6, user: 3n }]);
  expectNear(world.circle(a).position, [0, -6], 0.05);
  expect(world.link(id).tension / (10 * Math.PI)).toBeCloseTo(1, 1);
});

describe("events", () => {
  test("tell of a fall through a sensor, the landing and the rest", async () => {
    const world = await box({ material: { restitution: 0 } });
    const shape = { type: "box", min: [0, 20], max: [100, 22] } as const;
    const sensor = world.addObstacle({ shape, sensor: true });
    const circle = world.add({ position: [50, 54], radius: 4, reportContacts: true });
    const log: [string, unknown][] = [];
    run(world, 120, () => {
      const lists = Object.entries(world.events()) as [string, unknown[]][];
      log.push(
        ...lists.flatMap(([name, list]) => list.map((item): [string, unknown] => [name, item])),
      );
    });
    const speed: unknown = expect.closeTo(Math.sqrt(2 * 250 * 50), 0);
    expect(log).toMatchObject([
      ["entered", { sensor, circle }],
      ["left", { sensor, circle }],
      ["impacts", { circle, other: "bottom", speed, normal: [expect.closeTo(0), 1] }],
      ["began", { circle, other: "bottom" }],
      ["slept", circle],
    ]);

    const [contact] = world.contacts(circle);
    const weight = 250 * world.circle(circle).mass;
    expectNear(contact?.force, [0, weight], 0.01 * weight);

    world.setPosition(circle, [50, 90]);
    world.step();
    expect(world.events()).toMatchObject({ woke: [circle], ended: [{ circle, other: "bottom" }] });
  });
});

test("queries find circles, obstacles and walls, by layer", async () => {
  const world = await box();
  const ball = world.add({ position: [30, 50], radius: 5, filter: { layers: 2 } });
  const peg = world.addObstacle({ shape: { type: "disc", center: [60, 50], radius: 5 } });
  expect(world.find([31, 51])).toEqual([ball]);
  expect(world.find({ type: "box", ...field })).toEqual([ball, peg]);
  expect(world.find({ type: "disc", center: [45, 50], radius: 11 }, { mask: 1 })).toEqual([peg]);

  const ray = { from: [10, 50], to: [110, 50] } as const;
  expect(world.cast(ray)).toMatchObject({ other: ball, fraction: expect.closeTo(0.15) as number });
  expectNear(world.cast({ ...ray, radius: 2 }, { ignore: ball })?.position, [53, 50]);
  expect(world.cast(ray, { mask: 0 })?.other).toBe("right");
  expect(world.cast(ray, { mask: 0, walls: false })).toBeNull();
});

test("a preview is the path that the shot then takes", async () => {
  const world = await box();
  const tiers = mergeByTiers({ radii: [4, 6] });
  world.setPairRule((a, b) => tiers(a, b));
  const target = world.add({ position: [50, 4], radius: 4 });
  const shot = { position: [50, 54], radius: 4 } as const;
  const before = world.hash();
  const { path, merges } = world.preview(shot, { hits: 1 });
  const launched = world.preview({ circle: target, velocity: [600, 0] }, { steps: 10 });
  expect(world.hash()).toBe(before);
  expect(launched.impacts.map(({ impact }) => impact.other)).toContain("right");

  const ball = world.add(shot);
  for (const point of path.slice(0, -1)) {
    expect(world.circle(ball).position).toEqual(point);
    world.step();
  }
  expect(merges).toEqual([{ step: world.stepCount, merge: world.events().merges[0] }]);
});

test("a character walks, jumps and is rolled back", async () => {
  const world = await box();
  const hero = world.addMover({ position: [10, 4], radius: 4 });
  const play = (steps: number, steering: Steering) => {
    for (let step = 0; step < steps; step++) {
      world.steer(hero, steering);
      world.step();
    }
    return world.circle(hero.circle).position;
  };
  expectNear(play(60, { speed: 30 }), [40, 4], 0.1);
  expect(world.ground(hero)).toMatchObject({ other: "bottom" });

  const [snapshot, saved] = [world.save(), { ...hero }];
  const leap = () => [play(1, { jump: 100 }), play(23, {})];
  const first = leap();
  expectNear(first[1], [40, 4 + 100 ** 2 / (2 * 250)], 0.1);
  expect(world.ground(hero)).toBeNull();
  world.restore(snapshot);
  Object.assign(hero, saved);
  expect(leap()).toEqual(first);
});

describe("the typed arrays", () => {
  test("hold every circle, in one order", async () => {
    const world = await box();
    fill(world, 50);
    run(world, 30);
    const [ids, positions] = [world.ids(), world.positions()];
    const circles = [...ids].map((id) => world.circle(id));
    expect(new Set(ids).size).toBe(50);
    expect([...positions]).toEqual(circles.flatMap(({ position }) => position));
    expect([...world.radii()]).toEqual(circles.map(({ radius }) => radius));
    expect([...world.angles()]).toEqual(circles.map(({ angle }) => angle));
    expect([...world.kinds()]).toEqual(circles.map(({ kind }) => kind));
  });

  test("use the caller's array when it is long enough", async () => {
    const world = await box();
    world.add({ position: [10, 20] });
    const room = new Float32Array([7, 7, 7, 7]);
    expect([...world.positions(room.subarray(1))]).toEqual([10, 20]);
    expect([...room]).toEqual([7, 10, 20, 7]);
    expect([...world.positions(new Float32Array(1))]).toEqual([10, 20]);
    expect(() => world.positions(new Float64Array(2) as never)).toThrow("Float32Array");
  });

  test.each(["ids", "positions", "radii", "angles", "kinds"] as const)(
    "keep their room when %s has fewer for a while",
    async (column) => {
      const world = await box();
      fill(world, 10);
      let array = world[column]();
      const { buffer } = array;
      for (const count of [3, 0, 7, 10]) {
        for (const id of world.ids()) world.remove(id);
        fill(world, count);
        array = world[column](array as never);
        expect(array).toEqual(world[column]());
        expect(array.buffer).toBe(buffer);
      }
    },
  );

  test("never grow into a part of a buffer that was not given", async () => {
    const world = await box();
    world.add({ radius: 2 });
    const shared = new Float32Array([7, 7, 7]);
    const radii = world.radii(shared.subarray(0, 2));
    fill(world, 2);
    expect([...world.radii(radii)]).toEqual([2, 2, 2]);
    expect([...shared]).toEqual([2, 7, 7]);
  });
});

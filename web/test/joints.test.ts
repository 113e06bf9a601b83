// Each call on a joint reaches the engine, and each value comes back.
import {
  type BodyId,
  type Joint,
  type JointId,
  type JointOptions,
  type Vec2,
  where,
  World,
} from "cairn2d";
import { describe, expect, test } from "vitest";
import { plank } from "./support/shapes.js";
import { expectNear, refusalOf, run } from "./support/worlds.js";

const g = 10;
const [mass, weight] = [8, 8 * g];
/** The middle of the plank's left end, and how far its centre is from there. */
const [end, arm]: [Vec2, number] = [[0, 1], 2];
const inertia = (mass * (4 ** 2 + 2 ** 2)) / 12;

/** A level plank that is joined to the world by its left end. */
async function joined(options: Partial<JointOptions> = {}, gravity = g) {
  const world = await World.create({ gravity: [0, -gravity] });
  const a = world.addBody({ shape: plank });
  return { world, a, id: world.addJoint({ a, point: end, ...options }) };
}

function expectShare(actual: number, expected: number, share = 0.01): void {
  expect(Math.abs(actual / expected - 1), `${actual} for ${expected}`).toBeLessThan(share);
}

describe("a joint's state", () => {
  test("has the defaults of the C++ header", async () => {
    const { world, a, id } = await joined();
    expect(world.joint(id)).toEqual({
      ...{ id, type: "hinge", a, b: null, point: end, bPoint: end, axis: [1, 0] },
      ...{ limits: null, motor: null, spring: null, breakForce: null, breakTorque: null },
      ...{ collide: false, user: 0n, angle: 0, travel: 0, force: [0, 0], torque: 0, jammed: false },
    });
    world.setMotor(id, {});
    world.setSpring(id, {});
    expect(world.joint(id)).toMatchObject({
      motor: { speed: 0, strength: null },
      spring: { frequency: 2, damping: Math.fround(0.3) },
    });
  });

  const settings = {
    limits: { low: -1, high: 2 },
    motor: { speed: 3, strength: 4 },
    spring: { frequency: 5, damping: 0.5 },
    breakForce: 600,
    breakTorque: 700,
    collide: true,
    user: 2n ** 63n,
  };

  test("has every option that it was given, and an axis of unit length", async () => {
    const { world, a, id: oldest } = await joined();
    const b = world.add({ position: [9, 9] });
    const options = { type: "wheel", a, b, point: [3, 1], ...settings } as const;
    const id = world.addJoint({ ...options, axis: [0, 5] });
    expect(world.joints()).toMatchObject([{ id: oldest }, { id, ...options, axis: [0, 1] }]);
  });

  test("follows each change, and null takes a setting away", async () => {
    const { world, id } = await joined();
    const bare = world.joint(id);
    world.setLimits(id, settings.limits);
    world.setMotor(id, settings.motor);
    world.setSpring(id, settings.spring);
    world.setBreak(id, settings.breakForce, settings.breakTorque);
    world.setCollide(id, true);
    world.setUser(id, settings.user);
    expect(world.joint(id)).toEqual({ ...bare, ...settings });

    world.setLimits(id, null);
    world.setMotor(id, null);
    world.setSpring(id, null);
    world.setBreak(id, null);
    expect(world.joint(id)).toEqual({ ...bare, collide: true, user: settings.user });
  });
});

test("a weld bears a plank's weight and its moment, also asleep", async () => {
  const { world, a, id } = await joined({ type: "weld" });
  run(world, 120);
  expect(world.atRest).toBe(true);
  expect(world.body(a).angle).toBeCloseTo(0, 3);
  expectNear(world.joint(id).force, [0, weight], 0.01 * weight);
  expectShare(world.joint(id).torque, weight * arm);
});

describe("a hinge", () => {
  test("lets a plank swing down with the energy that it loses in height", async () => {
    const { world, a } = await joined();
    let fastest = 0;
    run(world, 90, () => {
      expectNear(where(world.body(a), end), end, 0.005);
      fastest = Math.max(fastest, -world.body(a).spin);
    });
    expectShare(0.5 * (inertia + mass * arm ** 2) * fastest ** 2, weight * arm, 0.02);
  });

  test("stops at its limit, which then bears the moment", async () => {
    const { world, id } = await joined({ limits: { low: -Math.PI / 3, high: 0 } });
    run(world, 240);
    expect(world.joint(id).angle).toBeCloseTo(-Math.PI / 3, 2);
    expectShare(world.joint(id).torque, weight * arm * Math.cos(Math.PI / 3), 0.02);
  });

  test("counts the whole turns that its motor makes", async () => {
    const { world, id } = await joined({ motor: { speed: 4 } });
    run(world, 180);
    expectShare(world.joint(id).angle, 4 * 3);
  });

  test("with a weak motor gains spin at its strength over the inertia about the point", async () => {
    const { world, a } = await joined({ motor: { speed: 100, strength: 20 } }, 0);
    run(world, 60);
    expectShare(world.body(a).spin, 20 / (inertia + mass * arm ** 2));
  });

  test("is jammed if a weld keeps its motor from turning", async () => {
    const { world, a, id } = await joined({ motor: { speed: 1 } });
    world.addJoint({ type: "weld", a, point: [4, 1] });
    run(world, 60);
    expect(world.joint(id).jammed).toBe(true);
  });
});

test("a slider lets a plank down a slope at g times its sine, with no turn", async () => {
  const { world, a, id } = await joined({ type: "slider", axis: [4, -3] });
  run(world, 60);
  expectShare(world.joint(id).travel, 0.5 * g * (3 / 5), 0.02);
  expect(world.body(a).angle).toBeCloseTo(0, 3);
});

test("a wheel sags on its spring by g over the square of the angular frequency", async () => {
  const spring = { frequency: 1, damping: 1 };
  const motor = { speed: 2 };
  const { world, a, id } = await joined({
    type: "wheel",
    point: [2, 1],
    axis: [0, 1],
    spring,
    motor,
  });
  run(world, 180);
  expectShare(world.joint(id).travel, -g / (2 * Math.PI) ** 2, 0.02);
  expectShare(world.body(a).spin, 2);
});

describe("a grab", () => {
  test("brings its point to the target, and lets go when it is removed", async () => {
    const { world, a, id } = await joined({ type: "grab", point: [2, 1] });
    world.moveTo(id, [5, 7]);
    expect(world.joint(id).bPoint).toEqual([5, 7]);
    run(world, 180);
    expectNear(world.joint(id).point, [5, 7], 0.05);
    world.remove(id);
    run(world, 60);
    expectShare(world.body(a).velocity[1], -g);
  });

  test("with the strength of half the weight halves the fall", async () => {
    const motor = { strength: weight / 2 };
    const { world, a, id } = await joined({ type: "grab", point: [2, 1], motor });
    world.moveTo(id, [2, 50]);
    run(world, 60);
    expectShare(world.body(a).velocity[1], -g / 2);
  });
});

test.each([
  { load: "force", limit: (share: number) => ({ breakForce: share * weight }) },
  { load: "torque", limit: (share: number) => ({ breakTorque: share * weight * arm }) },
])("a joint breaks beyond its $load, and is told of once", async ({ limit }) => {
  const brokenAt = async (share: number) => {
    const { world, id } = await joined({ type: "weld", user: 7, ...limit(share) });
    const broke: Joint[] = [];
    run(world, 60, () => broke.push(...world.events().broke));
    return { broke, id, holds: world.contains(id) };
  };
  expect(await brokenAt(1.1)).toMatchObject({ broke: [], holds: true });

  const { broke, id, holds } = await brokenAt(0.9);
  expect(holds).toBe(false);
  expect(JSON.parse(JSON.stringify(broke))).toMatchObject([{ id, type: "weld", user: 7 }]);
  expectNear(broke[0]?.force, [0, weight], 0.1 * weight);
});

test.each([
  [false, 0],
  [true, 2],
])(
  "with collide %s, a ball that slides down to its partner stops %i above it",
  async (collide, gap) => {
    const world = await World.create({ gravity: [0, -g] });
    const [a, b] = [world.add({ position: [0, 3] }), world.add({})];
    world.addJoint({ type: "weld", a: b, point: [0, 0] });
    const limits = { low: -3, high: 0 };
    world.setCollide(
      world.addJoint({ type: "slider", a, b, point: [0, 3], axis: [0, 1], limits }),
      collide,
    );
    run(world, 300);
    expectNear(world.circle(a).position, [0, gap], 0.05);
  },
);

test("removing a body removes its joints", async () => {
  const { world, a, id } = await joined();
  world.remove(a);
  expect([world.contains(id), world.joints()]).toEqual([false, []]);
  expect(refusalOf(() => world.joint(id)).code).toBe("stale_handle");
});

describe("a link that holds by points", () => {
  test("shares a plank's weight with another as their levers say", async () => {
    const world = await World.create({ gravity: [0, -g] });
    const a = world.addBody({ shape: plank });
    for (const x of [1, 4]) world.addLink({ type: "rope", a, aPoint: [x, 2], b: [x, 5] });
    run(world, 120);
    const [near, far] = world.links();
    expect(near).toMatchObject({ length: 3, bPoint: [1, 5], jammed: false });
    expectNear(far?.aPoint, [4, 2], 0.01);
    expectShare(near?.tension ?? NaN, (2 / 3) * weight);
    expectShare(far?.tension ?? NaN, (1 / 3) * weight);
  });

  test("is jammed if a weld keeps it from its length", async () => {
    const { world, a: b } = await joined({ type: "weld" });
    const a = world.add({ position: [4, 6] });
    world.addJoint({ type: "weld", a, point: [4, 6] });
    const id = world.addLink({ a, b, bPoint: [4, 2], length: 3 });
    expect(world.link(id)).toMatchObject({ aPoint: [4, 6], bPoint: [4, 2] });
    run(world, 60);
    expect(world.link(id).jammed).toBe(true);
  });
});

test("a snapshot, a file and a clone each have the joints, and the same future", async () => {
  const { world, a, id } = await joined({
    limits: { low: -2, high: 1 },
    spring: { frequency: 0.3 },
  });
  world.moveTo(world.addJoint({ type: "grab", a, point: [4, 1], motor: { strength: 9 } }), [5, 5]);
  run(world, 20);
  const [restored, read] = [await World.create(), await World.create()];
  restored.restore(world.save());
  read.deserialize(world.serialize());
  const copies = [restored, read, world.clone()];
  for (const copy of copies) expect(copy.joints()).toEqual(world.joints());

  for (const each of [world, ...copies]) {
    each.setMotor(id, { speed: 1, strength: 50 });
    run(each, 60);
  }
  for (const copy of copies) expect(copy.hash()).toBe(world.hash());
});

test("a scene's joint is found by its name, until it is removed", async () => {
  const world = await World.fromScene({
    circles: [{ name: "wheel", position: [0, 0], radius: 1 }],
    joints: [{ name: "axle", type: "hinge", a: "wheel", point: [0, 0], limits: [-1, 2] }],
  });
  const axle = world.named("axle") as JointId;
  expect(world.nameOf(axle)).toBe("axle");
  expect(world.joint(axle)).toMatchObject({
    a: world.named("wheel"),
    limits: { low: -1, high: 2 },
  });
  world.remove(axle);
  expect(world.named("axle")).toBe(null);
});

describe("bad input changes nothing", () => {
  type Misuse = (world: World, id: JointId, a: BodyId) => unknown;
  const adding =
    (options: object): Misuse =>
    (world, _, a) =>
      world.addJoint({ a, point: end, ...options });

  async function attempt(misuse: Misuse, check: (call: () => unknown) => void) {
    const { world, a, id } = await joined();
    const before = world.hash();
    check(() => misuse(world, id, a));
    expect(world.hash()).toBe(before);
  }

  test.each<[string, string, string, Misuse]>([
    [
      "a body joined to itself",
      "conflict",
      "b",
      (world, _, a) => world.addJoint({ a, b: a, point: end }),
    ],
    ["an axis of no length", "out_of_range", "axis", adding({ type: "slider", axis: [0, 0] })],
    ["a point that is not a number", "not_finite", "point", adding({ point: [NaN, 0] })],
    ["a weld with a motor", "conflict", "motor", adding({ type: "weld", motor: {} })],
    [
      "limits in the wrong order",
      "inverted_bounds",
      "limits",
      (world, id) => world.setLimits(id, { low: 1, high: 0 }),
    ],
    [
      "a negative strength",
      "out_of_range",
      "motor.strength",
      (world, id) => world.setMotor(id, { strength: -1 }),
    ],
    ["a target for a hinge", "conflict", "id", (world, id) => world.moveTo(id, [1, 1])],
  ])("%s is refused with %s, at %s", (_, code, field, misuse) =>
    attempt(misuse, (call) => expect(refusalOf(call)).toMatchObject({ code, field })),
  );

  test.each<[string, Misuse]>([
    [
      'options.type must be one of "hinge", "slider", "weld", "wheel", "grab"',
      adding({ type: "pin" }),
    ],
    ["options.a must be the id of a body", adding({ a: undefined })],
    ["options.b must be the id of a body", adding({ b: [0, 0] })],
    ["options.point must be [x, y] or {x, y}, not undefined", adding({ point: undefined })],
    ["options.limits must be an object, not an array of 2", adding({ limits: [0, 1] })],
    [
      'options.motor has no "torque"; its keys are speed, strength',
      adding({ motor: { torque: 1 } }),
    ],
    ["limits.high must be a number", (world, id) => world.setLimits(id, { low: 0 } as never)],
    ["spring must be an object, not 5", (world, id) => world.setSpring(id, 5 as never)],
    ['force must be a number, not "9"', (world, id) => world.setBreak(id, "9" as never)],
    ["collide must be true or false", (world, id) => world.setCollide(id, 1 as never)],
    ["id must be the id of a joint", (world, _, a) => world.setMotor(a as never, {})],
    ["id must be the id of a joint, not 0", (world) => world.joint(0 as never)],
    ["id must be the id of a link", (world, id) => world.setLength(id as never, 1)],
    ["the target of a grab has none", (world, id) => world.moveTo(id as never, [0, 0], 1)],
  ])("a TypeError says: %s", (message, misuse) =>
    attempt(misuse, (call) => {
      expect(call).toThrow(TypeError);
      expect(call).toThrow(message);
    }),
  );
});

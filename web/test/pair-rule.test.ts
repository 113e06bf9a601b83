import { type Circle, mergeByTiers, type PairRule, World, type WorldView } from "cairn2d";
import { expect, test } from "vitest";
import { box, expectNear, fill, refusalOf, run } from "./support/worlds.js";

/** Two circles of radius 1 that meet at the origin after half a second. */
async function headOn(rule: PairRule | null) {
  const world = await World.create({ material: { restitution: 1 } });
  const first = world.add({ position: [-6, 0], velocity: [10, 0] });
  const second = world.add({ position: [6, 0], velocity: [-10, 0] });
  world.setPairRule(rule);
  return { world, first, second };
}

test.each([
  ["bounce", -6],
  [undefined, -6],
  ["pass", 4],
] as const)("a pair that is answered %s ends with the first at %d", async (answer, x) => {
  const { world, first } = await headOn(() => answer);
  run(world, 60);
  expectNear(world.circle(first).position, [x, 0], 0.01);
});

test("a consumed pair is gone", async () => {
  const { world } = await headOn(() => "consume");
  run(world, 60);
  expect(world.circleCount).toBe(0);
});

test("a replacement takes the place of a pair, and an event tells of it", async () => {
  const { world, first, second } = await headOn((a, b) => ({
    replacement: { radius: a.radius + b.radius, kind: 7 },
  }));
  while (world.events().merges.length === 0 && world.stepCount < 60) world.step();
  const [child] = world.circles();
  expect(child).toMatchObject({ radius: 2, kind: 7 });
  expect(world.events().merges).toMatchObject([
    { first: { id: first }, second: { id: second }, child },
  ]);
});

test("a replacement that the engine refuses is reported", async () => {
  const { world, first, second } = await headOn(() => ({ replacement: { radius: 0 } }));
  while (world.events().refusals.length === 0 && world.stepCount < 60) world.step();
  expect(world.events().refusals).toMatchObject([
    { first, second, error: { code: "not_positive" } },
  ]);
});

test("tiers give the same bits in the engine and through a function", async () => {
  const tiers = mergeByTiers({ radii: [2, 3, 4, 6], last: "vanish" });
  const [direct, wrapped] = [await box(), await box()];
  direct.setPairRule(tiers);
  wrapped.setPairRule((a, b) => tiers(a, b));
  for (const world of [direct, wrapped]) {
    fill(world, 200);
    run(world, 240);
  }
  expect(direct.circleCount).toBeLessThan(150);
  expect(wrapped.hash()).toBe(direct.hash());
});

test("a rule that is refused leaves the old one", async () => {
  const { world } = await headOn(() => "consume");
  expect(refusalOf(() => world.setPairRule(mergeByTiers({ radii: [1, -1] }))).field).toBe(
    "radii[1]",
  );
  expect(() => world.setPairRule({} as never)).toThrow(TypeError);
  run(world, 60);
  expect(world.circleCount).toBe(0);
});

test("a rule that throws bounces its pair, and the step is completed first", async () => {
  const [calm, stormy] = [await box(), await box()];
  const trouble = new Error("trouble");
  calm.setPairRule(() => "bounce");
  stormy.setPairRule(() => {
    throw trouble;
  });
  fill(calm, 60);
  fill(stormy, 60);
  const caught = [];
  for (let step = 0; step < 1000; step++) {
    calm.step();
    try {
      stormy.step();
    } catch (error) {
      caught.push(error);
    }
  }
  expect(new Set(caught)).toEqual(new Set([trouble]));
  expect(stormy.hash()).toBe(calm.hash());

  stormy.setPairRule(null);
  stormy.add({ position: [50, 90] });
  run(stormy, 60);
  expect(stormy.circleCount).toBe(61);
});

test.each([
  ["merge", 'not "merge"'],
  [Promise.resolve("pass"), "not a promise"],
  [{ replacement: { radius: "2" } }, "replacement.radius must be a number"],
  [{ replacement: { parts: [{}] } }, "replacement.parts[0].shape must be an object"],
])("a senseless answer is a TypeError: %o", async (answer, message) => {
  const { world } = await headOn(() => answer as never);
  expect(() => run(world, 60)).toThrow(message);
  expect(world.circleCount).toBe(2);
});

test("a rule may read its world but not change, step, clone or dispose of it", async () => {
  const seen: Circle[] = [];
  const codes = new Set<string>();
  const { world, first } = await headOn(({ id }) => {
    seen.push(world.circle(id));
    const calls = [() => world.remove(id), () => world.setPairRule(null), () => world.step()];
    for (const call of [...calls, () => world.clone(), () => world.dispose()]) {
      codes.add(refusalOf(call).code);
    }
    return "consume";
  });
  run(world, 60);
  expect(seen).toMatchObject([{ id: first }]);
  expect([...codes]).toEqual(["inside_step"]);
  expect(world.circleCount).toBe(0);
});

test("a rule can make every call that the type WorldView has", async () => {
  const refused: string[] = [];
  const { world, first } = await headOn(() => {
    for (const [name, args] of Object.entries(calls)) {
      try {
        const member: unknown = Reflect.get(world, name);
        if (typeof member === "function") Reflect.apply(member, world, args);
      } catch {
        refused.push(name);
      }
    }
    return "consume";
  });
  const peg = world.addObstacle({ shape: { type: "disc", center: [0, 50], radius: 1 } });
  const rope = world.addLink({ type: "rope", a: first, b: [0, 0], length: 99 });
  const rail = world.addJoint({
    type: "slider",
    a: world.add({ position: [0, -50] }),
    point: [0, -50],
  });
  // prettier-ignore
  const calls: Record<Exclude<keyof WorldView, "native" | "jumps">, unknown[]> = {
    contains: [first], circle: [first], obstacle: [peg], link: [rope], nameOf: [first], named: ["a"],
    events: [], circles: [], obstacles: [], links: [], ids: [], positions: [], radii: [], angles: [],
    kinds: [], circleCount: [], awakeCount: [], atRest: [], stepCount: [], stepDuration: [],
    gravity: [], bounds: [], walls: [], hash: [], profile: [], body: [first], isCircle: [first],
    bodies: [], bodyIds: [], bodyPositions: [], bodyAngles: [], bodyKinds: [], bodyCount: [],
    joint: [rail], joints: [], yDown: [], velocities: [], bodyVelocities: [], options: [],
  };
  run(world, 60);
  expect(world.contains(first)).toBe(false);
  expect(refused).toEqual([]);
});

test("a step from inside a rule fails the step that asked", async () => {
  const { world } = await headOn(() => {
    world.step();
    return undefined;
  });
  expect(() => run(world, 60)).toThrow("world cannot be stepped from inside a pair rule");
});

test("a rule may step another world, and grow the memory that both are in", async () => {
  const { world: inner } = await headOn(() => "pass");
  const outer = inner.clone();
  outer.setPairRule(() => {
    run(inner, 60);
    for (let i = 0; i < 20_000; i++) inner.add({ position: [3 * i, 9] });
    return { replacement: { kind: 5 } };
  });
  run(outer, 60);
  expect(outer.circles()).toMatchObject([{ kind: 5 }]);
  expect(inner.circleCount).toBe(20_002);
});

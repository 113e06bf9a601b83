// Reading things back and changing them, and materials that name only some of their keys.
import { expect, test } from "vitest";
import { type Box, mergeByTiers, World } from "cairn2d";

const slab: Box = { type: "box", min: [-9, -1], max: [9, 0] };
const rubber = { restitution: 0.75, friction: 1, rollingResistance: 0.5, absorbs: false };

async function withOneOfEach() {
  const world = await World.create({ gravity: [0, -10], material: rubber });
  const floor = world.addObstacle({ shape: slab, angle: 0.01, field: null });
  const ball = world.add({ position: [-5, 2], filter: { layers: 4, mask: 7 } });
  const crate = world.addBody({ position: [0, 5], shape: slab });
  const rope = world.addLink({ type: "rope", a: ball, b: [-5, 9] });
  for (let step = 0; step < 9; step++) world.step();
  return { world, floor, ball, crate, rope };
}

test("a change to nothing, or to what was read, changes nothing", async () => {
  const { world, floor, ball, crate, rope } = await withOneOfEach();
  const hash = world.hash();
  world.change(world.options);
  world.change(floor, {});
  world.change(floor, world.obstacle(floor));
  world.change(ball, world.circle(ball));
  world.change(crate, world.body(crate));
  world.change(rope, world.link(rope));
  expect(world.hash()).toBe(hash);
});

test("a change leaves the keys that it does not name", async () => {
  const { world, floor, ball, crate, rope } = await withOneOfEach();
  const before = world.circle(ball);
  world.change(ball, { kind: 3, material: { friction: 0 }, filter: { mask: 1 } });
  expect(world.circle(ball)).toEqual({
    ...before,
    kind: 3,
    material: { ...rubber, friction: 0 },
    filter: { layers: 4, mask: 1 },
  });

  world.change(crate, { shape: { type: "box", min: [0, 0], max: [1, 2] }, density: 3 });
  expect(world.body(crate).mass).toBe(6);
  world.change(rope, { b: { x: 1, y: 2 } });
  expect(world.link(rope)).toMatchObject({ type: "rope", b: [1, 2], length: 7 });
  world.change(floor, { field: { drag: 2 } });
  world.change(floor, { field: { wind: [1, 0] } });
  expect(world.obstacle(floor)).toMatchObject({ sensor: true, field: { drag: 2, wind: [1, 0] } });
  world.change({ hz: 144, walls: { top: "open" } });
  expect(world.options).toMatchObject({ hz: 144, gravity: [0, -10], material: rubber });
});

test("a change that is refused names its key, and changes nothing", async () => {
  const { world, ball, crate } = await withOneOfEach();
  const hash = world.hash();
  expect(() => world.change(ball, { kind: 1, drag: -1 })).toThrow("drag must be");
  expect(() => world.change(crate, { radius: 2 })).toThrow('has no "radius"');
  expect(() => world.change({ hz: 1 })).toThrow("hz must be");
  expect(world.hash()).toBe(hash);
});

test("what is read from an obstacle or a link adds another like it", async () => {
  const { world, floor, rope } = await withOneOfEach();
  world.place(floor, [3, 4], 1);
  const twin = world.addObstacle(world.obstacle(floor));
  expect({ ...world.obstacle(twin), id: floor }).toEqual(world.obstacle(floor));
  expect(world.link(world.addLink(world.link(rope))).b).toEqual([-5, 9]);
});

test("a material takes what it leaves out from the world's, and a part's from its body's", async () => {
  const world = await World.create({ material: rubber });
  const material = { friction: 0 };
  const wanted = { ...rubber, ...material };
  expect(world.obstacle(world.addObstacle({ shape: slab, material })).material).toEqual(wanted);
  const parts = [{ shape: slab, material: { absorbs: true } }];
  const body = world.addBody({ position: [0, 50], material, parts });
  expect(world.body(body).parts[0]?.material).toEqual({ ...wanted, absorbs: true });

  expect(world.circle(world.add({ position: [0, 9], material })).material).toEqual(wanted);
  world.add({ position: [2, 9] });
  world.setPairRule(() => ({ replacement: { position: [0, 9], material } }));
  world.step();
  expect(world.circles().map((circle) => circle.material)).toEqual([wanted]);
});

test("a rule is asked only about the pairs that it cares about", async () => {
  const world = await World.create();
  [0, 1, 1].forEach((kind, index) => world.add({ position: [2 * index, 0], kind, user: index }));
  const merge = mergeByTiers({ radii: [0.5, 1], last: "wrap", keepUser: true });
  const asked: number[] = [];
  world.setPairRule((a, b) => (asked.push(a.kind, b.kind), merge(a, b)), { sameKind: true });
  world.step();
  expect(asked).toEqual([1, 1]);
  expect(world.circles()[1]).toMatchObject({ kind: 0, user: 1n });
});

test("velocities are read in bulk", async () => {
  const world = await World.create();
  world.add({ velocity: [1, 2] });
  world.addBody({ position: [0, 9], shape: slab, velocity: [3, 4] });
  expect([...world.velocities(), ...world.bodyVelocities()]).toEqual([1, 2, 3, 4]);
});

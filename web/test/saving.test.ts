import { mergeByTiers, Snapshot, World } from "cairn2d";
import { expect, test } from "vitest";
import { box, fill, refusalOf, run } from "./support/worlds.js";

const tiers = mergeByTiers({ radii: [2, 3, 4, 6] });

/** A merge game in mid-fall. */
async function game(): Promise<World> {
  const world = await box();
  world.setPairRule(tiers);
  fill(world, 150);
  run(world, 20);
  return world;
}

function future(world: World): string {
  run(world, 60);
  return world.hash();
}

/** A world that does not share this one's instance of the module. */
async function worldApartFrom(other: World): Promise<World> {
  const held = [];
  for (;;) {
    const world = await World.create();
    if (world.native.engine !== other.native.engine) return world;
    held.push(world);
  }
}

test("a restored world has the same future, and its ids are valid again", async () => {
  const world = await game();
  const circles = world.circles();
  const snapshot = world.save();
  const expected = future(world);
  expect(circles.every(({ id }) => world.contains(id))).toBe(false);
  world.restore(snapshot);
  expect(world.circles()).toEqual(circles);
  expect(future(world)).toBe(expected);
});

test("a snapshot can be filled again, and restored by any world", async () => {
  const world = await game();
  const stranger = await worldApartFrom(world);
  const snapshot = stranger.save();
  expect(world.save(snapshot)).toBe(snapshot);
  expect(() => stranger.restore(snapshot)).toThrow(/rule/);
  stranger.setPairRule(tiers);
  stranger.restore(snapshot);
  expect(future(stranger)).toBe(future(world));
});

test("an empty snapshot is refused", async () => {
  const world = await game();
  const disposed = world.save();
  disposed.dispose();
  expect(() => world.restore(disposed)).toThrow("snapshot is empty");
  expect(() => world.restore(new Snapshot())).toThrow("snapshot is empty");
});

test("a clone has the same future and the same rule, and leaves the original alone", async () => {
  const world = await game();
  world.setPairRule((a, b) => tiers(a, b));
  const before = world.hash();
  const expected = future(world.clone());
  expect(world.hash()).toBe(before);
  expect(future(world)).toBe(expected);
});

test("a damaged file is refused, and the world is unchanged", async () => {
  const world = await game();
  const file = world.serialize();
  const before = future(world);
  const damaged = file.map((byte, index) => (index === 999 ? ~byte : byte));
  for (const bytes of [damaged, file.subarray(0, 999), new ArrayBuffer(0)]) {
    expect(refusalOf(() => world.deserialize(bytes)).code).toBe("malformed");
  }
  expect(world.hash()).toBe(before);
  world.deserialize(file.buffer);
  expect(future(world)).toBe(before);
});

test("rolling a scene back rewinds its actions and its names", async () => {
  const world = await World.fromScene({
    gravity: [0, -10],
    circles: [{ name: "early", position: [0, 0], radius: 1 }],
    actions: [
      { step: 10, spawn: { name: "late", position: [5, 0], radius: 1 } },
      { step: 20, remove: "early" },
    ],
  });
  const names = () => world.circles().map(({ id }) => world.nameOf(id));
  run(world, 5);
  const [snapshot, file] = [world.save(), world.serialize()];
  const expected = future(world);
  for (const rewind of [() => world.restore(snapshot), () => world.deserialize(file)]) {
    rewind();
    expect(names()).toEqual(["early"]);
    expect(future(world)).toBe(expected);
    expect(names()).toEqual(["late"]);
    expect([world.named("early"), world.named("late")]).toEqual([null, world.ids()[0]]);
  }
});

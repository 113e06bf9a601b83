// What a world returns, through JSON.stringify.
import { deepStrictEqual } from "node:assert";
import { type CircleOptions, mergeByTiers, World } from "cairn2d";
import { expect, test } from "vitest";
import { box } from "./support/worlds.js";

const throughJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

test.each([
  [0n, 0],
  [2n ** 53n - 1n, 2 ** 53 - 1],
  [2n ** 53n + 1n, "9007199254740993"],
  [2n ** 64n - 1n, "18446744073709551615"],
])("a user value of %s is written as %j, and is taken back", async (user, written) => {
  const world = await World.create();
  const a = world.add({ position: [1, 2], radius: 0.1, user });
  world.addObstacle({ shape: { type: "disc", center: [9, 9], radius: 1 }, user });
  world.addLink({ a, b: [0, 0], user });
  world.addJoint({ a, point: [1, 2], motor: { speed: 1 }, user });
  const things = [...world.circles(), ...world.obstacles(), ...world.links(), ...world.joints()];
  expect(things.map((thing) => thing.user)).toEqual([user, user, user, user]);
  expect(throughJson(things)).toEqual(things.map((thing) => ({ ...thing, user: written })));

  const twin = world.add(throughJson(world.circle(a)) as CircleOptions);
  expect(world.circle(twin)).toEqual({ ...world.circle(a), id: twin });
});

test("a circle is still plain data", async () => {
  const world = await World.create();
  const circle = world.circle(world.add({ user: 7 }));
  deepStrictEqual(structuredClone(circle), circle);
  deepStrictEqual({ ...circle }, circle);
});

test("the circles of merges and previews are written, and so are refusals", async () => {
  const world = await box();
  world.setPairRule(mergeByTiers({ radii: [4, 6] }));
  world.add({ position: [50, 4], radius: 4, user: 7 });
  const shot = { position: [50, 11], radius: 4, user: 8 } as const;
  const merge = { first: { user: 7 }, second: { user: 8 }, child: { user: 0 } };
  expect(throughJson(world.preview(shot))).toMatchObject({ merges: [{ merge }] });

  world.add(shot);
  const other = world.clone();
  world.step();
  expect(throughJson(world.events())).toMatchObject({ merges: [merge] });

  other.setPairRule(() => ({ replacement: { radius: 0 } }));
  other.step();
  const error = { code: "not_positive", message: other.events().refusals[0]?.error.message };
  expect(throughJson(other.events())).toMatchObject({ refusals: [{ error }] });
});

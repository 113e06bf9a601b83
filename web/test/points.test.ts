// Points as the libraries that games are drawn with have them.
import {
  atan2,
  clampX,
  convexPieces,
  type Given,
  integrate,
  load,
  mergeByTiers,
  normalize,
  type Point,
  type Polygon,
  where,
  World,
} from "cairn2d";
import { expect, test } from "vitest";
import { expectNear, run } from "./support/worlds.js";

/** As Phaser's `Vector2` is: with other fields, and a `length` that is a method. */
class Vector {
  readonly type = 3;
  constructor(
    public x: number,
    public y: number,
  ) {}
  length = () => Math.hypot(this.x, this.y);
}

/** As Pixi's `ObservablePoint` is: with inherited getters. */
class Observed {
  readonly #values: [number, number];
  constructor(x: number, y: number) {
    this.#values = [x, y];
  }
  get x() {
    return this.#values[0];
  }
  get y() {
    return this.#values[1];
  }
}

type Spelling = (x: number, y: number) => Point;

/** Uses a point in each sort of place where one is taken, and gives all that comes of it. */
function play(at: Spelling): unknown[] {
  const bounds = { min: at(0, 0), max: at(40, 30) };
  const wedge: Given<Polygon> = { type: "polygon", points: [at(0, 0), at(3, 0), at(0, 2)] };
  const world = World.createSync({ gravity: at(1, -10), bounds });
  const tiers = mergeByTiers({ radii: [1, 2], parts: [[], [{ shape: wedge }]] });
  world.setPairRule(tiers);
  const ball = world.add({ position: at(5, 6), velocity: at(1, 2) });
  world.add({ position: at(5, 8) });
  const body = world.addBody({ position: at(20, 9), parts: [{ shape: wedge }], kind: 7 });
  const shelf = world.addObstacle({
    shape: { type: "segment", from: at(25, 4), to: at(30, 5) },
    oneWay: at(0, 1),
  });
  world.addLink({ a: body, b: at(20, 20), aPoint: at(21, 9) });
  world.moveTo(world.addJoint({ type: "grab", a: body, point: at(20, 9) }), at(22, 10));
  world.moveTo(shelf, at(28, 6));
  world.push(ball, at(0, 9), at(5.5, 6));
  world.blast({ center: at(18, 8), radius: 9, impulse: 2 });
  const seen = [
    world.preview({ circle: ball, velocity: at(3, 4) }, { steps: 5 }),
    world.cast({ from: at(26, 20), to: at(27, 0) }),
    world.find(at(5, 6)),
    world.find({ type: "disc", center: at(5, 7), radius: 1 }),
  ];
  run(world, 60);
  expect(world.bodyCount).toBe(2);

  world.setPairRule(() => ({ replacement: { position: at(33, 20) } }));
  world.add({ position: at(35, 25) });
  world.add({ position: at(35, 26) });
  run(world, 2);
  return [
    ...seen,
    world.hash(),
    where(world.body(body), at(1, 2)),
    convexPieces(wedge),
    integrate({ position: at(1, 2) }, at(3, 4), 1),
    clampX(99, 1, bounds),
  ];
}

await load();

test.each<[string, Spelling]>([
  ["a plain object", (x, y) => ({ x, y })],
  ["an instance with more to it", (x, y) => new Vector(x, y)],
  ["an instance with getters", (x, y) => new Observed(x, y)],
])("%s does what an array does", (_, at) => {
  expect(play(at)).toEqual(play((x, y) => [x, y]));
});

test("tiers keep the points that they were given, though those are used again", () => {
  const max = new Vector(2, 3);
  const shape = { type: "box", min: [0, 0], max } as const;
  const rule = mergeByTiers({ radii: [1], parts: [[], [{ shape }]] });
  max.x = 50;
  const world = World.createSync();
  world.setPairRule(rule);
  world.add({});
  world.add({ position: [1, 0] });
  run(world, 2);
  expect(world.bodies().map(({ mass }) => mass)).toEqual([6]);
});

test("a circle or a rectangle of another library is not searched as its x and y", () => {
  const world = World.createSync();
  for (const size of [{ radius: 5 }, { width: 5, height: 5 }]) {
    expect(() => world.find({ x: 0, y: 0, ...size })).toThrow(
      "region must be a point with no size",
    );
  }
});

test("normalize and atan2 give a direction and its angle", () => {
  expectNear(normalize({ x: 3e30, y: -4e30 }), [0.6, -0.8]);
  expect(normalize([0, 0])).toEqual([0, 0]);
  expect(atan2(1, -1)).toBeCloseTo(0.75 * Math.PI, 6);
});

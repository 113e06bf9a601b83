// The mover's and the preview's values cross to the engine and back.
import type { Mover, Steering, World } from "cairn2d";
import { expect, test } from "vitest";
import { box, expectNear, refusalOf } from "./support/worlds.js";

const capsule = { type: "segment", from: [0, 3], to: [0, 9], radius: 3 } as const;
const crate = { type: "box", min: [-3, 0], max: [3, 12] } as const;

function play(world: World, hero: Mover, steps: number, steering: Steering = {}) {
  for (let step = 0; step < steps; step++) {
    world.steer(hero, steering);
    world.step();
  }
  return world.body(hero.circle).position;
}

test.each([{ shape: capsule }, { parts: [{ shape: crate }] }])(
  "a character of %j climbs a stair once its step height allows",
  async (figure) => {
    const world = await box();
    world.addObstacle({ shape: { type: "box", min: [30, 0], max: [100, 4] } });
    const hero = world.addMover({ position: [10, 0], ...figure });
    expect(hero).toMatchObject({ stepHeight: 0, strength: null });
    expectNear(play(world, hero, 60, { speed: 30 }), [27, 0], 0.05);
    hero.stepHeight = 4;
    expect(play(world, hero, 60, { speed: 30 })[1]).toBeCloseTo(4, 1);
  },
);

test("a character slides a crate only if it is stronger than the friction", async () => {
  const world = await box();
  const load = world.addBody({
    position: [36, 0],
    shape: { type: "box", min: [-20, 0], max: [20, 12] },
  });
  const friction = 0.4 * 250 * world.body(load).mass;
  const hero = world.addMover({ position: [13, 0], shape: crate });
  hero.strength = 0.8 * friction;
  expectNear(play(world, hero, 60, { speed: 30 }), [13, 0], 0.1);
  hero.strength = 2 * friction;
  expect(play(world, hero, 60, { speed: 30 })[0]).toBeGreaterThan(33);
});

test("a character is crushed by the room that a press takes from it", async () => {
  const world = await box();
  const hero = world.addMover({ position: [50, 0], shape: crate });
  const press = world.addObstacle({
    shape: { type: "box", min: [0, 20], max: [100, 40] },
    velocity: [0, -6],
  });
  play(world, hero, 80);
  expect(world.crushed(hero)).toBeNull();
  play(world, hero, 10);
  expect(world.crushed(hero)).toMatchObject({ other: press, normal: [0, -1] });
  expect(world.crushed(hero)?.depth).toBeCloseTo(1, 1);
});

test("a character's mistakes are named", async () => {
  const world = await box();
  expect(() => world.addMover({ shape: capsule, radius: 3 } as never)).toThrow("radius");
  const hero = { ...world.addMover({ position: [50, 0], shape: capsule }), stepHeight: -1 };
  expect(refusalOf(() => world.ground(hero)).field).toBe("step_height");
});

test("a preview tells of the sensors on the way", async () => {
  const world = await box({ gravity: [0, 0] });
  const sensor = world.addObstacle({
    shape: { type: "box", min: [20.5, 0], max: [30.5, 100] },
    sensor: true,
  });
  const shot = { position: [10, 50], velocity: [60, 0] } as const;
  const { entered, left } = world.preview(shot, { steps: 30 });
  const visit = { sensor, circle: world.add(shot) };
  expect([entered, left]).toEqual([[{ step: 10, visit }], [{ step: 22, visit }]]);
});

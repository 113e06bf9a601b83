import { World } from "cairn2d";
import { FixedClock, Motion } from "cairn2d/draw";
import { expect, test } from "vitest";

/** Plays a scripted game for five seconds on a display of some rate. */
async function playAt(rate: number) {
  const world = await World.create({ gravity: [0, -250], bounds: { min: [0, 0], max: [40, 99] } });
  const clock = new FixedClock(60);
  for (let frame = 0; frame <= 5 * rate; frame++) {
    for (let steps = clock.advance(1234.5 + (frame * 1000) / rate); steps > 0; steps--) {
      const { stepCount } = world;
      if (stepCount % 20 === 0) world.add({ position: [10 + stepCount / 15, 90], radius: 4 });
      world.step();
    }
  }
  return [world.stepCount, world.hash()];
}

test("the game is the same at 30, 60 and 144 frames a second", async () => {
  const usual = await playAt(60);
  expect(usual[0]).toBe(300);
  expect(await playAt(30)).toEqual(usual);
  expect(await playAt(144)).toEqual(usual);
});

test("a steady motion is shown steady at a rate that is no multiple of the step's", async () => {
  const world = await World.create();
  world.add({ position: [0, 0], velocity: [144, 0], radius: 1 });
  const [clock, motion] = [new FixedClock(60), new Motion(world)];
  for (let frame = 0; frame < 144; frame++) {
    for (let steps = clock.advance((frame * 1000) / 144); steps > 0; steps--) {
      world.step();
      motion.record();
    }
    // One unit a frame, and one step behind.
    expect(motion.at(clock.blend).positions[0]).toBeCloseTo(Math.max(0, frame - 144 / 60), 3);
  }
});

test("a long stall costs a quarter of a second of steps, and a skipped one none", () => {
  const clock = new FixedClock(60);
  clock.advance(0);
  expect(clock.advance(60_000)).toBe(15);
  clock.skip();
  expect(clock.advance(120_000)).toBe(0);
  expect(clock.advance(120_050)).toBe(3);
  expect(() => new FixedClock(NaN)).toThrow("hz must be more than 0");
});

test("circles are followed by id when others come and go, and turn the short way", async () => {
  const world = await World.create();
  const first = world.add({ position: [-50, 0], radius: 1 });
  const mover = world.add({ position: [10, 0], velocity: [0, 60], radius: 1, angle: 3.1, spin: 6 });
  const motion = new Motion(world);
  world.remove(first);
  world.step();
  const born = world.add({ position: [70, 80], radius: 1 });
  motion.record();

  const { ids, positions, angles } = motion.at(0.5);
  const [moved, added] = [ids.indexOf(mover), ids.indexOf(born)];
  expect(positions[2 * moved]).toBe(10);
  expect(positions[2 * moved + 1]).toBeCloseTo(0.5, 4);
  expect(angles[moved]).toBeCloseTo(3.15 - 2 * Math.PI, 4);
  expect([...positions.subarray(2 * added, 2 * added + 2)]).toEqual([70, 80]);
});

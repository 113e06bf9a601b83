import { type CircleId, World } from "cairn2d";
import { FixedClock, Motion } from "cairn2d/draw";
import { describe, expect, test } from "vitest";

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

test("between steps, a body turns about its centre and not about its origin", async () => {
  const world = await World.create();
  const shape = { type: "box", min: [9, -1], max: [11, 1] } as const;
  const body = world.body(world.addBody({ shape, velocity: [60, 0], spin: 30 }));
  const motion = new Motion(world);
  for (let step = 0; step < 2; step++) {
    world.step();
    motion.record();
  }
  const { position, center, angle } = motion.body(body, 0.5);
  const expected = [0.75, 11.5, 0, 11.5 - 10 * Math.cos(0.75), -10 * Math.sin(0.75)];
  [angle, ...center, ...position].forEach((value, i) =>
    expect(value).toBeCloseTo(expected[i] ?? NaN, 2),
  );

  world.setPosition(body.id, [50, 50]);
  motion.record();
  expect(motion.body(body, 0).position).toEqual(world.body(body.id).position);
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

describe("halfway through a step", () => {
  /** Two circles that start at x = 0 and go one unit a step. */
  async function runners(actions: object[] = []) {
    const runner = (name: string, y: number) => ({
      name,
      position: [0, y],
      radius: 1,
      velocity: [60, 0],
    });
    const world = await World.fromScene({
      gravity: [0, 0],
      circles: [runner("a", 0), runner("b", 9)],
      actions,
    });
    const motions = [new Motion(world), new Motion(world)];
    /** Records, and expects every `Motion` of the world to show the two at these places. */
    const expectAt = (...xs: number[]) => {
      for (const motion of motions) {
        motion.record();
        const shown = motion.circles(0.5).map(({ position: [x] }) => Math.round(100 * x) / 100);
        expect(shown).toEqual(xs);
      }
    };
    return { world, a: world.named("a") as CircleId, expectAt };
  }

  test.each(["before", "after"])(
    "a circle that was teleported %s it has jumped, and then glides on",
    async (when) => {
      const { world, a, expectAt } = await runners();
      if (when === "before") world.setPosition(a, [50, 0]);
      world.step();
      if (when === "after") world.setPosition(a, [51, 0]);
      expectAt(51, 0.5);
      world.step();
      expectAt(51.5, 1.5);
    },
  );

  test("so has one that its scene teleported", async () => {
    const { world, expectAt } = await runners([
      { step: 0, set_circle: { name: "a", position: [50, 0] } },
      { step: 0, set_circle: { name: "b", drag: 0 } },
    ]);
    world.step();
    expectAt(51, 0.5);
    world.step();
    expectAt(51.5, 1.5);
  });

  test("all have jumped back to a saved state, but glide through a rollback", async () => {
    const { world, expectAt } = await runners();
    const [start, file] = [world.save(), world.serialize()];
    world.step();
    expectAt(0.5, 0.5);
    world.restore(start);
    world.step();
    world.step();
    expectAt(1.5, 1.5);
    world.deserialize(file);
    expectAt(0, 0);
  });
});

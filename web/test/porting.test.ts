// The conversions of docs/porting.md, held to Matter.js itself.
import { World } from "cairn2d";
import Matter from "matter-js";
import { expect, test } from "vitest";
import { expectWithin } from "./support/picture.js";

test("a crate that is thrown, spun and blown goes where it does in Matter.js", async () => {
  const engine = Matter.Engine.create();
  const theirs = Matter.Bodies.rectangle(0, 0, 80, 40);
  Matter.Composite.add(engine.world, theirs);
  Matter.Body.setVelocity(theirs, Matter.Vector.create(9, -5));
  Matter.Body.setAngularVelocity(theirs, 0.02);

  const world = await World.create({ gravity: [0, 1000], yDown: true });
  const id = world.addBody({
    shape: { type: "box", min: [-40, -20], max: [40, 20] },
    velocity: [60 * 9, 60 * -5],
    spin: 60 * 0.02,
    drag: 0.6,
    density: 0.001,
  });

  for (let step = 0; step < 120; step++) {
    Matter.Body.applyForce(theirs, theirs.position, Matter.Vector.create(0.002, 0));
    Matter.Engine.update(engine, 1000 / 60);
    world.addForce(id, [0.002 * 1e6, 0]);
    world.step();
  }
  // Matter.js moves by the velocity at the end of each step, which is off by a step in 120.
  const { center, angle, mass } = world.body(id);
  expectWithin(center[0] / theirs.position.x, 1, 0.02);
  expectWithin(center[1] / theirs.position.y, 1, 0.02);
  expectWithin(angle / theirs.angle, 1, 0.02);
  expect(mass).toBeCloseTo(theirs.mass, 5);
});

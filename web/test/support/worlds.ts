import { type Bounds, CairnError, type Vec2, World, type WorldOptions } from "cairn2d";
import { expect } from "vitest";

export const field: Bounds = { min: [0, 0], max: [100, 100] };

/** A closed box 100 wide, under a gravity of 250. */
export function box(options: WorldOptions = {}): Promise<World> {
  return World.create({ gravity: [0, -250], bounds: field, ...options });
}

export function run(world: World, steps: number, afterEach?: () => void): void {
  for (let step = 0; step < steps; step++) {
    world.step();
    afterEach?.();
  }
}

/** Adds rows of twenty circles of radius 2 that do not touch. */
export function fill(world: World, count: number): void {
  for (let i = 0; i < count; i++) {
    const row = Math.floor(i / 20);
    world.add({
      position: [3 + 4.8 * (i % 20) + (row % 3), 3 + 4.5 * row],
      radius: 2,
      kind: i % 3,
    });
  }
}

export function expectNear(actual: Vec2 | undefined, [x, y]: Vec2, tolerance = 1e-4): void {
  const distance = actual ? Math.hypot(actual[0] - x, actual[1] - y) : Infinity;
  expect(distance, `[${String(actual)}] from [${x}, ${y}]`).toBeLessThanOrEqual(tolerance);
}

/** The error with which the engine refuses a call. */
export function refusalOf(call: () => unknown): CairnError {
  try {
    call();
  } catch (error) {
    if (error instanceof CairnError) return error;
    throw error;
  }
  throw new Error("the call was not refused");
}

import { bounce, type Entity, integrate, load, looselyEquals, settle } from "cairn2d";
import type { ParticleRules } from "cairn2d/draw";
import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { black, expectWithin, green, Picture, red } from "../support/picture.js";
import { backends, show, theatre } from "../support/theatre.js";

const dt = 1 / 60;
const bounds = { min: [0, 0], max: [100, 100] } as const;
const gravity = [0, -250] as const;

/** The low-discrepancy sequence of a step, from 0 to 1. */
const spread = (index: number, step: number) => (index * Math.sqrt(step)) % 1;

/** Fast and slow, in the air and at every wall, with timers at every stage. */
const assorted: Entity[] = Array.from({ length: 300 }, (_, i) => {
  const speed = 300 * spread(i, 2) ** 4;
  return {
    position: [110 * spread(i, 3) - 5, 110 * spread(i, 5) - 5],
    velocity: [speed * Math.cos(i), speed * Math.sin(i)],
    radius: 0.5 + 4 * spread(i, 7),
    kind: i - 150,
    restingTime: 0.5 * spread(i, 11),
  };
});

/** One step by the engine's pure rules. */
function byTheRules(entity: Entity, rules: ParticleRules): Entity {
  const moved = bounce(integrate(entity, rules.gravity ?? [0, 0], dt), bounds, rules.bounce);
  const [low, high] = [moved.radius, Math.fround(100 - moved.radius)];
  const touches = moved.position.some((value) => value <= low || value >= high);
  return touches ? settle(moved, dt, rules.settle) : moved;
}

function run(page: Page, entities: Partial<Entity>[], rules: ParticleRules, steps: number) {
  return page.evaluate(
    async ({ entities, rules, steps, dt }) => {
      const particles = new stage.Particles(stage.renderer, entities, rules);
      for (let step = 0; step < steps; step++) particles.step(dt);
      return [...(await particles.read())];
    },
    { entities, rules, steps, dt },
  );
}

beforeAll(() => load());

describe.each(backends)("with %s", (backend) => {
  const house = theatre(backend);
  let page: Page;
  beforeAll(async () => {
    page = await house.open();
  });

  const lively = {
    gravity: [40, -90],
    bounce: { restitution: 0.8, genuineImpactVelocity: 30 },
    settle: {
      damping: 2,
      sleepDisturbanceVelocity: 5,
      sleepDuration: 0.7,
      restVelocityThreshold: 0.3,
    },
  } as const;

  test.each<[string, ParticleRules]>([
    ["the default rules", { gravity, bounds }],
    ["rules with every field set", { ...lively, bounds }],
    ["no ramp and no gravity", { bounds, bounce: { restitution: 1, genuineImpactVelocity: 0 } }],
  ])("two seconds under %s end within 0.01 of the C++ rules", async (_, rules) => {
    const found = await run(page, assorted, rules, 120);
    assorted.forEach((entity, index) => {
      for (let step = 0; step < 120; step++) entity = byTheRules(entity, rules);
      const other = found[index] as Entity;
      expect(looselyEquals(other, entity, 0.01), JSON.stringify([other, entity])).toBe(true);
      expectWithin(other.restingTime, entity.restingTime, 1e-4);
    });
  });

  test("all end exactly still on the floor", async () => {
    const rules = { gravity, bounds, settle: { damping: 1 } };
    for (const { position, velocity, radius, restingTime } of await run(
      page,
      assorted,
      rules,
      600,
    )) {
      expect([position[1], velocity, restingTime]).toEqual([radius, [0, 0], 0.5]);
    }
  });

  test("one too large for the bounds stays put, and with no bounds one flies on", async () => {
    const [large] = await run(page, [{ position: [50, 50], radius: 70 }], { bounds }, 2);
    expect(large?.position).toEqual([70, 70]);
    const [free] = await run(page, [{ velocity: [-600, 0], radius: 1 }], {}, 60);
    expect(free?.position[0]).toBeCloseTo(-600, 2);
  });

  test("they are drawn where they have moved to, in the colours of their kinds", async () => {
    const picture = await show(page, () => {
      const particles = new stage.Particles(stage.renderer, [
        { position: [20, 20], velocity: [0, 60], radius: 10, kind: 2 },
        { position: [70, 20], radius: 10, kind: -1 },
        { position: [70, 80] },
      ]);
      particles.step(1);
      stage.list.particles(particles, ["#f00", "#0f0"]);
    });
    const found = [picture.at(20, 20), picture.at(20, 80), picture.at(70, 80), picture.at(70, 20)];
    expect(found).toEqual([red, black, green, black]);
    expectWithin(Math.sqrt(picture.ink().area / Math.PI), 10, 0.2);
  });

  test("new ones take the places of the oldest", async () => {
    const kinds = await page.evaluate(async () => {
      const particles = new stage.Particles(stage.renderer, 4);
      particles.emit([{ kind: 1 }, { kind: 2 }, { kind: 3 }]);
      particles.step(0);
      particles.emit([{ kind: 4 }, { kind: 5 }, { kind: 6 }]);
      return [...(await particles.read())].map(({ kind }) => kind);
    });
    expect(kinds).toEqual([5, 6, 3, 4]);
  });

  test("a million are stepped, read back and drawn", async () => {
    const wrong = await page.evaluate(async () => {
      const { EntityArray, Particles, list, renderer } = stage;
      const start = (i: number) =>
        [10 + (i % 1000) * 0.08, 60 + Math.floor(i / 1000) * 0.03] as const;
      const entities = EntityArray.generate(1e6, (i) => ({
        position: start(i),
        radius: 0.1,
        kind: i,
      }));
      const particles = new Particles(renderer, entities, { gravity: [0, -128] });
      for (let step = 0; step < 4; step++) particles.step(1 / 8);
      list.begin({ min: [0, 0], max: [100, 100] });
      list.particles(particles, "#f00");
      renderer.draw(list);

      // Each has fallen 128 × (1 + 2 + 3 + 4) / 8².
      let [wrong, index] = [0, 0];
      for (const { position, velocity, kind } of await particles.read()) {
        const fall = start(index)[1] - position[1];
        wrong += Number(Math.abs(fall - 20) > 1e-4 || velocity[1] !== -64 || kind !== index++);
      }
      return [wrong, index];
    });
    expect(wrong).toEqual([0, 1e6]);
    const picture = await Picture.of(page);
    const { left, right, top, bottom } = picture.ink();
    [left - 10, right - 90, top - 30, bottom - 60].forEach((error) => expectWithin(error, 0, 1));
    for (const y of [31, 45, 58]) expect(picture.at(50, y)[0]).toBeGreaterThan(200);
  });

  test("bad counts, entities and rules are refused by name", async () => {
    const make = (entities: number | Partial<Entity>[], rules: ParticleRules = {}) =>
      page.evaluate(([entities, rules]) => new stage.Particles(stage.renderer, entities, rules), [
        entities,
        rules,
      ] as const);
    await expect(make(4_000_001)).rejects.toThrow("entities must number from 1 to 4000000");
    await expect(make([{ velocity: [NaN, 0] }])).rejects.toThrow("entity.velocity must be finite");
    await expect(make(1, { settle: { damping: -1 } })).rejects.toThrow("settle.damping must be");
    await expect(make(1, { gravty: [0, 1] } as never)).rejects.toThrow('has no "gravty"');
  });
});

describe("when the device is lost", () => {
  const house = theatre("webgpu");

  test("a read ends with the values that were given, and steps go on from those", async () => {
    const page = await house.open();
    const positions = await page.evaluate(async () => {
      const particles = new stage.Particles(stage.renderer, [
        { position: [1, 2], velocity: [5, 0] },
      ]);
      particles.step(1);
      const reading = particles.read();
      stage.devices.at(-1)?.destroy();
      const cutShort = await reading;
      while (!stage.renderer.gpu || stage.devices.length < 2)
        await new Promise(requestAnimationFrame);
      particles.step(2);
      return [cutShort, await particles.read()].map((entities) => entities.get(0).position.join());
    });
    expect(positions).toEqual(["1,2", "11,2"]);
  });
});

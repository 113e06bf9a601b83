import type { Point } from "cairn2d";
import { DrawList, EntityArray } from "cairn2d/draw";
import { expect, test } from "vitest";

function bytesWith(at: (x: number, y: number) => Point): unknown[] {
  const list = new DrawList();
  const points = [at(0, 0), at(4, 1), at(1, 3)];
  list.begin({ min: at(0, 1), max: at(20, 30) });
  list.setTransform({ offset: at(2, 3) });
  list.circle({ position: at(1, 2), radius: 3 }, {});
  list.capsule({ from: at(1, 2), to: at(3, 5) }, {});
  list.box({ min: at(1, 2), max: at(3, 5) }, {});
  list.polygon(points, {});
  list.body({ position: at(7, 8), parts: [{ shape: { type: "polygon", points } }] }, {});
  list.text({ text: "A", position: at(5, 6), size: 2 });
  const entities = EntityArray.generate(1, () => ({ position: at(1, 2), velocity: at(3, 4) }));
  return [list.frame(), entities.bytes];
}

test("drawing takes {x, y} as it takes an array", () => {
  expect(bytesWith((x, y) => ({ x, y }))).toEqual(bytesWith((x, y) => [x, y]));
});

// Rounded and concave shapes, apart from bodies.
import { convexPieces, load, type Polygon, type Shape, World } from "cairn2d";
import { expect, test } from "vitest";
import { bowTie, ell, plank } from "./support/shapes.js";
import { refusalOf } from "./support/worlds.js";

await load();

/** It is positive for a counter-clockwise outline. */
function areaOf({ points }: Polygon): number {
  const doubled = points.map(([x, y], index) => {
    const [nextX, nextY] = points[(index + 1) % points.length] ?? [x, y];
    return x * nextY - y * nextX;
  });
  return doubled.reduce((sum, term) => sum + term) / 2;
}

test.each([plank, ell])("an obstacle's $type has a radius only if it is rounded", async (sharp) => {
  const world = await World.create();
  const readBack = (shape: Shape) => world.obstacle(world.addObstacle({ shape })).shape;
  expect(readBack(sharp)).toStrictEqual(sharp);
  expect(readBack({ ...sharp, radius: 0 })).toStrictEqual(sharp);
  expect(readBack({ ...sharp, radius: 0.5 })).toStrictEqual({ ...sharp, radius: 0.5 });
  expect(refusalOf(() => readBack({ ...sharp, radius: -1 })).field).toBe("shape.radius");
});

test("a concave obstacle is hollow in its notch, which a rounded region can reach across", async () => {
  const world = await World.create();
  const id = world.addObstacle({ shape: ell });
  const notch = { type: "box", min: [1.5, 1.5], max: [2, 2] } as const;
  expect(world.find(notch)).toEqual([]);
  expect(world.find({ ...notch, radius: 0.6 })).toEqual([id]);
});

test("the convex pieces of a clockwise L are counter-clockwise, and add up to it", () => {
  const pieces = convexPieces({ ...ell, points: [...ell.points].reverse() });
  const areas = pieces.map(areaOf);
  expect(pieces.length).toBeGreaterThan(1);
  expect(Math.min(...areas)).toBeGreaterThan(0);
  expect(areas.reduce((sum, area) => sum + area)).toBe(3);
  expect(convexPieces({ ...ell, radius: 0.5 })[0]).toMatchObject({ type: "polygon", radius: 0.5 });
});

test("only a polygon that does not cross itself has convex pieces", () => {
  expect(refusalOf(() => convexPieces(bowTie))).toMatchObject({
    code: "bad_shape",
    field: "shape.points[0]",
  });
  expect(() => convexPieces({ ...ell, type: "chain" } as never)).toThrow(
    'polygon must be an object whose type is "polygon"',
  );
});

// What there is to see in a world, as figures in its own coordinates.
import { pointsAlong } from "../arc-points.js";
import type { Body } from "../body.js";
import type { Circle } from "../circle.js";
import type { Side } from "../events.js";
import type { Joint } from "../joint.js";
import type { Link } from "../link.js";
import type { Vec2 } from "../math.js";
import type { Obstacle } from "../obstacle.js";
import type { Shape } from "../shape.js";
import type { WorldView } from "../world-view.js";
import { centerOf, cornersOf, mix, plus, turned } from "./geometry.js";

/** Every point within `radius` of a point, a row of points, a closed row, or the inside of that. */
export interface Area {
  form: "line" | "loop" | "solid";
  points: readonly Vec2[];
  radius: number;
}

/** One thing to draw. Whatever is no `Area` has the same size at any scale. */
export type Figure = { color: string; dashed?: boolean } & (
  | Area
  | { form: "coil"; points: readonly [from: Vec2, to: Vec2] }
  | { form: "dot" | "ring" | "square"; points: readonly [at: Vec2] }
  | { form: "arrow" | "axis"; points: readonly [at: Vec2]; direction: Vec2 }
);

const colors = {
  awake: "#ffb454",
  asleep: "#7f93d9",
  fixed: "#a9b0c0",
  driven: "#52c4a8",
  sensor: "#d08bff",
  joint: "#5fe0ff",
  link: "#b5e655",
  jammed: "#ff5468",
};

/** All of a world, from the back to the front. */
export function figuresOf(world: WorldView): Figure[] {
  const [circles, bodies] = [world.circles(), world.bodies()];
  return [
    ...wallFigures(world),
    ...world.obstacles().flatMap(obstacleFigures),
    ...bodies.flatMap(bodyFigures),
    ...circles.flatMap(circleFigures),
    ...world.links().flatMap(linkFigures),
    ...world.joints().flatMap((joint) => jointFigures(joint, world)),
  ];
}

function line(from: Vec2, to: Vec2, color: string, dashed = false): Figure {
  return { form: "line", points: [from, to], radius: 0, color, dashed };
}

function areaOf(shape: Required<Shape>, place: (point: Vec2) => Vec2): Area {
  const radius = "radius" in shape ? shape.radius : 0;
  switch (shape.type) {
    case "box":
      return { form: "solid", points: cornersOf(shape).map(place), radius };
    case "segment":
      return { form: "line", points: [shape.from, shape.to].map(place), radius };
    case "disc":
      return { form: "solid", points: [place(shape.center)], radius };
    case "polygon":
      return { form: "solid", points: shape.points.map(place), radius };
    case "chain":
      return { form: shape.loop ? "loop" : "line", points: shape.points.map(place), radius };
    case "arc":
      return { form: "line", points: pointsAlong(shape).map(place), radius: shape.thickness / 2 };
  }
}

function wallFigures({ bounds, walls, yDown }: WorldView): Figure[] {
  if (!bounds) return [];
  const [a, b, c, d] = cornersOf(bounds);
  const wall = (from: Vec2, to: Vec2, side: Side) =>
    line(from, to, colors.fixed, walls[side] === "open");
  return [
    wall(a, b, yDown ? "top" : "bottom"),
    wall(b, c, "right"),
    wall(c, d, yDown ? "bottom" : "top"),
    wall(d, a, "left"),
  ];
}

function obstacleFigures(obstacle: Obstacle): Figure[] {
  const { shape, position, angle, pivot, velocity, spin, sensor, oneWay } = obstacle;
  const area = areaOf(shape, (point) => plus(position, turned(plus(point, pivot, -1), angle)));
  const moves = [...velocity, spin, obstacle.surfaceSpeed, obstacle.kick].some(
    (speed) => speed !== 0,
  );
  const color = colors[sensor ? "sensor" : moves ? "driven" : "fixed"];
  const figure: Figure = { ...area, color, dashed: sensor };
  if (!oneWay) return [figure];
  const direction = turned(oneWay, angle);
  return [figure, { form: "arrow", points: [centerOf(area.points)], direction, color }];
}

function bodyFigures({ parts, position, angle, center, asleep }: Body): Figure[] {
  const color = asleep ? colors.asleep : colors.awake;
  const place = (point: Vec2) => plus(position, turned(point, angle));
  const areas = parts.map(({ shape }) => ({ ...areaOf(shape, place), color }));
  return [...areas, { form: "dot", points: [center], color }];
}

function circleFigures({ position, radius, angle, asleep }: Circle): Figure[] {
  const color = asleep ? colors.asleep : colors.awake;
  const spoke = line(position, plus(position, turned([radius, 0], angle)), color);
  return [{ form: "solid", points: [position], radius, color }, spoke];
}

function linkFigures({ type, aPoint, bPoint, jammed }: Link): Figure[] {
  const color = jammed ? colors.jammed : colors.link;
  return [
    type === "spring"
      ? { form: "coil", points: [aPoint, bPoint], color }
      : line(aPoint, bPoint, color, type === "rope"),
    { form: "dot", points: [aPoint], color },
    { form: "dot", points: [bPoint], color },
  ];
}

/** A mark at its point, and a line from there to the centre of each thing that it holds. */
function jointFigures(joint: Joint, world: WorldView): Figure[] {
  const { type, a, b, point, bPoint, axis, jammed } = joint;
  const color = jammed ? colors.jammed : colors.joint;
  const turns = type !== "weld" && type !== "slider";
  const figures: Figure[] = [
    line(world.circle(a).position, point, color, true),
    line(point, bPoint, color),
    { form: turns ? "ring" : "square", points: [point], color },
    { form: "dot", points: [bPoint], color },
  ];
  if (b !== null) figures.push(line(world.circle(b).position, bPoint, color, true));
  if (type === "slider" || type === "wheel") {
    figures.push({ form: "axis", points: [mix(point, bPoint, 0.5)], direction: axis, color });
  }
  return figures;
}

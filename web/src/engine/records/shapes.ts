// The layouts of shapes.
import type { Arc, Chain, Disc, RoundedBox, RoundedPolygon, Segment, Shape } from "../../shape.js";
import { vec2 } from "../basics.js";
import {
  type Alternative,
  bool,
  f32,
  type Fields,
  isRecord,
  list,
  readAs,
  record,
  variant,
} from "../codecs.js";

function shapeOf<T extends Shape>(
  type: T["type"],
  fields: Fields<Omit<Required<T>, "type">>,
  required: Exclude<keyof T, "type">[],
): Alternative<Required<T>> {
  const codec = record(fields, { required, ignored: ["type"] });
  return [
    readAs(codec, (value) => ({ type, ...value }) as Required<T>),
    (value) => isRecord(value) && value.type === type,
  ];
}

/** A box or a polygon, which is read with a radius only if it is rounded. */
function roundable<T extends { radius: number }>([codec, matches]: Alternative<T>): Alternative<
  T | Omit<T, "radius">
> {
  return [
    readAs(codec, ({ radius, ...sharp }) => (radius > 0 ? { ...sharp, radius } : sharp)),
    matches,
  ];
}

export const box = roundable(
  shapeOf<RoundedBox>("box", { min: vec2, max: vec2, radius: f32 }, ["min", "max"]),
);
export const disc = shapeOf<Disc>("disc", { center: vec2, radius: f32 }, ["center", "radius"]);
const [outline, isPolygon] = roundable(
  shapeOf<RoundedPolygon>("polygon", { points: list(vec2), radius: f32 }, ["points"]),
);
export const shape = variant<Required<Shape>>(
  'an object whose type is "box", "segment", "disc", "polygon", "chain" or "arc"',
  box,
  shapeOf<Segment>("segment", { from: vec2, to: vec2, radius: f32 }, ["from", "to"]),
  disc,
  [outline, isPolygon],
  shapeOf<Chain>("chain", { points: list(vec2), radius: f32, loop: bool }, ["points"]),
  shapeOf<Arc>("arc", { center: vec2, radius: f32, from: f32, to: f32, thickness: f32 }, [
    "center",
    "radius",
  ]),
);

export const polygon: typeof outline = {
  ...outline,
  write(to, value) {
    if (!isPolygon(value)) throw to.mismatch('an object whose type is "polygon"', value);
    outline.write(to, value);
  },
};

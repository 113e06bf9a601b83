// The layouts of circles and bodies.
import type { Body, BodyOptions, PartShape, PartState } from "../../body.js";
import type { Circle, CircleOptions } from "../../circle.js";
import { circleId, vec2 } from "../basics.js";
import { bool, type Codec, f32, f64, i32, list, optional, record, u64 } from "../codecs.js";
import { filter, material, thing } from "./common.js";
import { shape } from "./shapes.js";

const motion = { velocity: vec2, angle: f32, spin: f32 };
const circleMotion = { position: vec2, radius: f32, ...motion };
const circleTraits = {
  filter,
  user: u64,
  gravityScale: f32,
  drag: f32,
  lockRotation: bool,
  reportContacts: bool,
};

export const circleOptions = record<CircleOptions>(
  {
    ...circleMotion,
    density: f32,
    kind: i32,
    material: optional(material),
    ...circleTraits,
    roll: vec2,
  },
  { ignored: ["id", "mass", "asleep"] },
);

export const circle = thing<Circle>({
  id: circleId,
  ...circleMotion,
  density: f32,
  mass: f32,
  kind: i32,
  material,
  asleep: bool,
  ...circleTraits,
  roll: vec2,
});

/** The engine refuses a chain or an arc, and says why, so it never gives one back. */
const partShape = shape as Codec<Required<PartShape>>;

export const part = record<PartState>(
  { shape: partShape, density: optional(f32), material: optional(material) },
  { required: ["shape"] },
);

export const bodyOptions = record<Omit<BodyOptions, "radius">>(
  {
    position: vec2,
    shape: optional(partShape),
    parts: list(part),
    ...motion,
    density: f32,
    kind: i32,
    material: optional(material),
    ...circleTraits,
  },
  { ignored: ["id", "center", "mass", "inertia", "asleep", "roll"] },
);

export const body = thing<Body>({
  id: circleId,
  position: vec2,
  parts: list(part),
  center: vec2,
  ...motion,
  density: f32,
  mass: f32,
  inertia: f64,
  kind: i32,
  material,
  asleep: bool,
  ...circleTraits,
});

// The layouts of obstacles and their fields.
import type { Field } from "../../field.js";
import type { Obstacle, ObstacleOptions } from "../../obstacle.js";
import { obstacleId, vec2 } from "../basics.js";
import { bool, enumeration, f32, optional, record, u64 } from "../codecs.js";
import { filter, material, thing } from "./common.js";
import { shape } from "./shapes.js";

const obstacleTraits = { oneWay: optional(vec2), sensor: bool, filter, user: u64 };
export const field = record<Required<Field>>({
  gravity: optional(vec2),
  attraction: f32,
  falloff: enumeration("none", "inverse", "inverse_square"),
  drag: f32,
  wind: vec2,
  density: f32,
  slidingFriction: f32,
  rollingFriction: f32,
});
const obstacleEffects = { surfaceSpeed: f32, kick: f32, field: optional(field) };

export const obstacleOptions = record<ObstacleOptions>(
  {
    shape,
    velocity: vec2,
    spin: f32,
    material: optional(material),
    pivot: optional(vec2),
    ...obstacleTraits,
    position: optional(vec2),
    angle: f32,
    ...obstacleEffects,
  },
  { required: ["shape"], ignored: ["id"] },
);

export const obstacle = thing<Obstacle>({
  id: obstacleId,
  shape,
  position: vec2,
  angle: f32,
  velocity: vec2,
  spin: f32,
  material,
  pivot: vec2,
  ...obstacleTraits,
  ...obstacleEffects,
});

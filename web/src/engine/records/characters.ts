// The layouts of movers, and of what they are told and tell.
import type { BodyOptions } from "../../body.js";
import type { CircleOptions } from "../../circle.js";
import type { Crush, Ground, Mover, Steering } from "../../mover.js";
import { circleId, vec2 } from "../basics.js";
import { array, bool, f32, isRecord, optional, record, u32, variant } from "../codecs.js";
import { bodyOptions, circleOptions } from "./bodies.js";
import { party } from "./events.js";

const hasShape = (value: unknown) => isRecord(value) && Boolean(value.shape ?? value.parts);

export const moverBody = variant<CircleOptions | BodyOptions>(
  "an object",
  [circleOptions, (value) => isRecord(value) && !hasShape(value)],
  [bodyOptions, hasShape],
);

export const mover = record<Mover>(
  {
    circle: circleId,
    slopeLimit: f32,
    gravityScale: f32,
    memory: array(u32, 16),
    stepHeight: f32,
    strength: optional(f32),
  },
  { required: ["circle"] },
);

export const steering = record<Steering>({
  speed: f32,
  acceleration: optional(f32),
  jump: optional(f32),
  riseLimit: optional(f32),
  fallLimit: optional(f32),
  drop: bool,
});

export const ground = record<Ground>({ other: party, point: vec2, normal: vec2, velocity: vec2 });

export const crush = record<Crush>({ other: party, point: vec2, normal: vec2, depth: f32 });

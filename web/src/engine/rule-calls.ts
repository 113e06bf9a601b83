// The pure rules and their types. web/native/package/rule_calls.cpp has the other half.
import type { Axis, BounceRule, Entity, SettleRule } from "../rules.js";
import { vec2 } from "./basics.js";
import { bool, f32, i32, pair, record } from "./codecs.js";
import { call } from "./engine.js";
import { bounds } from "./records/common.js";

const entity = record<Entity>({
  position: vec2,
  velocity: vec2,
  radius: f32,
  kind: i32,
  restingTime: f32,
});

/** Which limit a position has crossed, if any. */
const crossing = record({
  axis: record<Axis>({ position: f32, velocity: f32 }),
  low: bool,
  high: bool,
});

export const bounceRule = record<BounceRule>({ restitution: f32, genuineImpactVelocity: f32 });

export const settleRule = record<SettleRule>({
  damping: f32,
  sleepDisturbanceVelocity: f32,
  sleepDuration: f32,
  restVelocityThreshold: f32,
});

const twoEntities = { a: entity, b: entity };
const onAxis = { position: f32, velocity: f32 };

export const rebound = call("rebound", { speed: f32, rule: bounceRule }, f32);
export const resolveAxis = call("resolve_axis", { ...onAxis, min: f32, max: f32 }, crossing);
export const resolveHighOnly = call("resolve_high_only", { ...onAxis, max: f32 }, crossing);
export const bounce = call("bounce", { entity, bounds, rule: bounceRule }, entity);
export const clampX = call("clamp_x", { x: f32, radius: f32, bounds }, f32);
export const integrate = call("integrate", { entity, acceleration: vec2, dt: f32 }, entity);
export const settle = call("settle", { entity, dt: f32, rule: settleRule }, entity);
export const overlap = call("overlap", twoEntities, f32);
export const resolve = call("resolve", { ...twoEntities, rule: bounceRule }, pair(entity));
export const merge = call("merge", { ...twoEntities, kind: i32, radius: f32 }, entity);
export const looselyEquals = call("loosely_equals", { ...twoEntities, tolerance: f32 }, bool);
export const xFromCanvasPixel = call("x_from_canvas_pixel", { x: f32, width: f32, bounds }, f32);
export const yFromCanvasPixel = call("y_from_canvas_pixel", { y: f32, height: f32, bounds }, f32);
export const xFraction = call("x_fraction", { x: f32, bounds }, f32);
export const yFractionFromTop = call("y_fraction_from_top", { y: f32, bounds }, f32);

// The rules for single circles: pure functions on plain values, with y pointing up. They need no
// world, but they run in WebAssembly, so `await load()` first.
import { sharedEngine } from "./engine/load.js";
import * as calls from "./engine/rule-calls.js";
import type { Bounds, Given, Point, Vec2 } from "./math.js";

/** One circle, as the pure rules see it. Its mass is radius². What a rule is not given is 0. */
export interface Entity {
  position: Vec2;
  velocity: Vec2;
  radius: number;
  /** An integer that is yours to define. */
  kind: number;
  /** For how many seconds `settle` has found it slow. */
  restingTime: number;
}

type GivenEntity = Given<Partial<Entity>>;

/** A position and a velocity along one axis. */
export interface Axis {
  position: number;
  velocity: number;
}

/** How hard things bounce. The default speed suits a field 100 wide under a gravity of 250. */
export interface BounceRule {
  /** Rebound speed as a share of the closing speed in a full-strength impact. Default 0.1. */
  restitution?: number;
  /** The closing speed from which an impact has full strength, or 0 for any. Default 15. */
  genuineImpactVelocity?: number;
}

/** How things come to rest. The default speeds suit a field 100 wide under a gravity of 250. */
export interface SettleRule {
  /** The share of the velocity lost in a second. Default 0.18. */
  damping?: number;
  /** The speed from which the timer restarts. Default 8. */
  sleepDisturbanceVelocity?: number;
  /** For how many seconds a circle must be slow before it is stopped. Default 0.5. */
  sleepDuration?: number;
  /** The speed under which a circle is stopped without waiting for the timer. Default 0.05. */
  restVelocityThreshold?: number;
}

/**
 * The speed at which two things part after closing at `speed`:
 * restitution × speed × min(1, speed / genuineImpactVelocity), or 0 if they were not closing.
 */
export function rebound(speed: number, rule: BounceRule = {}): number {
  return sharedEngine().call(calls.rebound, speed, rule);
}

/** Gives the velocity with which to leave a limit. */
export type OnLimit = (velocity: number) => number;

/**
 * Keeps a position at or below `max`. Strictly above, the result is `max` and `onHigh(velocity)`;
 * otherwise nothing changes.
 */
export function resolveHighOnly(
  position: number,
  velocity: number,
  max: number,
  onHigh: OnLimit,
): Axis {
  const { axis, high } = sharedEngine().call(calls.resolveHighOnly, position, velocity, max);
  return high ? turned(axis, onHigh) : axis;
}

/**
 * Keeps a position between two limits. Strictly below `min`, the result is `min` and
 * `onLow(velocity)`; otherwise it is that of `resolveHighOnly`.
 */
export function resolveAxis(
  position: number,
  velocity: number,
  min: number,
  max: number,
  onLow: OnLimit,
  onHigh: OnLimit,
): Axis {
  const { axis, low, high } = sharedEngine().call(calls.resolveAxis, position, velocity, min, max);
  return low || high ? turned(axis, low ? onLow : onHigh) : axis;
}

function turned({ position, velocity }: Axis, onLimit: OnLimit): Axis {
  return { position, velocity: Math.fround(onLimit(velocity)) };
}

/**
 * Keeps a circle's edge inside the bounds. On an axis where it has crossed a wall, its velocity
 * becomes the `rebound` of its speed, pointing inward.
 */
export function bounce(entity: GivenEntity, bounds: Given<Bounds>, rule: BounceRule = {}): Entity {
  return sharedEngine().call(calls.bounce, entity, bounds, rule);
}

/** The x at which `bounce` would leave a circle, for a position alone such as a drop preview. */
export function clampX(x: number, radius: number, bounds: Given<Bounds>): number {
  return sharedEngine().call(calls.clampX, x, radius, bounds);
}

/** Advances a circle by `dt` seconds: the velocity first, then the position with the new one. */
export function integrate(entity: GivenEntity, acceleration: Point, dt: number): Entity {
  return sharedEngine().call(calls.integrate, entity, acceleration, dt);
}

/**
 * Damps a circle's velocity over `dt` seconds, and makes it exactly zero once the circle has been
 * slow for `sleepDuration` or is all but still. Call it only for a circle that touches something.
 */
export function settle(entity: GivenEntity, dt: number, rule: SettleRule = {}): Entity {
  return sharedEngine().call(calls.settle, entity, dt, rule);
}

/** The sum of the radii less the distance between the centres: negative for circles apart. */
export function overlap(a: GivenEntity, b: GivenEntity): number {
  return sharedEngine().call(calls.overlap, a, b);
}

/**
 * Removes the whole overlap of two circles, the lighter moving the more, and parts them at the
 * `rebound` of their closing speed. Circles that do not overlap are returned as they are.
 */
export function resolve(a: GivenEntity, b: GivenEntity, rule: BounceRule = {}): [Entity, Entity] {
  return sharedEngine().call(calls.resolve, a, b, rule);
}

/** The circle that replaces two: at their midpoint, with their mean velocity and a fresh timer. */
export function merge(a: GivenEntity, b: GivenEntity, kind: number, radius: number): Entity {
  return sharedEngine().call(calls.merge, a, b, kind, radius);
}

/**
 * Whether the kinds are equal, and the radii and each component of position and velocity differ by
 * at most `tolerance`. It ignores `restingTime`.
 */
export function looselyEquals(a: GivenEntity, b: GivenEntity, tolerance: number): boolean {
  return sharedEngine().call(calls.looselyEquals, a, b, tolerance);
}

// Screen coordinates. All are linear and never clamped.

/** The world x under a pointer. `canvasWidth` is the displayed (CSS) width. */
export function xFromCanvasPixel(
  pixelX: number,
  canvasWidth: number,
  bounds: Given<Bounds>,
): number {
  return sharedEngine().call(calls.xFromCanvasPixel, pixelX, canvasWidth, bounds);
}

/** The world y under a pointer: the top of the bounds at pixel 0. */
export function yFromCanvasPixel(
  pixelY: number,
  canvasHeight: number,
  bounds: Given<Bounds>,
): number {
  return sharedEngine().call(calls.yFromCanvasPixel, pixelY, canvasHeight, bounds);
}

/** How far across the bounds a world x lies: 0 at the left and 1 at the right. */
export function xFraction(worldX: number, bounds: Given<Bounds>): number {
  return sharedEngine().call(calls.xFraction, worldX, bounds);
}

/** How far down the bounds a world y lies: 0 at the top and 1 at the bottom. */
export function yFractionFromTop(worldY: number, bounds: Given<Bounds>): number {
  return sharedEngine().call(calls.yFractionFromTop, worldY, bounds);
}

// From the frame that a shape was given in to the world.
import type { Body } from "./body.js";
import * as calls from "./engine/calls.js";
import { isRecord } from "./engine/codecs.js";
import { sharedEngine } from "./engine/load.js";
import type { Point, Vec2 } from "./math.js";
import type { Obstacle } from "./obstacle.js";

/** Where a point of an obstacle's shape as it was added, or of a body's own frame, is now. */
export function where(owner: Obstacle | Body, point: Point): Vec2 {
  const engine = sharedEngine();
  // The shapes do not matter, and could be long.
  return isRecord(owner) && "parts" in owner
    ? engine.call(calls.whereOnBody, owner.position, owner.angle, point)
    : engine.call(calls.where, { ...owner, shape: undefined }, point);
}

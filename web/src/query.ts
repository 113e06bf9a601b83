// Asking a world what is where.
import type { Party } from "./events.js";
import type { Layers } from "./filter.js";
import type { CircleId } from "./ids.js";
import type { Vec2 } from "./math.js";
import type { Box, Disc, RoundedBox } from "./shape.js";

/** What a query can find. By default, everything solid. */
export interface QueryFilter {
  /** Finds circles and obstacles that are on one of these layers. Default `allLayers`. */
  mask?: Layers;
  /** And bodies. Default true. */
  circles?: boolean;
  /** The solid ones. Default true. */
  obstacles?: boolean;
  /** Default false. */
  sensors?: boolean;
  /** The closed sides of the bounds. Only a cast finds them. Default true. */
  walls?: boolean;
  /** Never found: the one who is asking, say. */
  ignore?: CircleId;
  /** If given, finds only those whose own mask has one of these layers. */
  layers?: Layers | null;
}

/** A point, an upright box or a disc. Their edges count, and they may have no area. */
export type Region = Vec2 | Box | RoundedBox | Disc;

/**
 * A circle that is swept along a line, or with no radius a ray. It passes through a one-way
 * obstacle that it starts in by more than 5% of its radius, as a real circle would.
 */
export interface Cast {
  from: Vec2;
  to: Vec2;
  radius?: number;
}

/** The first thing in the way of a cast. */
export interface CastHit {
  other: Party;
  /** How much of the way was clear, from 0 to 1. */
  fraction: number;
  /** Of the swept circle's centre at that moment. */
  position: Vec2;
  /** Where the two surfaces met. */
  point: Vec2;
  /** Of unit length, out of `other`. */
  normal: Vec2;
  /** Of an obstacle or a body at `point`, or of a circle's centre. */
  velocity: Vec2;
}

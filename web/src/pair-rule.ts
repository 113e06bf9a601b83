// Deciding what happens when two circles or bodies meet.
import type { BodyOptions, Part } from "./body.js";
import type { Circle, CircleOptions } from "./circle.js";
import { isPoint } from "./engine/basics.js";
import * as calls from "./engine/calls.js";
import { isList, isRecord } from "./engine/codecs.js";
import { sharedEngine } from "./engine/load.js";
import type { Layers } from "./filter.js";
import type { Given } from "./math.js";

/** What becomes of two circles that meet. */
export type PairOutcome =
  /** They collide, as they would with no rule. */
  | "bounce"
  /** They ignore each other. */
  | "pass"
  /** Both are removed. */
  | "consume"
  /**
   * Both are removed, and this is added at the end of the step. It is put inside the walls, and
   * eases its neighbours aside without giving them speed. With a `shape` or `parts`, it is a body.
   */
  | { replacement: CircleOptions | BodyOptions };

/**
 * Decides the fate of two circles, the older first, as they are at the moment when they meet. No
 * answer means "bounce". A body comes as `circle` reads it, and the rule may ask `body` for its parts.
 *
 * It is asked once in each step in which the pair meets or stays in touch, unless both sleep, in
 * the same order on every run. Of its world's calls, it may make those of `WorldView`. If it
 * throws, that pair bounces, the step is completed, and `step` then throws the first such exception.
 */
export type PairRule = (first: Circle, second: Circle) => PairOutcome | undefined;

/** The pairs that a rule is asked about. All others bounce, and cost next to nothing. */
export interface PairFilter {
  /** One of the two is on one of these layers. Default: all. */
  one?: Layers;
  /** The other is on one of these. Default: all. */
  other?: Layers;
  /** Whether their kinds must be equal too, as in a merge game. */
  sameKind?: boolean;
}

/** The chain of a merge game. */
export interface Tiers {
  /** The radius of each kind, from kind 0 up. */
  radii: readonly number[];
  /** What two circles of the last tier do. With "wrap" they become one of the first. Default "bounce". */
  last?: "bounce" | "vanish" | "wrap";
  /**
   * The parts of each kind that is no circle, in place of its radius. Other kinds have `[]`, and
   * either list may end early.
   */
  parts?: readonly (readonly Part[])[];
  /** Whether a child takes the older parent's user value, or the younger's if that is 0. */
  keepUser?: boolean;
}

/** @internal A world runs these rules without leaving WebAssembly. */
export const tiersOfRule = new WeakMap<Given<PairRule>, Given<Tiers>>();

/**
 * The rule of merge games: two circles of kind k become one of kind k + 1, at their midpoint and
 * with the velocity of their centre of mass, their mean spin and density and the older one's
 * material. Others bounce. Bodies merge likewise, by their centres of mass, and a child that is a
 * body is turned as the older one is. A rule of your own may call it.
 */
export function mergeByTiers(tiers: Given<Tiers>): PairRule {
  const chain = copyOf(tiers) as Given<Tiers>;
  const rule: PairRule = (first, second) =>
    sharedEngine().call(calls.askTiers, chain, first, second);
  tiersOfRule.set(rule, chain);
  return rule;
}

/** A deep copy. `structuredClone` would lose the `x` and `y` of a point that has them as getters. */
function copyOf(value: unknown): unknown {
  if (isList(value)) return Array.from(value, copyOf);
  if (!isRecord(value)) return value;
  const fields = isPoint(value) ? { x: value.x, y: value.y } : value;
  return Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, copyOf(field)]));
}

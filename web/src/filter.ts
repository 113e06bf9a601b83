// Choosing what collides with what.
import * as calls from "./engine/calls.js";
import { sharedEngine } from "./engine/load.js";

/** A set of up to 32 layers, one in each bit. What they mean is yours to define. */
export type Layers = number;

/** The set of every layer. */
export const allLayers: Layers = 0xffff_ffff;

/** Where a thing is, and what it meets. Walls have no filter: they stop every circle. */
export interface Filter {
  /** The layers that it is on. Default 1. */
  layers: Layers;
  /** The layers that it meets. Default `allLayers`. */
  mask: Layers;
}

/** Whether two things meet: each must be on a layer in the other's mask. */
export function meets(a: Partial<Filter>, b: Partial<Filter>): boolean {
  return sharedEngine().call(calls.meets, a, b);
}

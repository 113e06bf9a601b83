// What the layouts of several subjects share.
import type { Material } from "../../circle.js";
import type { Filter } from "../../filter.js";
import type { Bounds } from "../../math.js";
import { fitForJson } from "../../user.js";
import { vec2 } from "../basics.js";
import { bool, type Codec, f32, type Fields, readAs, record, u32 } from "../codecs.js";

export const bounds = record<Bounds>({ min: vec2, max: vec2 }, { required: ["min", "max"] });
export const filter = record<Filter>({ layers: u32, mask: u32 });
export const material = record<Material>({
  restitution: f32,
  friction: f32,
  rollingResistance: f32,
  absorbs: bool,
});

/** The state of a circle, a body, an obstacle, a joint or a link. */
export function thing<T extends { user: bigint }>(fields: Fields<T>): Codec<T> {
  return readAs(record(fields), fitForJson);
}

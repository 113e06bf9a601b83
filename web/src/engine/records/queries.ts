// The layouts of queries and their answers.
import type { Cast, CastHit, QueryFilter, Region } from "../../query.js";
import { circleId, isPoint, vec2 } from "../basics.js";
import { bool, f32, isRecord, optional, record, u32, variant } from "../codecs.js";
import { party } from "./events.js";
import { box, disc } from "./shapes.js";

export const queryFilter = record<QueryFilter>({
  mask: u32,
  circles: bool,
  obstacles: bool,
  sensors: bool,
  walls: bool,
  ignore: circleId,
  layers: optional(u32),
});

/** Another library's circle or rectangle has an x and a y too, and must not pass for that point. */
const hasSize = (value: unknown) => isRecord(value) && ("radius" in value || "width" in value);

export const region = variant<Region>(
  'a point with no size, or an object whose type is "box" or "disc"',
  [vec2, (value) => isPoint(value) && !hasSize(value)],
  box,
  disc,
);

export const cast = record<Cast>(
  { from: vec2, to: vec2, radius: f32 },
  { required: ["from", "to"] },
);

export const castHit = record<CastHit>({
  other: party,
  fraction: f32,
  position: vec2,
  point: vec2,
  normal: vec2,
  velocity: vec2,
});

// The layouts of shots and their previews.
import type {
  AimOptions,
  Launch,
  Shot,
  ShotImpact,
  ShotMerge,
  ShotVisit,
  Trajectory,
} from "../../aim.js";
import { circleId, vec2 } from "../basics.js";
import { f32, i32, isRecord, list, optional, record, variant } from "../codecs.js";
import { circleOptions } from "./bodies.js";
import { impact, merge, visit } from "./events.js";

const launch = record<Launch>(
  { circle: circleId, velocity: vec2, spin: optional(f32) },
  { required: ["circle", "velocity"] },
);

export const shot = variant<Shot>(
  "an object",
  [circleOptions, (value) => isRecord(value) && !("circle" in value)],
  [launch, isRecord],
);

export const aimOptions = record<AimOptions>({ steps: i32, hits: optional(i32) });

const shotVisits = list(record<ShotVisit>({ step: i32, visit }));

export const trajectory = record<Trajectory>({
  path: list(vec2),
  impacts: list(record<ShotImpact>({ step: i32, impact })),
  merges: list(record<ShotMerge>({ step: i32, merge })),
  entered: shotVisits,
  left: shotVisits,
});

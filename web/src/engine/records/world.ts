// The layouts of the world's own options, blasts and profiles.
import type { Blast, Profile, StageTime, Walls, WorldState } from "../../settings.js";
import { count, vec2 } from "../basics.js";
import {
  bool,
  type Codec,
  enumeration,
  f32,
  f64,
  i32,
  list,
  optional,
  readAs,
  record,
  text,
  u32,
} from "../codecs.js";
import { bounds, material } from "./common.js";

/** A field that means nothing in WebAssembly. */
function nativeOnly<T>(codec: Codec<T>): Codec<T> {
  return {
    ...codec,
    write(to) {
      throw to.fault("is not an option in WebAssembly");
    },
  };
}

const wall = enumeration("bounce", "stop", "open");
export const walls = record<Walls>({ left: wall, right: wall, bottom: wall, top: wall });

export const worldOptions = record<WorldState & { threads?: number; instructionSet?: string }>({
  gravity: vec2,
  bounds: optional(bounds),
  walls,
  material,
  hz: f32,
  impactVelocity: optional(f32),
  sleep: bool,
  threads: nativeOnly(i32),
  instructionSet: nativeOnly(text),
  profile: bool,
  yDown: bool,
});

export const worldState = readAs(worldOptions, (options): WorldState => {
  delete options.threads;
  delete options.instructionSet;
  return options;
});

export const blast = record<Blast>(
  { center: vec2, radius: f32, impulse: f32, mask: u32 },
  { required: ["center", "radius", "impulse"] },
);

export const profile = record<Profile>({
  stages: list(record<StageTime>({ name: text, seconds: f64 })),
  steps: count,
  substeps: count,
  searches: count,
  contacts: count,
  impacts: count,
});

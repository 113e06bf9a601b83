// What web/native/package/particle_calls.cpp exports.
import { vec2 } from "../engine/basics.js";
import { bytes, type Codec, f32, optional, record } from "../engine/codecs.js";
import { call } from "../engine/engine.js";
import { bounds } from "../engine/records/common.js";
import { bounceRule, settleRule } from "../engine/rule-calls.js";
import type { BounceRule, Bounds, SettleRule, Vec2 } from "../index.js";

/** Particle rules with nothing left out. */
export interface CompleteRules {
  gravity: Vec2;
  bounds: Bounds | null;
  bounce: Required<BounceRule>;
  settle: Required<SettleRule>;
}

const rules = record({
  gravity: vec2,
  bounds: optional(bounds),
  bounce: bounceRule,
  settle: settleRule,
}) as Codec<CompleteRules>;

export const completeParticleRules = call("complete_particle_rules", { rules }, rules);
export const stepParticles = call("step_particles", { entities: bytes, rules, dt: f32 }, bytes);

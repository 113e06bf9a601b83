// The compute shader that steps particles. It follows include/cairn/rules.hpp and
// src/kit/particles.cpp line by line, and a test holds the two together.
import type { CompleteRules } from "../particle-calls.js";

export const workgroupSize = 128;

/** Room for the shader's `Step`, in bytes. */
export const stepSize = 64;

/** The shader's `Step`. */
export function packStep({ gravity, bounds, bounce, settle }: CompleteRules, dt: number) {
  return Float32Array.of(
    ...gravity,
    ...(bounds ? [...bounds.min, ...bounds.max] : [0, 0, 0, 0]),
    bounce.restitution,
    bounce.genuineImpactVelocity,
    settle.damping,
    settle.sleepDisturbanceVelocity,
    settle.sleepDuration,
    settle.restVelocityThreshold,
    bounds ? 1 : 0,
    dt,
  );
}

/** A `cairn::Entity` in a buffer, where a vec2f would pad it to 32 bytes. */
export const storedEntity = /* wgsl */ `
struct Stored { x: f32, y: f32, vx: f32, vy: f32, radius: f32, kind: i32, resting_time: f32 }
`;

export const stepShader = /* wgsl */ `${storedEntity}
struct Entity { position: vec2f, velocity: vec2f, resting_time: f32 }

struct Step {
  gravity: vec2f,
  min: vec2f,
  max: vec2f,
  restitution: f32,
  genuine_impact_velocity: f32,
  damping: f32,
  sleep_disturbance_velocity: f32,
  sleep_duration: f32,
  rest_velocity_threshold: f32,
  bounded: f32,
  dt: f32,
}

@group(0) @binding(0) var<uniform> rules: Step;
@group(0) @binding(1) var<storage, read_write> particles: array<Stored>;

fn integrate(entity: Entity) -> Entity {
  let velocity = entity.velocity + rules.gravity * rules.dt;
  return Entity(entity.position + velocity * rules.dt, velocity, entity.resting_time);
}

fn rebound(speed: f32) -> f32 {
  let full = rules.restitution * speed;
  if (speed >= rules.genuine_impact_velocity) { return full; }
  return full * (speed / rules.genuine_impact_velocity);
}

// Gives the position and the velocity.
fn resolve_axis(position: f32, velocity: f32, low: f32, high: f32) -> vec2f {
  if (position < low) { return vec2f(low, rebound(abs(velocity))); }
  if (position > high) { return vec2f(high, 0 - rebound(abs(velocity))); }
  return vec2f(position, velocity);
}

fn bounce(entity: Entity, low: vec2f, high: vec2f) -> Entity {
  let x = resolve_axis(entity.position.x, entity.velocity.x, low.x, high.x);
  let y = resolve_axis(entity.position.y, entity.velocity.y, low.y, high.y);
  return Entity(vec2f(x[0], y[0]), vec2f(x[1], y[1]), entity.resting_time);
}

fn settle(entity: Entity) -> Entity {
  let velocity = entity.velocity * max(0, 1 - rules.damping * rules.dt);
  let slow = length(velocity) < rules.sleep_disturbance_velocity;
  let resting_time = select(0, min(entity.resting_time + rules.dt, rules.sleep_duration), slow);
  let timer_full = slow && resting_time >= rules.sleep_duration;
  let stops = timer_full || length(velocity) < rules.rest_velocity_threshold;
  return Entity(entity.position, select(velocity, vec2f(0), stops), resting_time);
}

@compute @workgroup_size(${workgroupSize})
fn step_particles(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= arrayLength(&particles)) { return; }
  let old = particles[id.x];
  var entity = integrate(Entity(vec2f(old.x, old.y), vec2f(old.vx, old.vy), old.resting_time));
  if (rules.bounded != 0) {
    let low = rules.min + old.radius;
    let high = max(low, rules.max - old.radius);
    entity = bounce(entity, low, high);
    if (any(entity.position <= low) || any(entity.position >= high)) { entity = settle(entity); }
  }
  particles[id.x] = Stored(entity.position.x, entity.position.y, entity.velocity.x,
                           entity.velocity.y, old.radius, old.kind, entity.resting_time);
}
`;

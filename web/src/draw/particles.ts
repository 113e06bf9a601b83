// Particles: circles for show, which meet the walls and never each other.
import { sharedEngine } from "../engine/load.js";
import type { BounceRule, Bounds, Entity, Given, SettleRule, Vec2 } from "../index.js";
import { EntityArray, entitySize } from "./entities.js";
import { ParticleBuffer } from "./gpu/particle-buffer.js";
import type { Gpu } from "./gpu/pipelines.js";
import { completeParticleRules, type CompleteRules, stepParticles } from "./particle-calls.js";
import { checkBounds, checkVector, isFloat, refuse } from "./refusal.js";
import type { Renderer } from "./renderer.js";

/** This many fit the largest storage buffer that every WebGPU device allows, 128 MiB. */
const mostParticles = 4_000_000;
/** How many bytes cross to C++ at a time. Its memory never shrinks, so a whole batch must not. */
const chunkSize = 2048 * entitySize;

/** What acts on a batch of particles. */
export interface ParticleRules {
  gravity?: Vec2;
  /** With none, particles fly for ever. */
  bounds?: Bounds | null;
  bounce?: BounceRule;
  settle?: SettleRule;
}

/**
 * A batch of particles that is stepped and drawn on the GPU, or by the engine's C++ where there is
 * none. GPUs differ in their last bits, so never let particles decide anything in a game.
 *
 * The engine must be loaded, by `load` or by creating a world. If the device is lost, each
 * particle starts again from the values that it was given.
 */
export class Particles {
  /** How many the batch holds. */
  readonly count: number;
  readonly #renderer: Renderer;
  /** The particles themselves, or while they are on the GPU what was sent there. */
  readonly #entities: EntityArray;
  #buffer: ParticleBuffer | undefined;
  #rules: CompleteRules;
  #oldest = 0;
  #disposed = false;

  /** Copies from 1 to 4,000,000 entities. Given a number, it makes room for that many to `emit`. */
  constructor(
    renderer: Renderer,
    entities: EntityArray | readonly Given<Partial<Entity>>[] | number,
    rules: Given<ParticleRules> = {},
  ) {
    this.count = typeof entities === "number" ? entities : entities.length;
    if (!(this.count >= 1 && this.count <= mostParticles)) {
      refuse("out_of_range", "entities", `number from 1 to ${mostParticles}, not ${this.count}`);
    }
    this.#renderer = renderer;
    this.#rules = complete(rules);
    this.#entities = new EntityArray(this.count);
    if (typeof entities !== "number") this.emit(entities);
  }

  /** Replaces the rules. */
  setRules(rules: Given<ParticleRules>): void {
    this.#rules = complete(rules);
  }

  /** Puts new particles in the places of the oldest. */
  emit(entities: EntityArray | readonly Given<Partial<Entity>>[]): void {
    if (entities.length > this.count) {
      refuse("out_of_range", "entities", `number at most the batch's ${this.count}`);
    }
    const { bytes } = packed(entities);
    const untilEnd = (this.count - this.#oldest) * entitySize;
    this.#write(this.#oldest, bytes.subarray(0, untilEnd));
    this.#write(0, bytes.subarray(untilEnd));
    this.#oldest = (this.#oldest + entities.length) % this.count;
  }

  /** Advances each by `dt` seconds: `integrate`, `bounce`, and `settle` if it then touches a wall. */
  step(dt: number): void {
    if (!isFloat(dt) || dt < 0) refuse("out_of_range", "dt", "be finite, and 0 or more");
    const buffer = this.#current();
    if (buffer) buffer.step(this.#rules, dt);
    else stepOnCpu(this.#entities, this.#rules, dt);
  }

  /** A copy of the particles as they are now. */
  async read(): Promise<EntityArray> {
    const copy = new EntityArray(this.count);
    const buffer = this.#current();
    if (!buffer || !(await buffer.readInto(copy.bytes))) copy.bytes.set(this.#entities.bytes);
    return copy;
  }

  /** Gives back the GPU's memory, without waiting for garbage collection. */
  dispose(): void {
    this.#disposed = true;
    this.#buffer?.dispose();
    this.#buffer = undefined;
  }

  /** @internal The particles for a painter to draw, or nothing once they are disposed. */
  onGpu(gpu: Gpu): GPUBuffer | undefined {
    if (gpu !== this.#renderer.gpu) refuseStranger();
    return this.#disposed ? undefined : this.#current()?.buffer;
  }

  /** @internal */
  onCpu(): EntityArray | undefined {
    if (this.#renderer.gpu) refuseStranger();
    return this.#disposed ? undefined : this.#entities;
  }

  /** The buffer on the device that the renderer has now, if it has one. */
  #current(): ParticleBuffer | undefined {
    if (this.#disposed) refuse("stale_handle", "particles", "not have been disposed");
    const { gpu } = this.#renderer;
    if (this.#buffer?.gpu !== gpu) this.#buffer = gpu && new ParticleBuffer(gpu, this.#entities);
    return this.#buffer;
  }

  #write(index: number, bytes: Uint8Array): void {
    if (bytes.length === 0) return;
    this.#entities.bytes.set(bytes, index * entitySize);
    this.#buffer?.write(index, bytes);
  }
}

function stepOnCpu({ bytes }: EntityArray, rules: CompleteRules, dt: number): void {
  for (let start = 0; start < bytes.length; start += chunkSize) {
    const chunk = bytes.subarray(start, start + chunkSize);
    chunk.set(sharedEngine().call(stepParticles, chunk, rules, dt));
  }
}

function refuseStranger(): never {
  refuse("conflict", "particles", "be drawn by the renderer that they were made for");
}

function packed(entities: EntityArray | readonly Given<Partial<Entity>>[]): EntityArray {
  if (entities instanceof EntityArray) return entities;
  return EntityArray.generate(entities.length, (index) => entities[index] ?? {});
}

function complete(given: Given<ParticleRules>): CompleteRules {
  const rules = sharedEngine().call(completeParticleRules, given);
  checkVector(rules.gravity, "gravity");
  if (rules.bounds) checkBounds(rules.bounds, "bounds");
  for (const group of ["bounce", "settle"] as const) {
    for (const [name, value] of Object.entries<number>(rules[group])) {
      if (isFloat(value) && value >= 0) continue;
      refuse("out_of_range", `${group}.${name}`, "be finite, and 0 or more");
    }
  }
  return rules;
}

// Particles that live on a device.
import { type EntityArray, entitySize } from "../entities.js";
import type { CompleteRules } from "../particle-calls.js";
import { packStep, stepSize, workgroupSize } from "./particle-rules.js";
import type { Gpu } from "./pipelines.js";
import { bindGroup } from "./resources.js";

export class ParticleBuffer {
  readonly gpu: Gpu;
  readonly buffer: GPUBuffer;
  readonly #step: GPUBuffer;
  readonly #group: GPUBindGroup;

  constructor(gpu: Gpu, { bytes }: EntityArray) {
    const { device, stepParticles } = gpu;
    const { STORAGE, UNIFORM, COPY_SRC, COPY_DST } = GPUBufferUsage;
    const usage = STORAGE | COPY_SRC | COPY_DST;
    this.gpu = gpu;
    this.buffer = device.createBuffer({ label: "particles", size: bytes.length, usage });
    this.#step = device.createBuffer({ label: "step", size: stepSize, usage: UNIFORM | COPY_DST });
    const buffers = [{ buffer: this.#step }, { buffer: this.buffer }];
    this.#group = bindGroup(device, stepParticles.getBindGroupLayout(0), buffers);
    this.write(0, bytes);
  }

  write(index: number, entities: Uint8Array): void {
    this.gpu.device.queue.writeBuffer(this.buffer, index * entitySize, entities);
  }

  step(rules: CompleteRules, dt: number): void {
    const { device, stepParticles } = this.gpu;
    device.queue.writeBuffer(this.#step, 0, packStep(rules, dt));
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    pass.setPipeline(stepParticles);
    pass.setBindGroup(0, this.#group);
    pass.dispatchWorkgroups(Math.ceil(this.buffer.size / entitySize / workgroupSize));
    pass.end();
    device.queue.submit([encoder.finish()]);
  }

  /** Copies the entities, and says whether that was done before the device was lost. */
  async readInto(bytes: Uint8Array): Promise<boolean> {
    const { device } = this.gpu;
    const { size } = this.buffer;
    const usage = GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST;
    const copy = device.createBuffer({ size, usage });
    const encoder = device.createCommandEncoder();
    encoder.copyBufferToBuffer(this.buffer, 0, copy, 0, size);
    device.queue.submit([encoder.finish()]);
    try {
      await copy.mapAsync(GPUMapMode.READ);
      bytes.set(new Uint8Array(copy.getMappedRange()));
      return true;
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return false;
      throw error;
    } finally {
      copy.destroy();
    }
  }

  dispose(): void {
    this.buffer.destroy();
    this.#step.destroy();
  }
}

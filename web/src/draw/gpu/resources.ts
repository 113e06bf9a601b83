// Small tools for holding things on a device.

/** A buffer that is refilled for each frame, and replaced when it is too small. */
export class StreamBuffer {
  readonly #device: GPUDevice;
  readonly #descriptor: Omit<GPUBufferDescriptor, "size">;
  buffer: GPUBuffer;

  constructor(device: GPUDevice, label: string, usage: GPUBufferUsageFlags) {
    this.#device = device;
    this.#descriptor = { label, usage: usage | GPUBufferUsage.COPY_DST };
    this.buffer = device.createBuffer({ ...this.#descriptor, size: 1024 });
  }

  fill(data: ArrayBufferView): GPUBuffer {
    const { maxBufferSize } = this.#device.limits;
    if (data.byteLength > maxBufferSize) {
      throw new RangeError(`The draw list is over this GPU's limit of ${maxBufferSize} bytes`);
    }
    if (data.byteLength > this.buffer.size) {
      this.buffer.destroy();
      const size = Math.min(2 * data.byteLength, maxBufferSize);
      this.buffer = this.#device.createBuffer({ ...this.#descriptor, size });
    }
    this.#device.queue.writeBuffer(this.buffer, 0, data);
    return this.buffer;
  }
}

/** A bind group for one of a pipeline's groups, with the bindings numbered from 0. */
export function bindGroup(
  device: GPUDevice,
  layout: GPUBindGroupLayout,
  resources: GPUBindingResource[],
): GPUBindGroup {
  const entries = resources.map((resource, binding) => ({ binding, resource }));
  return device.createBindGroup({ layout, entries });
}

/** A pipeline that draws over what is there. */
export function renderPipeline(
  device: GPUDevice,
  code: string,
  format: GPUTextureFormat,
  topology: GPUPrimitiveTopology,
  buffers: GPUVertexBufferLayout[] = [],
): Promise<GPURenderPipeline> {
  const module = device.createShaderModule({ code });
  const over: GPUBlendComponent = { srcFactor: "one", dstFactor: "one-minus-src-alpha" };
  return device.createRenderPipelineAsync({
    layout: "auto",
    vertex: { module, buffers },
    fragment: { module, targets: [{ format, blend: { color: over, alpha: over } }] },
    primitive: { topology },
  });
}

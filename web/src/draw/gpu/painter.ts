// Drawing with WebGPU. The items go to the GPU as they are, as the instances of one quad, and a
// draw call ends only where the texture changes or particles come between.
import { Cache } from "../cache.js";
import { channels } from "../color.js";
import {
  Figure,
  type Frame,
  imageAt,
  itemSize,
  offsets,
  type ParticleLayer,
  readItem,
  readText,
  writeItem,
} from "../layout.js";
import { backToFront, type Painter } from "../painter.js";
import type { Viewport } from "../viewport.js";
import { Labels } from "./labels.js";
import type { Gpu } from "./pipelines.js";
import { bindGroup, StreamBuffer } from "./resources.js";
import { blankTexture, type Texture, uploadWithMipmaps } from "./textures.js";

/** How many frames an unused image stays on the GPU: about a minute. */
const imagePatience = 3600;

/** Frameworks that mount a view twice make a second renderer before they dispose of the first. */
const configured = new WeakMap<GPUCanvasContext, GPUDevice>();

export class GpuPainter implements Painter {
  readonly canvas: HTMLCanvasElement;
  readonly gpu: Gpu;
  readonly #context: GPUCanvasContext;
  readonly #viewport: StreamBuffer;
  readonly #items: StreamBuffer;
  readonly #points: StreamBuffer;
  /** One for each layer of particles in a frame. */
  readonly #layers: StreamBuffer[] = [];
  readonly #labels: Labels;
  readonly #images = new Cache<ImageBitmap, Texture>(imagePatience, ({ texture }) =>
    texture.destroy(),
  );
  readonly #noTexture: Texture;
  readonly #patch = new DataView(new ArrayBuffer(itemSize));

  constructor(context: GPUCanvasContext, gpu: Gpu, font: string) {
    const { device } = gpu;
    this.canvas = context.canvas as HTMLCanvasElement;
    this.gpu = gpu;
    this.#context = context;
    this.#viewport = new StreamBuffer(device, "viewport", GPUBufferUsage.UNIFORM);
    this.#items = new StreamBuffer(device, "items", GPUBufferUsage.VERTEX);
    this.#points = new StreamBuffer(device, "points", GPUBufferUsage.STORAGE);
    this.#labels = new Labels(gpu, font);
    this.#noTexture = blankTexture(gpu, [1, 1]);
  }

  paint(frame: Frame, viewport: Viewport): void {
    const { device } = this.gpu;
    const { width, height, center, scale, ratio, clip } = viewport;
    this.#viewport.fill(Float32Array.of(width, height, ...center, scale, ratio));
    this.#items.fill(frame.items);
    this.#points.fill(frame.points);

    const encoder = device.createCommandEncoder();
    const pass = this.#beginPass(encoder, frame);
    pass.setScissorRect(clip.x, clip.y, clip.width, clip.height);
    let layers = 0;
    backToFront(
      frame,
      (start, end) => this.#drawItems(pass, frame, viewport, start, end),
      (layer) => this.#drawParticles(pass, layer, layers++),
    );
    pass.end();
    device.queue.submit([encoder.finish()]);
    this.#labels.endFrame();
    this.#images.endFrame();
  }

  dispose(): void {
    if (configured.get(this.#context) === this.gpu.device) this.#context.unconfigure();
    this.gpu.device.destroy();
  }

  #target(): GPUTexture {
    const { device, canvasFormat: format } = this.gpu;
    if (configured.get(this.#context) !== device) {
      this.#context.configure({ device, format, alphaMode: "premultiplied" });
      configured.set(this.#context, device);
    }
    return this.#context.getCurrentTexture();
  }

  #beginPass(encoder: GPUCommandEncoder, { background }: Frame): GPURenderPassEncoder {
    const [red, green, blue, alpha] = channels(background);
    const clearValue = [red, green, blue, 255].map((value) => (value / 255) * (alpha / 255));
    const view = this.#target().createView();
    return encoder.beginRenderPass({
      colorAttachments: [{ view, clearValue, loadOp: "clear", storeOp: "store" }],
    });
  }

  #drawItems(
    pass: GPURenderPassEncoder,
    frame: Frame,
    viewport: Viewport,
    start: number,
    end: number,
  ): void {
    const { device, drawItems, sampler } = this.gpu;
    const shared = [{ buffer: this.#viewport.buffer }, { buffer: this.#points.buffer }, sampler];
    pass.setPipeline(drawItems);
    pass.setBindGroup(0, bindGroup(device, drawItems.getBindGroupLayout(0), shared));
    pass.setVertexBuffer(0, this.#items.buffer);

    let bound: Texture | undefined;
    const drawUpTo = (index: number) => {
      pass.setBindGroup(1, (bound ?? this.#noTexture).group);
      if (index > start) pass.draw(4, index - start, 0, start);
      start = index;
    };
    for (let index = start; index < end; index++) {
      const texture = this.#textureFor(frame, index, viewport);
      if (!texture) continue;
      if (bound && texture !== bound) drawUpTo(index);
      bound = texture;
    }
    drawUpTo(end);
  }

  /** The texture that an item needs, if any. Text becomes a sprite in the GPU's copy of the list. */
  #textureFor(frame: Frame, index: number, viewport: Viewport): Texture | undefined {
    const at = index * itemSize;
    const figure = frame.items.getUint8(at + offsets.figure);
    if (figure === Figure.sprite) {
      const image = imageAt(frame, frame.items.getUint32(at + offsets.image, true));
      return this.#images.get(image, () => uploadWithMipmaps(this.gpu, image));
    }
    if (figure !== Figure.text) return undefined;

    const item = readItem(frame.items, index);
    const [sprite, texture] = this.#labels.spriteFor(item, readText(frame.text, item), viewport);
    writeItem(this.#patch, 0, sprite);
    this.gpu.device.queue.writeBuffer(this.#items.buffer, at, this.#patch);
    return texture;
  }

  #drawParticles(pass: GPURenderPassEncoder, layer: ParticleLayer, index: number): void {
    const { device, drawParticles } = this.gpu;
    const { particles, colors, transform } = layer;
    const entities = particles.onGpu(this.gpu);
    if (!entities) return;
    const words = new Uint32Array(5 + colors.length);
    new Float32Array(words.buffer).set([...transform.offset, ...transform.scale]);
    words.set([colors.length, ...colors], 4);
    this.#layers[index] ??= new StreamBuffer(device, "layer", GPUBufferUsage.STORAGE);

    const buffers = [this.#viewport.buffer, this.#layers[index].fill(words), entities];
    const resources = buffers.map((buffer) => ({ buffer }));
    pass.setPipeline(drawParticles);
    pass.setBindGroup(0, bindGroup(device, drawParticles.getBindGroupLayout(0), resources));
    pass.draw(3 * particles.count);
  }
}

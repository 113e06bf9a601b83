// A device with every shader compiled.
import { itemSize, offsets } from "../layout.js";
import { stepShader } from "./particle-rules.js";
import { renderPipeline } from "./resources.js";
import { halvingShader, itemShader, particleShader } from "./shaders.js";

export const textureFormat = "rgba8unorm";

/** The item shader's `Item`. */
const itemLayout: GPUVertexBufferLayout = {
  stepMode: "instance",
  arrayStride: itemSize,
  attributes: [
    { shaderLocation: 0, offset: offsets.figure, format: "uint8x4" },
    { shaderLocation: 1, offset: offsets.x, format: "float32x2" },
    { shaderLocation: 2, offset: offsets.halfWidth, format: "float32x2" },
    { shaderLocation: 3, offset: offsets.angle, format: "float32" },
    { shaderLocation: 4, offset: offsets.cornerRadius, format: "float32x2" },
    { shaderLocation: 5, offset: offsets.fill, format: "uint32x3" },
    { shaderLocation: 6, offset: offsets.first, format: "uint32x2" },
  ],
};

export interface Gpu {
  readonly device: GPUDevice;
  readonly canvasFormat: GPUTextureFormat;
  readonly sampler: GPUSampler;
  readonly drawItems: GPURenderPipeline;
  readonly drawParticles: GPURenderPipeline;
  readonly halveTexture: GPURenderPipeline;
  readonly stepParticles: GPUComputePipeline;
}

/** Asks the browser for a device. Whatever goes wrong, the answer is that there is none. */
export async function connect(): Promise<Gpu | undefined> {
  if (!("gpu" in navigator)) return undefined;
  let device: GPUDevice | undefined;
  try {
    device = await (await navigator.gpu.requestAdapter())?.requestDevice();
    return device && (await compile(device));
  } catch (error) {
    console.warn("cairn2d: WebGPU failed to start, so Canvas 2D will draw.", error);
    device?.destroy();
    return undefined;
  }
}

async function compile(device: GPUDevice): Promise<Gpu> {
  const canvasFormat = navigator.gpu.getPreferredCanvasFormat();
  const [drawItems, drawParticles, halveTexture, stepParticles] = await Promise.all([
    renderPipeline(device, itemShader, canvasFormat, "triangle-strip", [itemLayout]),
    renderPipeline(device, particleShader, canvasFormat, "triangle-list"),
    renderPipeline(device, halvingShader, textureFormat, "triangle-strip"),
    device.createComputePipelineAsync({
      layout: "auto",
      compute: { module: device.createShaderModule({ code: stepShader }) },
    }),
  ]);
  const filter = "linear";
  const sampler = device.createSampler({
    magFilter: filter,
    minFilter: filter,
    mipmapFilter: filter,
  });
  return { device, canvasFormat, sampler, drawItems, drawParticles, halveTexture, stepParticles };
}

// Images on the GPU.
import { type Gpu, textureFormat } from "./pipelines.js";
import { bindGroup } from "./resources.js";

/** A premultiplied texture, and the group that binds it for drawing items. */
export interface Texture {
  readonly texture: GPUTexture;
  readonly group: GPUBindGroup;
}

export function blankTexture(gpu: Gpu, size: [number, number], mipLevelCount = 1): Texture {
  const { TEXTURE_BINDING, COPY_DST, RENDER_ATTACHMENT } = GPUTextureUsage;
  const usage = TEXTURE_BINDING | COPY_DST | RENDER_ATTACHMENT;
  const texture = gpu.device.createTexture({ size, format: textureFormat, usage, mipLevelCount });
  const layout = gpu.drawItems.getBindGroupLayout(1);
  return { texture, group: bindGroup(gpu.device, layout, [texture.createView()]) };
}

/** Copies an image, to be drawn at its own size. */
export function upload(gpu: Gpu, source: ImageBitmap | OffscreenCanvas, levels = 1): Texture {
  const size: [number, number] = [source.width, source.height];
  const result = blankTexture(gpu, size, levels);
  const destination = { texture: result.texture, premultipliedAlpha: true };
  gpu.device.queue.copyExternalImageToTexture({ source }, destination, size);
  return result;
}

/** Copies an image, with the smaller versions that keep it from shimmering at any size. */
export function uploadWithMipmaps(gpu: Gpu, image: ImageBitmap): Texture {
  const { device, halveTexture, sampler } = gpu;
  const levels = 1 + Math.floor(Math.log2(Math.max(image.width, image.height)));
  const result = upload(gpu, image, levels);
  const view = (level: number) => {
    return result.texture.createView({ baseMipLevel: level, mipLevelCount: 1 });
  };

  const encoder = device.createCommandEncoder();
  const layout = halveTexture.getBindGroupLayout(0);
  for (let level = 1; level < levels; level++) {
    const pass = encoder.beginRenderPass({
      colorAttachments: [{ view: view(level), loadOp: "clear", storeOp: "store" }],
    });
    pass.setPipeline(halveTexture);
    pass.setBindGroup(0, bindGroup(device, layout, [view(level - 1), sampler]));
    pass.draw(4);
    pass.end();
  }
  device.queue.submit([encoder.finish()]);
  return result;
}

// Images for sprites.
import { mistyped, refuse } from "./refusal.js";

/** The longest side of a texture or canvas that every WebGPU device allows, in pixels. */
export const longestSide = 8192;

/** Fetches and decodes an image. An SVG is rasterised at the width and height that it states. */
export async function loadImage(url: string | URL): Promise<ImageBitmap> {
  const image = new Image();
  image.crossOrigin = "anonymous"; // The GPU takes no pixels that a page may not read.
  image.src = String(url);
  try {
    await image.decode();
    return await createImageBitmap(image);
  } catch (cause) {
    throw new Error(`Cannot load an image from ${image.src}`, { cause });
  }
}

/** Refuses what one renderer or the other could not draw. */
export function checkImage(image: ImageBitmap): void {
  if (Object.prototype.toString.call(image) !== "[object ImageBitmap]") {
    mistyped("sprite.image", "an ImageBitmap, such as `await loadImage(url)` gives");
  }
  if (image.width === 0) refuse("stale_handle", "sprite.image", "not have been closed");
  if (Math.max(image.width, image.height) > longestSide) {
    refuse("out_of_range", "sprite.image", `be at most ${longestSide} pixels each way`);
  }
}

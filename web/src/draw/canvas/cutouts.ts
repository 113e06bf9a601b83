// Canvas 2D cannot tint an image, and its filter reads past a frame into the next on the sheet. So
// each frame and tint in use gets an image of its own.
import { Cache } from "../cache.js";
import { type PackedColor, toCss, white } from "../color.js";
import { scratchContext } from "../painter.js";

/** x, y, width and height in an image. */
export type Part = [number, number, number, number];

/** In frames: long enough for the cycle of an animation, and short enough for a changing tint. */
const patience = 60;

export class Cutouts {
  readonly #cache = new Cache<string, ImageBitmap>(patience, (cutout) => cutout.close());
  readonly #numbers = new WeakMap<ImageBitmap, number>();
  readonly #scratch = scratchContext();
  #images = 0;

  /** A part of an image, or all of it, multiplied by an opaque colour. */
  get(image: ImageBitmap, part: Part | undefined, tint: PackedColor): ImageBitmap {
    if (!part && tint === white) return image;
    if (!this.#numbers.has(image)) this.#numbers.set(image, this.#images++);
    const key = [this.#numbers.get(image), part, tint].join();
    return this.#cache.get(key, () =>
      this.#cut(image, part ?? [0, 0, image.width, image.height], tint),
    );
  }

  endFrame(): void {
    this.#cache.endFrame();
  }

  #cut(image: ImageBitmap, part: Part, tint: PackedColor): ImageBitmap {
    const scratch = this.#scratch;
    const width = (scratch.canvas.width = Math.ceil(Math.min(part[2], image.width)));
    const height = (scratch.canvas.height = Math.ceil(Math.min(part[3], image.height)));
    scratch.drawImage(image, ...part, 0, 0, width, height);
    if (tint !== white) {
      scratch.globalCompositeOperation = "multiply";
      scratch.fillStyle = toCss(tint);
      scratch.fillRect(0, 0, width, height);
      scratch.globalCompositeOperation = "destination-in";
      scratch.drawImage(image, ...part, 0, 0, width, height);
    }
    return scratch.canvas.transferToImageBitmap();
  }
}

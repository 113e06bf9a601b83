// Text on the GPU. The browser sets each line whole and at its size on the screen, so shaping,
// fallback fonts and emoji are as they are on the page.
import { Cache } from "../cache.js";
import { alphaOf, toCss, white, withAlpha } from "../color.js";
import { blankItem, Figure, type Item } from "../layout.js";
import { cssFont, fontSize, penPosition, scratchContext } from "../painter.js";
import { fromPixels, type Viewport } from "../viewport.js";
import type { Gpu } from "./pipelines.js";
import { type Texture, upload } from "./textures.js";

/** A line whose ink would take more pixels than this either way is set smaller and stretched. */
const longestLabel = 4096;
/** How many frames an unused label lasts. A counter makes a new one in each. */
const patience = 8;

/** A line of text as a texture. Lengths are in the canvas's pixels. */
interface Label extends Texture {
  /** How far the pen moves. */
  readonly advance: number;
  /** From where the pen starts to the middle of the texture, right and down. */
  readonly middle: readonly [number, number];
  readonly size: readonly [number, number];
}

export class Labels {
  readonly #gpu: Gpu;
  readonly #family: string;
  readonly #scratch = scratchContext();
  readonly #cache = new Cache<string, Label>(patience, ({ texture }) => texture.destroy());

  constructor(gpu: Gpu, family: string) {
    this.#gpu = gpu;
    this.#family = family;
  }

  /** The sprite that shows a text item, and its texture. */
  spriteFor(item: Item, text: string, viewport: Viewport): [Item, Texture] {
    const font = cssFont(item, fontSize(item, viewport), this.#family);
    const color = toCss(withAlpha(item.fill, 255));
    const label = this.#labelOf(text, font, color);

    const [x, y] = penPosition(item, label.advance, viewport);
    const [right, down] = label.middle;
    const [cos, sin] = [Math.cos(item.angle), Math.sin(item.angle)];
    const sprite = blankItem(Figure.sprite);
    const middle = [x + right * cos + down * sin, y - right * sin + down * cos] as const;
    [sprite.x, sprite.y] = fromPixels(viewport, ...middle);
    sprite.halfWidth = label.size[0] / viewport.scale / 2;
    sprite.halfHeight = label.size[1] / viewport.scale / 2;
    sprite.angle = item.angle;
    sprite.fill = withAlpha(white, alphaOf(item.fill));
    return [sprite, label];
  }

  endFrame(): void {
    this.#cache.endFrame();
  }

  /**
   * A typeface may arrive at any time, and no event tells of that in Safari, or of one that a script
   * adds. But it changes the line's measurements, so those are part of the key.
   */
  #labelOf(text: string, font: string, color: string): Label {
    this.#scratch.font = font;
    const ink = this.#scratch.measureText(text);
    const measures = [ink.width, ink.actualBoundingBoxRight, ink.actualBoundingBoxAscent];
    const key = [font, color, ...measures, text].join("\n");
    return this.#cache.get(key, () => this.#set(text, font, color, ink));
  }

  #set(text: string, font: string, color: string, ink: TextMetrics): Label {
    const scratch = this.#scratch;
    const padded = (length: number) => Math.ceil(length) + 2;
    const [left, top] = [padded(ink.actualBoundingBoxLeft), padded(ink.actualBoundingBoxAscent)];
    const width = Math.max(1, left + padded(ink.actualBoundingBoxRight));
    const height = Math.max(1, top + padded(ink.actualBoundingBoxDescent));

    const { canvas } = scratch;
    canvas.width = Math.min(width, longestLabel);
    canvas.height = Math.min(height, longestLabel);
    scratch.scale(canvas.width / width, canvas.height / height);
    scratch.font = font;
    scratch.fillStyle = color;
    scratch.fillText(text, left, top);
    return {
      ...upload(this.#gpu, canvas),
      advance: ink.width,
      middle: [width / 2 - left, height / 2 - top],
      size: [width, height],
    };
  }
}

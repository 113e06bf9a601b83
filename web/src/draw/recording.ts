// The growing arrays behind a draw list.
import { Figure, type Item, itemSize, pointSize, writeItem } from "./layout.js";
import { isFloat, refuse } from "./refusal.js";

/** Bytes that grow at the end and keep their memory when emptied. */
class Bytes {
  length = 0;
  view = new DataView(new ArrayBuffer(1024));

  /** Makes room for `count` more, which may replace `view`, and returns where they start. */
  extend(count: number): number {
    const start = this.length;
    if (start + count > this.view.byteLength) {
      const larger = new Uint8Array(Math.max(start + count, 2 * this.view.byteLength));
      larger.set(new Uint8Array(this.view.buffer, 0, start));
      this.view = new DataView(larger.buffer);
    }
    this.length += count;
    return start;
  }
}

const figureNames = Object.keys(Figure);
const encoder = new TextEncoder();

function check(item: Item): void {
  const { halfWidth, halfHeight, cornerRadius, outlineWidth } = item;
  if (!isFloat(item.x) || !isFloat(item.y)) notFinite(item, "position");
  if (!isFloat(halfWidth) || !isFloat(halfHeight)) notFinite(item, "size");
  if (!isFloat(item.angle)) notFinite(item, "angle");
  if (!isFloat(cornerRadius)) notFinite(item, "cornerRadius");
  if (!isFloat(outlineWidth)) notFinite(item, "outlineWidth");
  if ((halfWidth < 0 || halfHeight < 0) && item.figure !== Figure.sprite) negative(item, "size");
  if (cornerRadius < 0) negative(item, "cornerRadius");
  if (outlineWidth < 0) negative(item, "outlineWidth");
}

function notFinite({ figure }: Item, quantity: string): never {
  refuse("not_finite", [figureNames[figure], quantity].join("."), "be finite");
}

function negative({ figure }: Item, quantity: string): never {
  refuse("out_of_range", [figureNames[figure], quantity].join("."), "not be negative");
}

/** Items that are known to be drawable, with their points and text. */
export class Recording {
  readonly #items = new Bytes();
  readonly #points = new Bytes();
  readonly #text = new Bytes();

  get itemCount(): number {
    return this.#items.length / itemSize;
  }

  clear(): void {
    this.#items.length = this.#points.length = this.#text.length = 0;
  }

  /** Keeps all that a function adds, or if it throws, none of it. */
  atomically(add: () => void): void {
    const lengths = [this.#items.length, this.#points.length, this.#text.length] as const;
    try {
      add();
    } catch (error) {
      [this.#items.length, this.#points.length, this.#text.length] = lengths;
      throw error;
    }
  }

  add(item: Item): void {
    check(item);
    const index = this.#items.extend(itemSize) / itemSize;
    writeItem(this.#items.view, index, item);
  }

  /** `coordinates` holds x and y in turn. */
  addWithPoints(item: Item, coordinates: readonly number[]): void {
    this.add({ ...item, first: this.#points.length / pointSize, count: coordinates.length / 2 });
    const start = this.#points.extend(4 * coordinates.length);
    new Float32Array(this.#points.view.buffer, start).set(coordinates);
  }

  addWithText(item: Item, text: string): void {
    const bytes = encoder.encode(text);
    this.add({ ...item, first: this.#text.length, count: bytes.length });
    const start = this.#text.extend(bytes.length);
    new Uint8Array(this.#text.view.buffer).set(bytes, start);
  }

  views(): { items: DataView; points: DataView; text: Uint8Array } {
    return {
      items: new DataView(this.#items.view.buffer, 0, this.#items.length),
      points: new DataView(this.#points.view.buffer, 0, this.#points.length),
      text: new Uint8Array(this.#text.view.buffer, 0, this.#text.length),
    };
  }
}

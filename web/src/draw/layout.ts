// The bytes of a picture, as include/cairn/kit/draw_frame.hpp defines them.
import type { Bounds, Vec2 } from "../index.js";
import type { PackedColor } from "./color.js";
import type { Particles } from "./particles.js";

export const Figure = { circle: 0, capsule: 1, box: 2, polygon: 3, sprite: 4, text: 5 } as const;
export const aligns = ["left", "center", "right"] as const;

export const markDistance = 0.6;
export const markRadius = 0.16;
export const textBaseline = 0.35;
export const lineSpacing = 1.25;

/** The size of a `cairn::kit::DrawItem`. */
export const itemSize = 56;

/** Where each of its fields starts. */
export const offsets = {
  figure: 0,
  align: 1,
  bold: 2,
  pixelated: 3,
  x: 4,
  y: 8,
  halfWidth: 12,
  halfHeight: 16,
  angle: 20,
  cornerRadius: 24,
  outlineWidth: 28,
  fill: 32,
  outline: 36,
  mark: 40,
  image: 44,
  first: 48,
  count: 52,
} as const;

/** A `DrawItem`, unpacked. */
export type Item = Record<keyof typeof offsets, number>;

/** An item with every field but its figure zero. */
export function blankItem(figure: number): Item {
  // prettier-ignore
  return {
    figure, align: 0, bold: 0, pixelated: 0, x: 0, y: 0, halfWidth: 0, halfHeight: 0, angle: 0,
    cornerRadius: 0, outlineWidth: 0, fill: 0, outline: 0, mark: 0, image: 0, first: 0, count: 0,
  };
}

export function readItem(items: DataView, index: number): Item {
  const at = index * itemSize;
  return {
    figure: items.getUint8(at + offsets.figure),
    align: items.getUint8(at + offsets.align),
    bold: items.getUint8(at + offsets.bold),
    pixelated: items.getUint8(at + offsets.pixelated),
    x: items.getFloat32(at + offsets.x, true),
    y: items.getFloat32(at + offsets.y, true),
    halfWidth: items.getFloat32(at + offsets.halfWidth, true),
    halfHeight: items.getFloat32(at + offsets.halfHeight, true),
    angle: items.getFloat32(at + offsets.angle, true),
    cornerRadius: items.getFloat32(at + offsets.cornerRadius, true),
    outlineWidth: items.getFloat32(at + offsets.outlineWidth, true),
    fill: items.getUint32(at + offsets.fill, true),
    outline: items.getUint32(at + offsets.outline, true),
    mark: items.getUint32(at + offsets.mark, true),
    image: items.getUint32(at + offsets.image, true),
    first: items.getUint32(at + offsets.first, true),
    count: items.getUint32(at + offsets.count, true),
  };
}

export function writeItem(items: DataView, index: number, item: Item): void {
  const at = index * itemSize;
  items.setUint8(at + offsets.figure, item.figure);
  items.setUint8(at + offsets.align, item.align);
  items.setUint8(at + offsets.bold, item.bold);
  items.setUint8(at + offsets.pixelated, item.pixelated);
  items.setFloat32(at + offsets.x, item.x, true);
  items.setFloat32(at + offsets.y, item.y, true);
  items.setFloat32(at + offsets.halfWidth, item.halfWidth, true);
  items.setFloat32(at + offsets.halfHeight, item.halfHeight, true);
  items.setFloat32(at + offsets.angle, item.angle, true);
  items.setFloat32(at + offsets.cornerRadius, item.cornerRadius, true);
  items.setFloat32(at + offsets.outlineWidth, item.outlineWidth, true);
  items.setUint32(at + offsets.fill, item.fill, true);
  items.setUint32(at + offsets.outline, item.outline, true);
  items.setUint32(at + offsets.mark, item.mark, true);
  items.setUint32(at + offsets.image, item.image, true);
  items.setUint32(at + offsets.first, item.first, true);
  items.setUint32(at + offsets.count, item.count, true);
}

export const pointSize = 8;

export function readPoint(points: DataView, index: number): [number, number] {
  const at = index * pointSize;
  return [points.getFloat32(at, true), points.getFloat32(at + 4, true)];
}

const decoder = new TextDecoder();

export function readText(text: Uint8Array, { first, count }: Item): string {
  return decoder.decode(text.subarray(first, first + count));
}

/** A batch of particles in its place among the items. Only JavaScript adds these. */
export interface ParticleLayer {
  /** How many items lie behind it. */
  readonly after: number;
  readonly particles: Particles;
  readonly colors: readonly PackedColor[];
  /** From the particles to the frame. The scale along y may be negative. */
  readonly transform: { readonly offset: Vec2; readonly scale: Vec2 };
}

/** A finished picture: the bytes of a `cairn::kit::DrawFrame`, and what they refer to. */
export interface Frame {
  readonly view: Bounds;
  /**
   * Whether the list was begun with y down. It has then negated each y and angle, and the view's
   * too, so a renderer needs this only to give a pointer back in the list's units.
   */
  readonly yDown?: boolean;
  /** Red, green, blue and alpha, from the lowest byte up. */
  readonly background: PackedColor;
  /** Each `DrawItem`, from back to front. */
  readonly items: DataView;
  /** The corners of polygons and the frames of sprites, as pairs of 32-bit floats. */
  readonly points: DataView;
  /** The lines of text, in UTF-8. */
  readonly text: Uint8Array;
  /** What sprites refer to by index. */
  readonly images: readonly ImageBitmap[];
  /** @internal */
  readonly layers?: readonly ParticleLayer[];
}

/** The image that a sprite refers to. */
export function imageAt({ images }: Frame, index: number): ImageBitmap {
  const image = images[index];
  if (image) return image;
  throw new RangeError(`A sprite refers to image ${index}, but there are only ${images.length}`);
}

/** The size of a `DrawFrame`: its view, its background, three addresses with counts, and a flag. */
const frameSize = 48;

/**
 * The `cairn::kit::DrawFrame` at an address in a WebAssembly module, with nothing copied. Draw it
 * before the next call into that module. Its sprites index `images`.
 */
export function readFrame(
  memory: WebAssembly.Memory,
  address: number,
  images: readonly ImageBitmap[] = [],
): Frame {
  const { buffer } = memory;
  const header = new DataView(buffer, address >>> 0, frameSize);
  const word = (index: number) => header.getUint32(4 * index, true);
  return {
    view: { min: readPoint(header, 0), max: readPoint(header, 1) },
    yDown: header.getUint8(4 * 11) !== 0,
    background: word(4),
    items: new DataView(buffer, word(5), word(6) * itemSize),
    points: new DataView(buffer, word(7), word(8) * pointSize),
    text: new Uint8Array(buffer, word(9), word(10)),
    images,
  };
}

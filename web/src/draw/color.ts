// From CSS colours to the four bytes of a `cairn::kit::Color`, and back.
import { mistyped } from "./refusal.js";

/** Any CSS colour. Where there is no canvas to ask, as in Node, only the `#` forms are known. */
export type Color = string;

/** Red, green, blue and alpha, from the lowest byte up. */
export type PackedColor = number;

/** Enough for any palette. Colours that are made up for each frame must not pile up. */
const mostRemembered = 4096;
const remembered = new Map<Color, PackedColor>();
let probe: OffscreenCanvasRenderingContext2D | null = null;

function parseHex(color: Color): ArrayLike<number> | undefined {
  if (!/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(color)) return undefined;
  const digits = color.length <= 5 ? color.replace(/\w/g, "$&$&") : color;
  return digits.match(/\w\w/g)?.map((pair) => parseInt(pair, 16));
}

function askBrowser(color: Color): ArrayLike<number> | undefined {
  if (typeof OffscreenCanvas === "undefined") return undefined;
  probe ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!probe) return undefined;
  // A canvas ignores a colour that it cannot read, and so keeps the gradient.
  probe.fillStyle = probe.createLinearGradient(0, 0, 0, 0);
  probe.fillStyle = color;
  if (typeof probe.fillStyle !== "string") return undefined;
  probe.clearRect(0, 0, 1, 1);
  probe.fillRect(0, 0, 1, 1);
  return probe.getImageData(0, 0, 1, 1).data;
}

function parse(color: Color, field: string): PackedColor {
  const bytes = typeof color === "string" ? (parseHex(color) ?? askBrowser(color)) : undefined;
  if (!bytes) mistyped(field, `a CSS colour, not ${JSON.stringify(color)}`);
  const [red = 0, green = 0, blue = 0, alpha = 255] = Array.from(bytes);
  const packed = (red | (green << 8) | (blue << 16) | (alpha << 24)) >>> 0;
  if (remembered.size === mostRemembered) remembered.clear();
  remembered.set(color, packed);
  return packed;
}

/** Packs a colour, with its alpha multiplied by `opacity`. No colour gives an invisible one. */
export function pack(color: Color | undefined, field: string, opacity = 1): PackedColor {
  if (color === undefined) return 0;
  const packed = remembered.get(color) ?? parse(color, field);
  const share = opacity > 0 ? Math.min(opacity, 1) : 0;
  return withAlpha(packed, Math.round(alphaOf(packed) * share));
}

export function alphaOf(color: PackedColor): number {
  return color >>> 24;
}

export function withAlpha(color: PackedColor, alpha: number): PackedColor {
  return ((color & 0xffffff) | (alpha << 24)) >>> 0;
}

export const white: PackedColor = 0xffffffff;

export function channels(color: PackedColor): [number, number, number, number] {
  return [color & 255, (color >> 8) & 255, (color >> 16) & 255, alphaOf(color)];
}

export function toCss(color: PackedColor): Color {
  const [red, green, blue, alpha] = channels(color);
  return `rgba(${red},${green},${blue},${alpha / 255})`;
}

/** The element of a palette for a kind, which may be negative or beyond its end. */
export function byKind<T>(palette: readonly T[], kind: number): T {
  return palette.at(kind % palette.length) as T;
}

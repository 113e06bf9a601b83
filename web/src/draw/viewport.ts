// Where a view lies on a canvas.
import type { Bounds, Vec2 } from "../index.js";

/** An upright rectangle, from its top left corner. */
export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The size of a canvas's pixel buffer. */
export interface Resolution {
  readonly width: number;
  readonly height: number;
  /** How many of its pixels make a CSS pixel. */
  readonly ratio: number;
}

/** A view, made as large as fits a pixel buffer without stretching, and centred. */
export interface Viewport extends Resolution {
  /** Pixels for each unit of the view. */
  readonly scale: number;
  /** The point of the view that lies in the middle of the buffer. */
  readonly center: readonly [number, number];
  /** The pixels that the view covers. */
  readonly clip: Rectangle;
}

export function fit({ min, max }: Bounds, { width, height, ratio }: Resolution): Viewport {
  const [viewWidth, viewHeight] = [max[0] - min[0], max[1] - min[1]];
  const scale = Math.min(width / viewWidth, height / viewHeight);
  const bar = (spare: number) => Math.max(0, Math.floor(spare / 2 + 1e-6));
  const [x, y] = [bar(width - viewWidth * scale), bar(height - viewHeight * scale)];
  const center = [min[0] + viewWidth / 2, min[1] + viewHeight / 2] as const;
  const clip = { x, y, width: width - 2 * x, height: height - 2 * y };
  return { width, height, ratio, scale, center, clip };
}

/** What the whole buffer shows: the view and the bars beside it. */
export function visibleBounds({ width, height, scale, center: [x, y] }: Viewport): Bounds {
  const [halfWidth, halfHeight] = [width / scale / 2, height / scale / 2];
  return { min: [x - halfWidth, y - halfHeight], max: [x + halfWidth, y + halfHeight] };
}

/** Between a list whose y points down and its frame. Unlike a minus sign, it never gives -0. */
export function flipPoint([x, y]: Vec2): Vec2 {
  return [x, 0 - y];
}

/** Likewise. */
export function flipBounds({ min, max }: Bounds): Bounds {
  return { min: flipPoint([min[0], max[1]]), max: flipPoint([max[0], min[1]]) };
}

/** From the view to pixels, whose y points down. */
export function toPixels(viewport: Viewport, x: number, y: number): [number, number] {
  const { width, height, scale, center } = viewport;
  return [width / 2 + (x - center[0]) * scale, height / 2 - (y - center[1]) * scale];
}

/** The inverse of `toPixels`. */
export function fromPixels(viewport: Viewport, x: number, y: number): [number, number] {
  const { width, height, scale, center } = viewport;
  return [center[0] + (x - width / 2) / scale, center[1] - (y - height / 2) / scale];
}

/** Where a point of the view lies on the page, if `box` shows `visible`. */
export function toPage([x, y]: Vec2, box: Rectangle, { min, max }: Bounds): Vec2 {
  const [right, down] = [(x - min[0]) / (max[0] - min[0]), (max[1] - y) / (max[1] - min[1])];
  return [box.x + right * box.width, box.y + down * box.height];
}

/** The inverse of `toPage`. A box with no size, as of a hidden canvas, is its top left corner. */
export function fromPage([x, y]: Vec2, box: Rectangle, { min, max }: Bounds): Vec2 {
  const [right, down] = [
    box.width && (x - box.x) / box.width,
    box.height && (y - box.y) / box.height,
  ];
  return [min[0] + right * (max[0] - min[0]), max[1] - down * (max[1] - min[1])];
}

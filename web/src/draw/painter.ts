// What the two ways of drawing have in common.
import { type Frame, type Item, itemSize, type ParticleLayer, textBaseline } from "./layout.js";
import { toPixels, type Viewport } from "./viewport.js";

/** Draws frames on one canvas. */
export interface Painter {
  readonly canvas: HTMLCanvasElement;
  /** The canvas already has the viewport's size. */
  paint(frame: Frame, viewport: Viewport): void;
  dispose(): void;
}

/** Visits a frame from back to front: ranges of items, and the particles between them. */
export function backToFront(
  frame: Frame,
  onItems: (start: number, end: number) => void,
  onParticles: (layer: ParticleLayer) => void,
): void {
  let start = 0;
  for (const layer of frame.layers ?? []) {
    onItems(start, layer.after);
    onParticles(layer);
    start = layer.after;
  }
  onItems(start, frame.items.byteLength / itemSize);
}

/** A text item's font size in pixels, in steps that are too fine to see. */
export function fontSize(item: Item, { scale }: Viewport): number {
  return Math.round(2 * item.halfHeight * scale * 8) / 8;
}

export function cssFont(item: Item, size: number, family: string): string {
  return `${item.bold ? "bold " : ""}${size}px ${family}`;
}

/** The pixel at which a line's baseline starts. For level text it is whole, to keep it sharp. */
export function penPosition(item: Item, width: number, viewport: Viewport): [number, number] {
  const [x, y] = toPixels(viewport, item.x, item.y);
  const back = (width * item.align) / 2;
  const down = fontSize(item, viewport) * textBaseline;
  if (item.angle === 0) return [Math.round(x - back), Math.round(y + down)];
  const [cos, sin] = [Math.cos(item.angle), Math.sin(item.angle)];
  return [x - back * cos + down * sin, y + back * sin + down * cos];
}

/** A 2D context that is on no page. */
export function scratchContext(): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  if (!context) throw new Error("This browser gives no 2D context for an OffscreenCanvas");
  return context;
}

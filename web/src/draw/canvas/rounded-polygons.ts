// Canvas 2D has no path for a polygon that is grown by a radius, but a fill and a stroke with round
// joins together cover just that. Where they overlap, a translucent colour would be laid twice, so
// such a colour is drawn opaque on a canvas of its own, and faded as a whole.
import { alphaOf, type PackedColor, toCss, withAlpha } from "../color.js";
import type { Item } from "../layout.js";
import { scratchContext } from "../painter.js";
import { toPixels, type Viewport } from "../viewport.js";

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** In pixels. */
interface Rounded {
  readonly path: Path2D;
  readonly radius: number;
}

export class RoundedPolygons {
  readonly #scratch = scratchContext();

  /** `path` joins the item's points, in pixels. The context is left as it was. */
  draw(context: Context, item: Item, path: Path2D, viewport: Viewport): void {
    const shape = { path, radius: item.cornerRadius * viewport.scale };
    const width = item.outlineWidth * viewport.scale;
    const { fill, outline } = item;
    context.save();
    if (alphaOf(fill) === 255 && (width === 0 || alphaOf(outline) === 255)) {
      if (width === 0) cover(context, shape, fill);
      else coverEdge(context, shape, width, outline, fill);
    } else {
      const area = areaOf(item, viewport);
      this.#fade(context, area, fill, (layer, color) => cover(layer, shape, color));
      if (width > 0) {
        this.#fade(context, area, outline, (layer, color) => coverEdge(layer, shape, width, color));
      }
    }
    context.restore();
  }

  #fade(
    context: Context,
    area: Area,
    color: PackedColor,
    paint: (layer: Context, opaque: PackedColor) => void,
  ): void {
    const [x, y, width, height] = area;
    if (alphaOf(color) === 0 || width <= 0 || height <= 0) return;
    const layer = this.#scratch;
    // Giving it a size also clears it, and resets its state.
    [layer.canvas.width, layer.canvas.height] = [width, height];
    layer.translate(-x, -y);
    paint(layer, withAlpha(color, 255));
    context.globalAlpha = alphaOf(color) / 255;
    context.drawImage(layer.canvas, x, y);
  }
}

/** x, y, width and height, in whole pixels. */
type Area = [number, number, number, number];

/** The part of the canvas that an item may touch. */
function areaOf({ x, y, halfWidth, halfHeight }: Item, viewport: Viewport): Area {
  const [x0, y0] = toPixels(viewport, x - halfWidth, y + halfHeight);
  const [x1, y1] = toPixels(viewport, x + halfWidth, y - halfHeight);
  const [left, top] = [Math.max(Math.floor(x0), 0), Math.max(Math.floor(y0), 0)];
  const right = Math.min(Math.ceil(x1), viewport.width);
  const bottom = Math.min(Math.ceil(y1), viewport.height);
  return [left, top, right - left, bottom - top];
}

/** Covers all within `reach` of a path, on both of its sides. */
function trace(context: Context, path: Path2D, reach: number, color: PackedColor): void {
  if (reach <= 0) return;
  context.strokeStyle = toCss(color);
  context.lineJoin = "round";
  context.lineWidth = 2 * reach;
  context.stroke(path);
}

function cover(context: Context, { path, radius }: Rounded, color: PackedColor): void {
  context.fillStyle = toCss(color);
  context.fill(path, "evenodd");
  trace(context, path, radius, color);
}

/** Covers a band inside the edge. The rest takes the fill, or with none is cleared. */
function coverEdge(
  context: Context,
  { path, radius }: Rounded,
  width: number,
  outline: PackedColor,
  fill?: PackedColor,
): void {
  trace(context, path, radius, outline);
  if (fill === undefined) context.globalCompositeOperation = "destination-out";
  cover(context, { path, radius: radius - width }, fill ?? outline);
  context.globalCompositeOperation = "source-over";

  // A band that is wider than the rounding goes on inside the path. The first stroke is not clipped,
  // so that no fill shows through along the clip's soft edge.
  const inside = width - radius;
  trace(context, path, Math.min(inside, radius), outline);
  if (inside <= radius) return;
  context.clip(path, "evenodd");
  trace(context, path, inside, outline);
}

// Drawing with Canvas 2D, for browsers that have no WebGPU.
import { alphaOf, byKind, type PackedColor, toCss, withAlpha } from "../color.js";
import {
  Figure,
  type Frame,
  imageAt,
  type Item,
  markDistance,
  markRadius,
  type ParticleLayer,
  readItem,
  readPoint,
  readText,
} from "../layout.js";
import { backToFront, cssFont, fontSize, type Painter, penPosition } from "../painter.js";
import { toPixels, type Viewport } from "../viewport.js";
import { Cutouts, type Part } from "./cutouts.js";
import { RoundedPolygons } from "./rounded-polygons.js";

const fullTurn = 2 * Math.PI;

export class CanvasPainter implements Painter {
  readonly #context: CanvasRenderingContext2D;
  readonly #font: string;
  readonly #cutouts = new Cutouts();
  readonly #rounded = new RoundedPolygons();
  /** Setting a style costs more than drawing a small circle. */
  #fillStyle: PackedColor | undefined;

  constructor(context: CanvasRenderingContext2D, font: string) {
    this.#context = context;
    this.#font = font;
  }

  get canvas(): HTMLCanvasElement {
    return this.#context.canvas;
  }

  paint(frame: Frame, viewport: Viewport): void {
    const context = this.#context;
    const { width, height, clip } = viewport;
    this.#clear();
    context.save();
    this.#fillStyle = undefined;
    this.#fillWith(frame.background).fillRect(0, 0, width, height);
    context.beginPath();
    context.rect(clip.x, clip.y, clip.width, clip.height);
    context.clip();
    context.imageSmoothingQuality = "high";
    context.lineJoin = "round";

    backToFront(
      frame,
      (start, end) => {
        for (let i = start; i < end; i++) this.#item(readItem(frame.items, i), frame, viewport);
      },
      (layer) => this.#particles(layer, viewport),
    );
    this.#cutouts.endFrame();
  }

  dispose(): void {
    this.#clear();
  }

  /** Undoes the latest `paint`, even one that threw. Safari has `reset()` only from 17.2. */
  #clear(): void {
    this.#context.restore();
    this.#context.clearRect(0, 0, this.canvas.width, this.canvas.height);
  }

  #item(item: Item, frame: Frame, viewport: Viewport): void {
    if (item.figure === Figure.circle) this.#circle(item, viewport);
    else if (item.figure === Figure.polygon) this.#polygon(item, frame, viewport);
    else if (item.figure === Figure.sprite) this.#sprite(item, frame, viewport);
    else if (item.figure === Figure.text) this.#text(item, readText(frame.text, item), viewport);
    else this.#box(item, viewport);
  }

  #circle(item: Item, viewport: Viewport): void {
    const [x, y] = toPixels(viewport, item.x, item.y);
    const radius = item.halfWidth * viewport.scale;
    this.#disc(x, y, radius, item.fill);
    if (item.outlineWidth > 0) {
      const context = this.#fillWith(item.outline);
      context.beginPath();
      context.arc(x, y, radius, 0, fullTurn);
      context.arc(x, y, Math.max(0, radius - item.outlineWidth * viewport.scale), 0, fullTurn);
      context.fill("evenodd");
    }
    const reach = radius * markDistance;
    const [markX, markY] = [x + reach * Math.cos(item.angle), y - reach * Math.sin(item.angle)];
    this.#disc(markX, markY, radius * markRadius, item.mark);
  }

  #disc(x: number, y: number, radius: number, color: PackedColor): void {
    if (alphaOf(color) === 0 || radius === 0) return;
    const context = this.#fillWith(color);
    if (radius < 1) {
      // At this size a square of the same area looks the same, and is several times as quick.
      const side = radius * Math.sqrt(Math.PI);
      context.fillRect(x - side / 2, y - side / 2, side, side);
    } else {
      context.beginPath();
      context.arc(x, y, radius, 0, fullTurn);
      context.fill();
    }
  }

  #box(item: Item, viewport: Viewport): void {
    const context = this.#context;
    const { scale, ratio } = viewport;
    const hairline = item.figure === Figure.capsule && item.halfHeight === 0;
    const [halfWidth, halfHeight] = [item.halfWidth * scale, item.halfHeight * scale];
    const trace = (inset: number) => {
      const [x, y] = [halfWidth - inset, (hairline ? ratio / 2 : halfHeight) - inset];
      const corner = Math.max(0, item.cornerRadius * scale - inset);
      if (x > 0 && y > 0) context.roundRect(-x, -y, 2 * x, 2 * y, corner);
    };

    this.#turn(toPixels(viewport, item.x, item.y), item.angle);
    context.beginPath();
    trace(0);
    this.#fillWith(item.fill).fill();
    if (item.outlineWidth > 0) {
      trace(item.outlineWidth * scale);
      this.#fillWith(item.outline).fill("evenodd");
    }
    context.resetTransform();
  }

  #polygon(item: Item, { points }: Frame, viewport: Viewport): void {
    const context = this.#context;
    const path = new Path2D();
    for (let i = 0; i < item.count; i++) {
      path.lineTo(...toPixels(viewport, ...readPoint(points, item.first + i)));
    }
    path.closePath();
    if (item.cornerRadius > 0) {
      this.#rounded.draw(context, item, path, viewport);
      return;
    }
    this.#fillWith(item.fill).fill(path, "evenodd");
    if (item.outlineWidth === 0) return;

    context.save();
    context.clip(path, "evenodd");
    context.lineWidth = 2 * item.outlineWidth * viewport.scale;
    context.strokeStyle = toCss(item.outline);
    context.stroke(path);
    context.restore();
  }

  #sprite(item: Item, frame: Frame, viewport: Viewport): void {
    const context = this.#context;
    const part: Part | undefined = item.count
      ? [...readPoint(frame.points, item.first), ...readPoint(frame.points, item.first + 1)]
      : undefined;
    const image = this.#cutouts.get(imageAt(frame, item.image), part, withAlpha(item.fill, 255));

    this.#turn(toPixels(viewport, item.x, item.y), item.angle);
    context.scale(item.halfWidth * viewport.scale, item.halfHeight * viewport.scale);
    context.globalAlpha = alphaOf(item.fill) / 255;
    context.imageSmoothingEnabled = !item.pixelated;
    context.drawImage(image, -1, -1, 2, 2);
    context.globalAlpha = 1;
    context.resetTransform();
  }

  #text(item: Item, text: string, viewport: Viewport): void {
    const context = this.#fillWith(item.fill);
    context.font = cssFont(item, fontSize(item, viewport), this.#font);
    context.textAlign = "left";
    this.#turn(penPosition(item, context.measureText(text).width, viewport), item.angle);
    context.fillText(text, 0, 0);
    context.resetTransform();
  }

  #particles({ particles, colors, transform }: ParticleLayer, viewport: Viewport): void {
    const [left, top] = toPixels(viewport, ...transform.offset);
    const scale = transform.scale[0] * viewport.scale;
    const yScale = transform.scale[1] * viewport.scale;
    particles.onCpu()?.forEachDisc((x, y, radius, kind) => {
      this.#disc(left + x * scale, top - y * yScale, radius * scale, byKind(colors, kind));
    });
  }

  /** Moves the origin to a pixel, and turns counter-clockwise about it. */
  #turn([x, y]: [number, number], angle: number): void {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    this.#context.setTransform(cos, -sin, sin, cos, x, y);
  }

  #fillWith(color: PackedColor): CanvasRenderingContext2D {
    if (color !== this.#fillStyle) this.#context.fillStyle = toCss(color);
    this.#fillStyle = color;
    return this.#context;
  }
}

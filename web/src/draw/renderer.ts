// Choosing a way to draw, and keeping one through resizes and lost devices.
import type { Bounds, Point, Vec2 } from "../index.js";
import { CanvasPainter } from "./canvas/painter.js";
import { DrawList } from "./draw-list.js";
import { GpuPainter } from "./gpu/painter.js";
import { connect, type Gpu } from "./gpu/pipelines.js";
import type { Frame } from "./layout.js";
import type { Painter } from "./painter.js";
import { checkVector, mistyped, refuse } from "./refusal.js";
import { Surface } from "./surface.js";
import { fit, flipBounds, flipPoint, fromPage, toPage, visibleBounds } from "./viewport.js";

/** A driver that loses this many devices within `lossMemory` milliseconds is not tried again. */
const mostLosses = 3;
const lossMemory = 60_000;

/** What a new renderer is like. */
export interface RendererOptions {
  /** Whether to try WebGPU before Canvas 2D. True if not given. */
  webgpu?: boolean;
  /** The CSS font family of all text: the system's if not given. */
  font?: string;
}

/** Shows draw lists on a canvas. Size the canvas with CSS: its pixels follow the screen's. */
export class Renderer {
  /** The canvas that it was given. */
  readonly canvas: HTMLCanvasElement;
  readonly #font: string;
  readonly #surface: Surface;
  /** None while a lost device is being replaced, and once disposed. */
  #painter: Painter | undefined;
  #losses: number[] = [];
  #disposed = false;
  #latest: DrawList | undefined;
  /** Of the latest frame, and so with y up. */
  #view: Bounds = { min: [0, 0], max: [1, 1] };
  #yDown = false;

  private constructor(canvas: HTMLCanvasElement, font: string, gpu: Gpu | undefined) {
    this.canvas = canvas;
    this.#font = font;
    this.#painter = this.#paintWith(gpu) ?? this.#paintOn(canvas);
    this.#surface = new Surface(canvas, () => this.#redraw());
  }

  /** Takes over a canvas that has no context yet. */
  static async create(canvas: HTMLCanvasElement, options: RendererOptions = {}): Promise<Renderer> {
    const { webgpu = true, font = "system-ui, sans-serif" } = options;
    if (!(canvas instanceof HTMLCanvasElement)) mistyped("canvas", "a <canvas> element");
    return new Renderer(canvas, font, webgpu ? await connect() : undefined);
  }

  /** What draws now. It changes to "canvas" if a lost device cannot be replaced. */
  get backend(): "webgpu" | "canvas" {
    return this.#painter instanceof CanvasPainter ? "canvas" : "webgpu";
  }

  /** What the whole canvas shows: the latest view, and the bars beside it. */
  get visible(): Bounds {
    return this.#yDown ? flipBounds(this.#visibleInFrame()) : this.#visibleInFrame();
  }

  /** Shows a picture. A list is drawn again if the canvas is resized or its device replaced. */
  draw(picture: DrawList | Frame): void {
    if (this.#disposed) refuse("stale_handle", "renderer", "not have been disposed");
    const frame = picture instanceof DrawList ? picture.frame() : picture;
    this.#latest = picture instanceof DrawList ? picture : undefined;
    this.#view = frame.view;
    this.#yDown = frame.yDown ?? false;

    const { resolution } = this.#surface;
    if (!this.#painter || !resolution) return;
    const { canvas } = this.#painter;
    if (canvas.width !== resolution.width) canvas.width = resolution.width;
    if (canvas.height !== resolution.height) canvas.height = resolution.height;
    if (canvas !== this.canvas) this.#surface.cover(canvas);
    this.#painter.paint(frame, fit(frame.view, resolution));
  }

  /** The point of the latest view that lies under a pointer event. */
  pointUnder({ clientX, clientY }: { clientX: number; clientY: number }): Vec2 {
    const point = fromPage([clientX, clientY], this.#surface.clientBox, this.#visibleInFrame());
    return this.#yDown ? flipPoint(point) : point;
  }

  /**
   * Centres an HTML element, a sibling of the canvas, on a point of the latest view. Call it after
   * each `draw`, so that the element follows the canvas.
   */
  place(element: HTMLElement, position: Point): void {
    const given = checkVector(position, "position");
    const point = this.#yDown ? flipPoint(given) : given;
    const [x, y] = toPage(point, this.#surface.layoutBox, this.#visibleInFrame());
    Object.assign(element.style, {
      position: "absolute",
      left: `${x}px`,
      top: `${y}px`,
      margin: "0",
      translate: "-50% -50%",
    });
  }

  /** Clears the canvas and gives back the device. */
  dispose(): void {
    this.#disposed = true;
    this.#surface.dispose();
    this.#painter?.dispose();
    if (this.#painter?.canvas !== this.canvas) this.#painter?.canvas.remove();
    this.#painter = this.#latest = undefined;
  }

  /** @internal The device that draws now, if any. */
  get gpu(): Gpu | undefined {
    return this.#painter instanceof GpuPainter ? this.#painter.gpu : undefined;
  }

  #visibleInFrame(): Bounds {
    const { resolution } = this.#surface;
    return resolution ? visibleBounds(fit(this.#view, resolution)) : this.#view;
  }

  #redraw(): void {
    if (this.#latest) this.draw(this.#latest);
  }

  #paintWith(gpu: Gpu | undefined): Painter | undefined {
    if (!gpu) return undefined;
    const context = this.canvas.getContext("webgpu");
    if (!context) {
      gpu.device.destroy();
      return undefined;
    }
    void gpu.device.lost.then(() => this.#recover());
    return new GpuPainter(context, gpu, this.#font);
  }

  #paintOn(canvas: HTMLCanvasElement): Painter {
    const context = canvas.getContext("2d");
    if (!context) refuse("unsupported", "canvas", "not have a context of another kind");
    return new CanvasPainter(context, this.#font);
  }

  async #recover(): Promise<void> {
    if (!this.#painter) return;
    this.#painter.dispose();
    this.#painter = undefined;
    const now = performance.now();
    this.#losses = [...this.#losses.filter((time) => now - time < lossMemory), now];

    const gpu = this.#losses.length < mostLosses ? await connect() : undefined;
    if (this.#disposed) {
      gpu?.device.destroy();
      return;
    }
    // A canvas never changes its kind of context, so Canvas 2D needs a second one.
    this.#painter = this.#paintWith(gpu) ?? this.#paintOn(document.createElement("canvas"));
    this.#redraw();
  }
}

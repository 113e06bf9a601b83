// Showing a cabinet on a canvas.
import { Renderer } from "../src/draw/renderer.js";
import type { Vec2 } from "../src/index.js";
import type { Cabinet } from "./cabinet.js";

/** The family that style.css declares. */
const family = "Quicksand";

export interface DisplayOptions {
  webgpu?: boolean;
  /** The screen's size in points, if it is not the canvas's own in CSS pixels. */
  size?: () => Vec2;
}

export class Display {
  readonly #renderer: Renderer;
  readonly #size: DisplayOptions["size"];
  /** What each cabinet was last told. Telling it again would undo what it has learnt of fingers. */
  readonly #sizes = new WeakMap<Cabinet, string>();

  private constructor(renderer: Renderer, size: DisplayOptions["size"]) {
    this.#renderer = renderer;
    this.#size = size;
  }

  /** Waits for the typeface. If that does not come, text is in the system's. */
  static async create(canvas: HTMLCanvasElement, options: DisplayOptions = {}): Promise<Display> {
    const faces = ["normal", "bold"].map((weight) => `${weight} 1em ${family}`);
    const [renderer] = await Promise.all([
      Renderer.create(canvas, { font: `${family}, sans-serif`, webgpu: options.webgpu }),
      Promise.allSettled(faces.map((face) => document.fonts.load(face))),
    ]);
    canvas.dataset.backend = renderer.backend;
    return new Display(renderer, options.size);
  }

  /** Lets time pass in a cabinet, and shows it. */
  show(cabinet: Cabinet, seconds: number): void {
    this.#fit(cabinet);
    cabinet.advance(seconds);
    this.#renderer.draw(cabinet.draw());
  }

  #fit(cabinet: Cabinet): void {
    const { width, height } = this.#renderer.canvas.getBoundingClientRect();
    const size = this.#size?.() ?? [width, height];
    if (this.#sizes.get(cabinet) === size.join()) return;
    this.#sizes.set(cabinet, size.join());
    cabinet.setScreen({ size, touch: !this.#size && matchMedia("(pointer: coarse)").matches });
  }
}

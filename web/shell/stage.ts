// A canvas on which the visitor plays: events go to a cabinet, and pictures and sounds come back.
import { startLoop } from "../src/draw/loop.js";
import type { Arcade } from "./arcade.js";
import type { Cabinet } from "./cabinet.js";
import { type ControlOptions, Controls } from "./controls.js";
import { Display } from "./display.js";
import { Speaker } from "./speaker.js";

export class Stage {
  readonly #display: Display;
  readonly #controls: Controls;
  #cabinet: Cabinet | undefined;

  private constructor(display: Display, controls: Controls) {
    this.#display = display;
    this.#controls = controls;
  }

  static async create(canvas: HTMLCanvasElement, options?: ControlOptions): Promise<Stage> {
    return new Stage(await Display.create(canvas), new Controls(canvas, options));
  }

  /** Puts a cabinet in the place of the last, and gives it the keys. */
  show(cabinet: Cabinet): void {
    this.#cabinet = cabinet;
    this.#controls.connect(cabinet);
  }

  /** Runs whichever cabinet is shown, for as long as the page lasts. */
  start(arcade: Arcade, afterFrame?: () => void): void {
    const speaker = new Speaker(arcade);
    startLoop({
      draw: (_, elapsed) => {
        if (!this.#cabinet) return;
        if (this.#controls.pollGamepads()) void speaker.wake();
        this.#display.show(this.#cabinet, elapsed);
        speaker.play(this.#cabinet.takeSounds());
        afterFrame?.();
      },
    });
  }
}

// `cairn::kit::Cabinet`, whose header describes each method.
import { type Frame, readFrame } from "../src/draw/layout.js";
import { refuse } from "../src/draw/refusal.js";
import type { Call, Engine } from "../src/engine/engine.js";
import type { Vec2 } from "../src/index.js";
import * as calls from "./calls.js";

export class Cabinet {
  readonly #engine: Engine;
  readonly #address: number;
  #images: ImageBitmap[] = [];

  constructor(engine: Engine, address: number) {
    this.#engine = engine;
    this.#address = address;
  }

  /** Decodes the game's images, which `draw` needs. */
  async withImages(): Promise<this> {
    const files = this.#call(calls.images);
    this.#images = await Promise.all(files.map(decode));
    return this;
  }

  setScreen(screen: calls.Screen): void {
    this.#call(calls.setScreen, screen);
  }

  press(control: string): boolean {
    return this.#call(calls.press, control);
  }

  release(control: string): void {
    this.#call(calls.release, control);
  }

  point(event: calls.Pointing): void {
    this.#call(calls.point, event);
  }

  tilt(stick: Vec2): void {
    this.#call(calls.tilt, stick);
  }

  scroll(notches: number): void {
    this.#call(calls.scroll, notches);
  }

  loseFocus(): void {
    this.#call(calls.loseFocus);
  }

  mergeScorecard(stored: calls.Scorecard): void {
    this.#call(calls.mergeScorecard, stored);
  }

  advance(seconds: number): void {
    this.#call(calls.advance, seconds);
  }

  /** The picture lies in the module's memory, so show it before any other call. */
  draw(): Frame {
    return readFrame(this.#engine.memory, this.#call(calls.draw), this.#images);
  }

  takeSounds(): calls.Cue[] {
    return this.#call(calls.takeSounds);
  }

  replayFile(): Uint8Array<ArrayBuffer> | null {
    return this.#call(calls.replayFile);
  }

  finishedReplayFile(): Uint8Array<ArrayBuffer> | null {
    return this.#call(calls.finishedReplayFile);
  }

  get scorecard(): calls.Scorecard {
    return this.#call(calls.scorecard);
  }

  get phase(): calls.Phase {
    return this.#call(calls.phase);
  }

  get menuReady(): boolean {
    return this.#call(calls.menuReady);
  }

  get dismissed(): boolean {
    return this.#call(calls.dismissed);
  }

  get outcome(): calls.Outcome {
    return this.#call(calls.outcome);
  }

  #call<Returned>(call: Call<Returned>, ...values: unknown[]): Returned {
    return this.#engine.call(call, this.#address, ...values);
  }
}

/** The sandbox's cabinet, whose scene can be replaced while it runs. */
export class Sandbox extends Cabinet {
  readonly #engine: Engine;

  constructor(engine: Engine, address: number) {
    super(engine, address);
    this.#engine = engine;
  }

  /** Starts another scene, and keeps the switches. One that is refused changes nothing. */
  load(file: Uint8Array, title: string): void {
    this.#engine.call(calls.loadScene, file, title);
  }

  /** Whether Restart has been pressed since the last call. */
  takeRestart(): boolean {
    return this.#engine.call(calls.takeRestart);
  }
}

function decode(png: Uint8Array<ArrayBuffer>, index: number): Promise<ImageBitmap> {
  const refused = () => refuse("malformed", `images[${index}]`, "be a PNG file");
  return createImageBitmap(new Blob([png])).catch(refused);
}

// Playing cues. With no audio, or before the visitor's first gesture, they are dropped.
import type { Arcade } from "./arcade.js";
import type { Cue } from "./calls.js";

/** Browsers differ in which of these lets a page make a sound. */
const gestures = ["keydown", "pointerdown", "pointerup", "touchend"];

export class Speaker {
  readonly #arcade: Arcade;
  #output: AudioNode | undefined;

  constructor(arcade: Arcade) {
    this.#arcade = arcade;
    // A phone can suspend the sound again at any time, so every gesture counts.
    for (const gesture of gestures) addEventListener(gesture, () => void this.wake(), true);
  }

  play(cues: readonly Cue[]): void {
    if (this.#output?.context.state !== "running") return;
    const { context } = this.#output;
    const { sampleRate } = context;
    for (const cue of cues) {
      const samples = this.#arcade.synthesize(cue, Math.round(sampleRate));
      if (samples.length === 0) continue;
      const buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.copyToChannel(samples, 0);
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(this.#output);
      source.start();
    }
  }

  /** Starts the sound if the browser allows it. Call it after a gesture that sends no event. */
  async wake(): Promise<void> {
    try {
      this.#output ??= limiterOf(new AudioContext());
      await (this.#output.context as AudioContext).resume();
    } catch {
      // The game goes on in silence.
    }
  }
}

/** Keeps many cues at once from clipping. */
function limiterOf(context: AudioContext): AudioNode {
  const limiter = new DynamicsCompressorNode(context, { threshold: -3, knee: 0, ratio: 20 });
  limiter.connect(context.destination);
  return limiter;
}

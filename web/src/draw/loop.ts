// Running a game in fixed steps on a display of any rate.
import { refuse } from "./refusal.js";

/** After a longer frame than this, in seconds, the game slows down and does not catch up. */
const longestFrame = 0.25;
/** A share of a step. It keeps the rounding of frame times from putting a step off by a frame. */
const slack = 1e-6;

/** Turns the times of frames into whole steps. */
export class FixedClock {
  readonly #hz: number;
  #previous: number | undefined;
  /** Steps that are owed: less than one. */
  #owed = 0;
  #elapsed = 0;

  /** `hz` is the number of steps in a second. */
  constructor(hz: number) {
    if (!(hz > 0 && hz <= 1000)) refuse("out_of_range", "hz", "be more than 0 and at most 1000");
    this.#hz = hz;
  }

  /** How far the latest frame lies past the latest step, from 0 to 1. */
  get blend(): number {
    return Math.max(0, this.#owed);
  }

  /** How many seconds of game time the latest frame added. */
  get elapsed(): number {
    return this.#elapsed;
  }

  /** How many steps to take for a frame at `now`, in milliseconds. */
  advance(now: number): number {
    const seconds = (now - (this.#previous ?? now)) / 1000;
    this.#previous = now;
    this.#elapsed = seconds > 0 ? Math.min(seconds, longestFrame) : 0;
    this.#owed += this.#elapsed * this.#hz;
    const steps = Math.floor(this.#owed + slack);
    this.#owed -= steps;
    return steps;
  }

  /** Makes the time until the next frame count for nothing. */
  skip(): void {
    this.#previous = undefined;
  }
}

/** What a loop runs. */
export interface LoopOptions {
  /** Steps a second: 60 if not given, as for a world. */
  hz?: number;
  /** Polled before each step, so that exactly one step sees each press. */
  input?: { poll(): void };
  /** Advances the game by `dt` seconds, which is always 1 / hz. */
  step?: (dt: number) => void;
  /**
   * Shows the game, once a frame. `blend` is for `Motion.at`. `elapsed` is the frame's length in
   * seconds, for effects that are no part of the game.
   */
  draw?: (blend: number, elapsed: number) => void;
}

/** A running loop. */
export interface Loop {
  /** Ends it, at once. */
  stop(): void;
}

/** Runs a game until it is stopped or throws. No time passes for it while its tab is hidden. */
export function startLoop({ hz = 60, input, step, draw }: LoopOptions): Loop {
  const clock = new FixedClock(hz);
  const running = new AbortController();
  const stopped = () => running.signal.aborted;
  document.addEventListener("visibilitychange", () => clock.skip(), { signal: running.signal });

  function frame(now: number): void {
    if (document.hidden) clock.skip(); // Firefox gives a hidden tab a frame now and then.
    for (let steps = clock.advance(now); steps > 0 && !stopped(); steps--) {
      input?.poll();
      step?.(1 / hz);
    }
    if (stopped()) return;
    draw?.(clock.blend, clock.elapsed);
    requestAnimationFrame(frame);
  }
  requestAnimationFrame(frame);
  return { stop: () => running.abort() };
}

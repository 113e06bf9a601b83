// A game's scorecard in localStorage: the bytes of the desktop's file, in base 64.
import { CairnError } from "../src/errors.js";
import type { Arcade } from "./arcade.js";
import type { Scorecard } from "./calls.js";

const blank: Scorecard = { best: 0n, muted: false };

export class ScorecardStore {
  readonly #arcade: Arcade;
  readonly #key: string;
  /** What this tab last loaded or saved. */
  #known = blank;

  constructor(arcade: Arcade, game: string) {
    this.#arcade = arcade;
    this.#key = `cairn.scorecard.${game}`;
  }

  load(): Scorecard {
    return (this.#known = this.#read() ?? blank);
  }

  /** Hands over what is stored, whenever another tab may have changed it. */
  follow(take: (stored: Scorecard) => void): void {
    const refresh = () => {
      const stored = this.#read();
      if (stored) take((this.#known = stored));
    };
    addEventListener("storage", ({ key }) => key === this.#key && refresh());
    // A page that the Back button brings back has heard no events meanwhile.
    addEventListener("pageshow", ({ persisted }) => persisted && refresh());
    refresh();
  }

  /** Stores what has changed since the last call. A better score from another tab stays. */
  save(scorecard: Scorecard): void {
    const known = this.#known;
    if (scorecard.best === known.best && scorecard.muted === known.muted) return;
    this.#known = scorecard;

    const stored = this.#read();
    if (!stored) return;
    const best = scorecard.best > stored.best ? scorecard.best : stored.best;
    const { muted } = scorecard.muted === known.muted ? stored : scorecard;
    const file = this.#arcade.writeScorecard({ best, muted });
    attempt(() => localStorage.setItem(this.#key, btoa(String.fromCharCode(...file))));
  }

  /** Nothing if what is there must be left alone, or storage is blocked. */
  #read(): Scorecard | undefined {
    const stored = attempt(() => localStorage.getItem(this.#key));
    if (stored === undefined) return undefined;
    if (stored === null) return blank;
    try {
      const file = Uint8Array.from(atob(stored), (letter) => letter.charCodeAt(0));
      return this.#arcade.readScorecard(file);
    } catch (error) {
      if (error instanceof CairnError && error.code === "too_new") return undefined;
      return attempt(() => this.#setAside(stored));
    }
  }

  #setAside(damaged: string): Scorecard {
    let key = `${this.#key}.damaged`;
    for (let copy = 2; localStorage.getItem(key) !== null; copy++) {
      key = `${this.#key}.damaged-${copy}`;
    }
    localStorage.setItem(key, damaged);
    localStorage.removeItem(this.#key);
    return blank;
  }
}

/** Storage throws when it is blocked or full. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

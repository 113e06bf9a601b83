// A visitor's game, its scorecard, and the replay for which it may be waiting.
import type { Arcade, GameOptions } from "./arcade.js";
import type { Cabinet } from "./cabinet.js";
import type { Claim } from "./calls.js";
import { readUpTo } from "./files.js";
import type { Notice } from "./notice.js";
import { unplayable, unreadable, untrue } from "./replay-messages.js";
import { ScorecardStore } from "./scorecards.js";
import type { Stage } from "./stage.js";

/** What a session runs on. */
export interface Host {
  readonly arcade: Arcade;
  readonly stage: Stage;
  readonly notice: Notice;
}

/** A cabinet of one of the catalogue's games. */
export interface Show {
  readonly game: string;
  readonly cabinet: Cabinet;
  /** For a replay, what it says of itself, until that has been checked. */
  claim?: Claim;
}

export class Session {
  readonly own: Show;
  readonly #host: Host;
  readonly #store: ScorecardStore;
  #shown: Show;
  #hasFinishedGame = false;

  private constructor(host: Host, own: Show, store: ScorecardStore) {
    this.own = this.#shown = own;
    this.#host = host;
    this.#store = store;
    host.stage.show(own.cabinet);
    store.follow((stored) => {
      own.cabinet.mergeScorecard(stored);
      setMuted(this.#shown, stored.muted);
    });
  }

  static async start(host: Host, game: string, options: GameOptions): Promise<Session> {
    const store = new ScorecardStore(host.arcade, game);
    const cabinet = await host.arcade.openGame(game, { ...options, scorecard: store.load() });
    return new Session(host, { game, cabinet }, store);
  }

  get shown(): Show {
    return this.#shown;
  }

  /** Whether any game of the visitor's has been won or lost. */
  get hasFinishedGame(): boolean {
    return this.#hasFinishedGame;
  }

  /** Shows a replay of any game, or says why not. */
  async watch(file: File): Promise<void> {
    const { arcade, notice } = this.#host;
    let claim: Claim | undefined;
    try {
      const replay = await readUpTo(arcade.largestReplay, file);
      claim = arcade.readClaim(replay);
      const scorecard = new ScorecardStore(arcade, claim.game).load();
      this.#show({ game: claim.game, claim, cabinet: await arcade.openReplay(replay, scorecard) });
    } catch (error) {
      const { name } = file;
      notice.show(claim ? unplayable(arcade, name, claim, error) : unreadable(name, error));
    }
  }

  /** Call it after each frame. */
  update(): void {
    const { cabinet, claim } = this.#shown;
    // The page has one mute switch, which is stored with the visitor's own game.
    setMuted(this.own, cabinet.scorecard.muted);
    this.#store.save(this.own.cabinet.scorecard);
    this.#hasFinishedGame ||= this.own.cabinet.phase === "over";

    if (claim && cabinet.phase === "over") {
      this.#shown.claim = undefined;
      const message = untrue(claim.outcome, cabinet.outcome);
      if (message) this.#host.notice.show(message);
    }
    if (cabinet.dismissed) this.#show(this.own);
  }

  #show(next: Show): void {
    setMuted(next, this.#shown.cabinet.scorecard.muted);
    this.#shown = next;
    this.#host.stage.show(next.cabinet);
    this.#host.notice.hide();
  }
}

function setMuted({ cabinet }: Show, muted: boolean): void {
  cabinet.mergeScorecard({ ...cabinet.scorecard, muted });
}

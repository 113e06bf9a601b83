// games.wasm: the catalogue, its cabinets, and the kit's files and sounds.
import { type Call, Engine } from "../src/engine/engine.js";
import { Cabinet, Sandbox } from "./cabinet.js";
import * as calls from "./calls.js";
import { download } from "./files.js";

/** How a game starts. */
export interface GameOptions {
  seed: bigint;
  scorecard?: calls.Scorecard;
  bot?: boolean;
}

/** A refusal is thrown as a `CairnError`. */
export class Arcade {
  readonly games: readonly calls.Listing[];
  readonly #module: WebAssembly.Module;
  readonly #engine: Engine;

  private constructor(module: WebAssembly.Module, engine: Engine) {
    this.#module = module;
    this.#engine = engine;
    this.games = this.#engine.call(calls.catalogue);
  }

  static async create(module: WebAssembly.Module): Promise<Arcade> {
    return new Arcade(module, await Engine.create(module));
  }

  /** Fetches the module from beside the page. */
  static async load(): Promise<Arcade> {
    return Arcade.create(await WebAssembly.compile(await download("games.wasm")));
  }

  /** What to call a game, also one that this release lacks. */
  titleOf(name: string): string {
    return this.games.find((game) => game.name === name)?.title ?? name;
  }

  openGame(name: string, { seed, scorecard, bot = false }: GameOptions): Promise<Cabinet> {
    return this.#open(Cabinet, calls.openGame, name, seed, scorecard ?? {}, bot);
  }

  /** No replay has more bytes. */
  get largestReplay(): number {
    return this.#engine.call(calls.largestReplay);
  }

  readClaim(replay: Uint8Array): calls.Claim {
    return this.#engine.call(calls.readClaim, replay);
  }

  openReplay(replay: Uint8Array, scorecard: calls.Scorecard): Promise<Cabinet> {
    return this.#open(Cabinet, calls.openReplay, replay, scorecard);
  }

  /** Refuses a file that is too large to be a scene, before it is read. */
  checkSceneSize(bytes: number): void {
    this.#engine.call(calls.checkSceneSize, bytes);
  }

  openScene(file: Uint8Array, title: string): Promise<Sandbox> {
    return this.#open(Sandbox, calls.openScene, file, title);
  }

  readScorecard(file: Uint8Array): calls.Scorecard {
    return this.#engine.call(calls.readScorecard, file);
  }

  writeScorecard(scorecard: calls.Scorecard): Uint8Array {
    return this.#engine.call(calls.writeScorecard, scorecard);
  }

  synthesize(cue: calls.Cue, sampleRate: number): Float32Array<ArrayBuffer> {
    return new Float32Array(this.#engine.call(calls.synthesize, cue, sampleRate).buffer);
  }

  /** With an instance for each, a cabinet needs no freeing, and one that fails harms no other. */
  async #open<Opened extends Cabinet>(
    Kind: new (engine: Engine, address: number) => Opened,
    call: Call<number>,
    ...values: unknown[]
  ): Promise<Opened> {
    const engine = await Engine.create(this.#module);
    return new Kind(engine, engine.call(call, ...values)).withImages();
  }
}

export function randomSeed(): bigint {
  return BigInt(Math.floor(Math.random() * 2 ** 32));
}

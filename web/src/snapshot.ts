// Saved states, for rollback and look-ahead.
import * as calls from "./engine/calls.js";
import type { Engine } from "./engine/engine.js";
import { Resource } from "./engine/resource.js";

/** Room for one state of a world: see `World.save` and `World.restore`. A new one is empty. */
export class Snapshot {
  #native: Resource | undefined;

  /** Empties it and frees its memory now, and not when it is collected. */
  dispose(): void {
    this.#native?.dispose();
    this.#native = undefined;
  }

  /** The same as `dispose`, for `using`. */
  [Symbol.dispose](): void {
    this.dispose();
  }

  /** @internal The saved state, which lives beside the world that saved it. */
  get native(): Resource | undefined {
    return this.#native;
  }

  /** @internal Has `save` fill room in this engine, which is new only if it must be. */
  fill(engine: Engine, save: (address: number) => void): void {
    if (this.#native?.engine === engine) {
      save(this.#native.address);
      return;
    }
    const address = engine.call(calls.createSnapshot);
    const room = new Resource("snapshot", engine, { address, destroy: calls.destroySnapshot });
    save(address);
    this.dispose();
    this.#native = room;
  }
}

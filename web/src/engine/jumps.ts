import { type CircleId, unpackId } from "../ids.js";

/**
 * Tells when a world's circles came to be somewhere without travelling there. Any number of readers
 * each keep the `time` at which they last looked.
 */
export class Jumps {
  #time = 0;
  #loaded = 0;
  /** By the index in the id. Later circles reuse those, so this grows no larger than the world. */
  readonly #teleported = new Map<number, number>();

  /** Goes up with each jump. */
  get time(): number {
    return this.#time;
  }

  noteTeleport(id: CircleId): void {
    this.#teleported.set(unpackId(id).index, ++this.#time);
  }

  /** The world has taken a saved state. */
  noteLoad(): void {
    this.#loaded = ++this.#time;
  }

  teleportedSince(time: number, id: CircleId): boolean {
    return time < this.#time && time < (this.#teleported.get(unpackId(id).index) ?? 0);
  }

  loadedSince(time: number): boolean {
    return time < this.#loaded;
  }
}

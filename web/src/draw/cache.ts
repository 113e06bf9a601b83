/** Keeps what is costly to make for as long as frames go on using it. */
export class Cache<Key, Value> {
  readonly #entries = new Map<Key, { value: Value; idle: number }>();
  readonly #patience: number;
  readonly #release: (value: Value) => void;

  /** `patience` is how many frames an unused value lasts. */
  constructor(patience: number, release: (value: Value) => void) {
    this.#patience = patience;
    this.#release = release;
  }

  get(key: Key, make: () => Value): Value {
    let entry = this.#entries.get(key);
    if (!entry) this.#entries.set(key, (entry = { value: make(), idle: 0 }));
    entry.idle = 0;
    return entry.value;
  }

  endFrame(): void {
    for (const [key, entry] of this.#entries) {
      if (++entry.idle <= this.#patience) continue;
      this.#release(entry.value);
      this.#entries.delete(key);
    }
  }
}

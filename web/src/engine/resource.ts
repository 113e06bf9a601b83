import type { Allocation, Call, Engine } from "./engine.js";

/** An object in C++ that lasts until this is disposed of or collected. */
export class Resource {
  readonly engine: Engine;
  readonly #noun: string;
  #allocation: Allocation | undefined;

  constructor(noun: string, engine: Engine, allocation: Allocation) {
    this.engine = engine;
    this.#noun = noun;
    this.#allocation = allocation;
    engine.adopt(this, allocation);
  }

  get address(): number {
    if (!this.#allocation) throw new Error(`this ${this.#noun} has been disposed of`);
    return this.#allocation.address;
  }

  /** Makes a call whose first argument is this object. */
  call<Returned>(call: Call<Returned>, ...values: unknown[]): Returned {
    return this.engine.call(call, this.address, ...values);
  }

  dispose(): void {
    if (this.#allocation) this.engine.free(this.#allocation);
    this.#allocation = undefined;
  }
}

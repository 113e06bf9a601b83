// One instance of the WebAssembly module, and calls into it.
import { Reader, Writer } from "./bytes.js";
import { type Codec, writeAt } from "./codecs.js";

/** A function that C++ exports with `CAIRN_CALL`. */
export interface Call<Returned> {
  readonly name: string;
  readonly parameters: readonly Parameter[];
  readonly returns: Codec<Returned>;
}

export type Parameter = readonly [name: string, codec: Codec<unknown>];

/** Declares a call. The parameters' names appear in messages. */
export function call<Returned>(
  name: string,
  parameters: Record<string, Codec<unknown>>,
  returns: Codec<Returned>,
): Call<Returned> {
  return { name, parameters: Object.entries(parameters), returns };
}

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve_request(size: number): number;
}

/** An object in C++, and the call that deletes it. */
export interface Allocation {
  readonly address: number;
  readonly destroy: Call<undefined>;
}

/** A larger buffer, such as that of a scene, is not worth keeping for the next request. */
const largestKeptRequest = 1 << 16;
let spareWriter: Writer | undefined;

export class Engine {
  /** Answers the question that C++ has put in the reply, with `send`. It must not throw. */
  answer: ((question: Reader) => void) | undefined;

  #exports!: Exports & Record<string, (() => number) | undefined>;
  readonly #allocations = new Set<Allocation>();
  readonly #dropped = new FinalizationRegistry<Allocation>((allocation) => this.free(allocation));
  #bytes = new Uint8Array(0);
  #view: DataView = new DataView(this.#bytes.buffer);
  #lastWords = "";
  #failure: Error | undefined;

  private constructor(readonly module: WebAssembly.Module) {}

  /** Makes an instance. On its main thread, Chrome before 115 does that only asynchronously. */
  static async create(module: WebAssembly.Module): Promise<Engine> {
    const engine = new Engine(module);
    return engine.#start(await WebAssembly.instantiate(module, { cairn: engine.#imports() }));
  }

  /** Makes an instance at once, or throws a `RangeError` where that is not allowed. */
  static createSync(module: WebAssembly.Module): Engine {
    const engine = new Engine(module);
    return engine.#start(new WebAssembly.Instance(module, { cairn: engine.#imports() }));
  }

  /** The module's memory. Growing it empties every earlier view of it. */
  get memory(): WebAssembly.Memory {
    return this.#exports.memory;
  }

  /** How many objects JavaScript owns in it. */
  get population(): number {
    return this.#allocations.size;
  }

  /** Whether a call was cut short, which leaves nothing in this instance to be trusted. */
  get failed(): boolean {
    return this.#failure !== undefined;
  }

  call<Returned>({ name, parameters, returns }: Call<Returned>, ...values: unknown[]): Returned {
    const exported = this.#exports[name];
    if (exported === undefined) throw new Error(`cairn.wasm is of another release: no ${name}`);
    this.send(parameters, values);
    return returns.read(this.#readerAt(this.#run(exported)));
  }

  /** Writes the request. */
  send(parameters: readonly Parameter[], values: readonly unknown[]): void {
    // A getter among the values may make a call of its own, and then finds no spare.
    const to = spareWriter ?? new Writer();
    spareWriter = undefined;
    to.size = 0;
    parameters.forEach(([name, codec], index) => writeAt(to, name, codec, values[index]));

    const at = this.#run(() => this.#exports.reserve_request(to.size)) >>> 0;
    this.#renewViews();
    this.#bytes.set(to.bytes.subarray(0, to.size), at);
    if (to.size <= largestKeptRequest) spareWriter = to;
  }

  /** Frees the allocation when its owner has been collected, unless `free` has done so by then. */
  adopt(owner: object, allocation: Allocation): void {
    this.#allocations.add(allocation);
    this.#dropped.register(owner, allocation, allocation);
  }

  free(allocation: Allocation): void {
    this.#dropped.unregister(allocation);
    if (this.#allocations.delete(allocation) && !this.failed) {
      this.call(allocation.destroy, allocation.address);
    }
  }

  #start({ exports }: WebAssembly.Instance): this {
    this.#exports = exports as Exports & Record<string, () => number>;
    this.#exports._initialize();
    return this;
  }

  #run(exported: () => number): number {
    if (this.#failure) throw this.#failure;
    try {
      return exported();
    } catch (cause) {
      const reason = this.#lastWords || String(cause);
      throw (this.#failure ??= new Error(`Cairn has stopped: ${reason}`, { cause }));
    }
  }

  #renewViews(): void {
    if (this.#bytes.length > 0) return;
    this.#bytes = new Uint8Array(this.memory.buffer);
    this.#view = new DataView(this.memory.buffer);
  }

  #readerAt(address: number): Reader {
    this.#renewViews();
    return new Reader(this.#view, address >>> 0);
  }

  /** What web/native/bridge/host.hpp declares. */
  #imports(): WebAssembly.ModuleImports {
    return {
      ask: (question: number) => this.answer?.(this.#readerAt(question)),
      milliseconds: () => performance.now(),
      last_words: (address: number, size: number) => {
        const words = new Uint8Array(this.memory.buffer, address >>> 0, size);
        this.#lastWords = new TextDecoder().decode(words).trim();
      },
    };
  }
}

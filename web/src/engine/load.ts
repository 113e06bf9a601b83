// Fetching the module, and choosing the instance that a world lives in.
import { Engine } from "./engine.js";

/** Where a .wasm file is, or its bytes, or the compiled module. */
export type ModuleSource = string | URL | BufferSource | WebAssembly.Module;

/** Where the package's module is, for tools that do not keep it beside its scripts. */
export interface LoadOptions {
  /** The file "cairn2d/cairn.wasm". */
  engine?: ModuleSource;
  /** Not needed, and not read: "cairn2d/scenes.wasm" is another name for the same file. */
  scenes?: ModuleSource;
}

// Memory never shrinks, and a dropped world is freed only between tasks. But an instance goes as a
// whole, at any time, once all its worlds are garbage. So new worlds move on to a new instance now
// and then. One for each world would be simpler, but Chromium has room for only about a hundred.
const mostObjectsInInstance = 32;
const mostBytesInInstance = 32 << 20;

function hasRoom({ failed, population, memory }: Engine): boolean {
  if (failed || population >= mostObjectsInInstance) return false;
  return population === 0 || memory.buffer.byteLength <= mostBytesInInstance;
}

/** One instance at a time, which is replaced when it no longer serves. */
class Slot {
  engine: Engine | undefined;
  readonly #serves: (engine: Engine) => boolean;
  #replacing: Promise<void> | undefined;

  constructor(serves: (engine: Engine) => boolean) {
    this.#serves = serves;
  }

  /** Many callers may wait for one instance, so `job` runs before the next looks at it. */
  async use<T>(job: (engine: Engine) => T): Promise<T> {
    while (!this.engine || !this.#serves(this.engine)) {
      await (this.#replacing ??= this.#replace().finally(() => (this.#replacing = undefined)));
    }
    return job(this.engine);
  }

  async #replace(): Promise<void> {
    this.engine = await Engine.create(await compiled());
  }
}

const shared = new Slot(({ failed }) => !failed);
const newest = new Slot(hasRoom);
let compiling: Promise<WebAssembly.Module> | undefined;
/** This is a function, because with some tools the file cannot even be named. */
let usualSource = (): ModuleSource | Promise<ModuleSource> =>
  asInstalled(new URL("../cairn.wasm", import.meta.url));

/**
 * Loads the engine, once. `World.create` and `World.fromScene` do this themselves. Their
 * synchronous forms and the pure rules need it done first.
 */
export async function load(options: LoadOptions = {}): Promise<void> {
  const isPlain = Object.prototype.toString.call(options) === "[object Object]";
  if (!isPlain || Object.keys(options).some((key) => key !== "engine" && key !== "scenes")) {
    throw new TypeError("options must be an object with no keys but engine and scenes");
  }
  await compiled(options.engine);
  await shared.use(() => undefined);
}

/** @internal Says where the module is when `load` is not told. */
export function setUsualSource(source: typeof usualSource): void {
  usualSource = source;
}

/** @internal The instance for whatever belongs to no world. */
export function sharedEngine(): Engine {
  if (shared.engine) return shared.engine;
  throw new Error("Cairn is not loaded yet: `await load()` first");
}

/** @internal Loads the engine, and has `make` put a world in an instance that has room. */
export async function inEngineWithRoom<T>(make: (engine: Engine) => T): Promise<T> {
  await load();
  return newest.use(make);
}

/** @internal An instance that has room for a world, without waiting. */
export function engineWithRoom(): Engine {
  if (newest.engine && hasRoom(newest.engine)) return newest.engine;
  const loaded = sharedEngine();
  try {
    return (newest.engine = Engine.createSync(loaded.module));
  } catch (error) {
    // Chrome before 115 will not do that on its main thread. A crowded instance still works.
    if (error instanceof RangeError) return loaded;
    throw error;
  }
}

/** The module is fetched when it is first wanted, and again if that has failed. */
function compiled(source?: ModuleSource): Promise<WebAssembly.Module> {
  return (compiling ??= compile(source).catch((cause: unknown) => {
    compiling = undefined;
    throw new Error(`Cairn could not load its WebAssembly: ${String(cause)}`, { cause });
  }));
}

/** Before version 8, Vite's development server moves the package's scripts, and not its module. */
function asInstalled({ href }: URL): string {
  return href.replace(/\/node_modules\/\.vite\/(?=\w+\.wasm)/, "/node_modules/cairn2d/dist/");
}

async function compile(given: ModuleSource | undefined): Promise<WebAssembly.Module> {
  const source = given ?? (await usualSource());
  if (typeof source === "string" || source instanceof URL) {
    return WebAssembly.compile(await download(source));
  }
  return source instanceof WebAssembly.Module ? source : WebAssembly.compile(source);
}

async function download(url: string | URL): Promise<BufferSource> {
  if (String(url).startsWith("file:") && "process" in globalThis) {
    // A name in a variable keeps bundlers for the browser from looking for this module.
    const name = "node:fs/promises";
    const files = (await import(/* @vite-ignore */ /* webpackIgnore: true */ name)) as {
      readFile(url: URL): Promise<BufferSource>;
    };
    return files.readFile(new URL(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response.arrayBuffer();
}

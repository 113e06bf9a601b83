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

let module: WebAssembly.Module | undefined;
let loading: Promise<void> | undefined;
let shared: Engine | undefined;
let newest: Engine | undefined;

/**
 * Loads the engine, once. `World.create` and `World.fromScene` do this themselves; the pure rules
 * need it done first.
 */
export async function load(options: LoadOptions = {}): Promise<void> {
  const isPlain = Object.prototype.toString.call(options) === "[object Object]";
  if (!isPlain || Object.keys(options).some((key) => key !== "engine" && key !== "scenes")) {
    throw new TypeError("options must be an object with no keys but engine and scenes");
  }
  await (loading ??= start(options.engine).catch((cause: unknown) => {
    loading = undefined;
    throw new Error(`Cairn could not load its WebAssembly: ${String(cause)}`, { cause });
  }));
}

async function start(source: ModuleSource | undefined): Promise<void> {
  module = await compile(source ?? asInstalled(new URL("../cairn.wasm", import.meta.url)));
}

/** Before version 8, Vite's development server moves the package's scripts, and not its module. */
function asInstalled({ href }: URL): string {
  return href.replace(/\/node_modules\/\.vite\/(?=\w+\.wasm)/, "/node_modules/cairn2d/dist/");
}

async function compile(source: ModuleSource): Promise<WebAssembly.Module> {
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

function instantiate(): Engine {
  if (!module) throw new Error("Cairn is not loaded yet: `await load()` first, or create a World");
  return new Engine(module);
}

/** @internal The instance for whatever belongs to no world. */
export function sharedEngine(): Engine {
  if (!shared || shared.failed) shared = instantiate();
  return shared;
}

function hasRoom({ failed, population, memory }: Engine): boolean {
  if (failed || population >= mostObjectsInInstance) return false;
  return population === 0 || memory.buffer.byteLength <= mostBytesInInstance;
}

/** @internal The instance for the next world. */
export function engineWithRoom(): Engine {
  if (!newest || !hasRoom(newest)) newest = instantiate();
  return newest;
}

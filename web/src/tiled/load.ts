// Reading a map with the importer's module.
import type { Material } from "../circle.js";
import { isRecord } from "../engine/codecs.js";
import { Engine } from "../engine/engine.js";
import { fetchAll, type ReadFile, usualReader } from "./files.js";
import type { Role, TiledMap } from "./map.js";
import gzipped from "./tiled.wasm.js";
import * as wire from "./wire.js";

/** How a map is read, and how its layers become things. */
export interface MapOptions {
  /**
   * The layers and groups that count, by name or by a path such as "Castle/Walls". If there are
   * none, each layer's property "physics_role" says.
   */
  layers?: Readonly<Record<string, Role>>;
  /** The role of every visible layer, if neither `layers` nor a property gives one to any. */
  fallback?: Role;
  /** Completes a material of which the properties give only a part. Make it the world's. */
  material?: Partial<Material>;
  /** Gives each file. By default they are fetched, or in Node read from the disk. */
  read?: ReadFile;
}

let compiling: Promise<WebAssembly.Module> | undefined;

/** The module travels in a script, so that no bundler can leave it behind. */
async function compile(): Promise<WebAssembly.Module> {
  const unzipped = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unzipped).arrayBuffer());
}

/**
 * Reads a map, as XML or as JSON, with its tilesets and templates. If a file is missing or at fault,
 * it throws a `CairnError` whose `field` is that file, and the place in it.
 */
export async function loadMap(source: string | URL, options: MapOptions = {}): Promise<TiledMap> {
  if (typeof source !== "string" && !(source instanceof URL)) {
    throw new TypeError("source must be a path or a URL; `options.read` can give the map's text");
  }
  const path = String(source);
  const { layers = {}, read = usualReader(path), ...others } = options;
  if (!isRecord(layers)) throw new TypeError('options.layers must be such as {Ground: "solid"}');
  const roles = Object.entries(layers).map(([layer, role]) => ({ layer, role }));

  // Memory never shrinks, so each map has an instance that goes when it has been read.
  const engine = await Engine.create(await (compiling ??= compile()));
  const files = await fetchAll(engine, path, read);
  return engine.call(wire.loadMap, path, files, { ...others, layers: roles });
}

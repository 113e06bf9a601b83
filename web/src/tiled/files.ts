// Getting a map's files, all before the importer runs, since it cannot wait for one.
import type { Engine } from "../engine/engine.js";
import { filesNamedBy } from "./wire.js";

/** A file's text or its bytes. */
export type FileContents = string | ArrayBuffer | ArrayBufferView;

/** Gives the contents of the map, or of a tileset or template that it names. It throws if it cannot. */
export type ReadFile = (path: string) => FileContents | Promise<FileContents>;

interface FetchedFile {
  path: string;
  bytes?: ArrayBuffer | ArrayBufferView;
  failure?: string;
}

/** A map names a template, and that a tileset, whose collision shapes can have templates too. */
const longestChain = 4;

/** @internal The map and all that it names. The importer words any failure, if it wants that file. */
export async function fetchAll(
  engine: Engine,
  map: string,
  read: ReadFile,
): Promise<FetchedFile[]> {
  const files = new Map<string, FetchedFile>();
  let wanted = [map];
  for (let round = 0; round < longestChain; round++) {
    const fetched = await Promise.all(wanted.map((path) => fetchOne(path, read)));
    for (const file of fetched) files.set(file.path, file);
    const named = fetched.flatMap(({ path, bytes }) =>
      bytes ? engine.call(filesNamedBy, path, bytes) : [],
    );
    wanted = [...new Set(named)].filter((path) => !files.has(path));
  }
  return [...files.values()];
}

async function fetchOne(path: string, read: ReadFile): Promise<FetchedFile> {
  try {
    const contents: unknown = await read(path);
    if (typeof contents === "string") return { path, bytes: new TextEncoder().encode(contents) };
    if (contents instanceof ArrayBuffer || ArrayBuffer.isView(contents)) {
      return { path, bytes: contents };
    }
    return { path, failure: "`read` gave neither text nor bytes" };
  } catch (cause) {
    return { path, failure: cause instanceof Error ? cause.message : String(cause) };
  }
}

/** @internal Reads from the disk in Node, unless the map is on a server, and otherwise fetches. */
export function usualReader(map: string): ReadFile {
  const onDisk = "process" in globalThis && !("location" in globalThis) && !/^https?:/.test(map);
  if (onDisk && !map.startsWith("file:")) return readFromDisk;
  return (path) => {
    // Tiled writes names of files, in which these have no special meaning.
    const url = path === map ? map : path.replace(/[#?]|%(?![\da-f]{2})/gi, encodeURIComponent);
    return onDisk ? readFromDisk(new URL(url)) : download(url);
  };
}

async function readFromDisk(path: string | URL): Promise<FileContents> {
  // A name in a variable keeps bundlers for the browser from looking for this module.
  const name = "node:fs/promises";
  const files = (await import(/* @vite-ignore */ /* webpackIgnore: true */ name)) as {
    readFile(path: string | URL): Promise<FileContents>;
  };
  return files.readFile(path);
}

async function download(url: string): Promise<FileContents> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
}

import { readFile } from "node:fs/promises";

/**
 * Compiles a .wasm file.
 * @param {string} file
 */
export async function compileFile(file) {
  return WebAssembly.compile(new Uint8Array(await readFile(file)));
}

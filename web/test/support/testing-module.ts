import { readFile } from "node:fs/promises";
import { Engine } from "../../src/engine/engine.js";
import { testingModule } from "../../tools/scenes.js";

/** The package's module, with the calls of web/native/testing and the signatures added. */
export async function compileTestingModule(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await readFile(testingModule));
}

/** A new instance of that. */
export async function testingEngine(): Promise<Engine> {
  return new Engine(await compileTestingModule());
}

// Holds the TypeScript side to the C++ side, so that neither changes without the other.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as cairn from "cairn2d";
import { describe, expect, test } from "vitest";
import { text } from "../src/engine/codecs.js";
import { call, type Call, Engine } from "../src/engine/engine.js";
import { compileFile } from "../tools/modules.js";
import { root, testingModule } from "../tools/paths.js";

const camelCase = (words: string) =>
  words.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());

function isCall(value: unknown): value is Call<unknown> {
  return typeof value === "object" && value !== null && "parameters" in value;
}

async function declaredCalls(folder: string): Promise<Call<unknown>[]> {
  const source = join(root, folder);
  const files = readdirSync(source, { recursive: true, encoding: "utf8" });
  const lists = files.filter((file) => file.endsWith("calls.ts"));
  const modules = await Promise.all(lists.map((file) => import(join(source, file))));
  return modules.flatMap((module: object) => Object.values(module).filter(isCall));
}

const engine = await Engine.create(await compileFile(testingModule));

describe.each([
  { file: "web/dist/cairn.wasm", folder: "web/src" },
  { file: "build/site/games.wasm", folder: "web/shell" },
])("the calls of $file", async ({ file, folder }) => {
  const calls = await declaredCalls(folder);
  const shipped = await compileFile(join(root, file));

  test.each(calls)("$name has one layout on both sides", ({ name, parameters, returns }) => {
    const declared = parameters.map(([, codec]) => codec.signature).join(", ");
    const exported = engine.call(call(`signature_of_${name}`, {}, text));
    expect(camelCase(`(${declared}) -> ${returns.signature}`)).toBe(camelCase(exported));
  });

  test("are exactly those that the module exports", () => {
    const exported = WebAssembly.Module.exports(shipped).map(({ name }) => name);
    const used = [...calls.map(({ name }) => name), "memory", "_initialize", "reserve_request"];
    expect(exported.sort()).toEqual(used.sort());
  });

  test("need nothing of an operating system", () => {
    const sources = WebAssembly.Module.imports(shipped).map(({ module }) => module);
    expect(new Set(sources)).toEqual(new Set(["cairn"]));
  });
});

/** The names of the functions that a public header declares, members included. */
function functionsIn(header: string): string[] {
  const source = readFileSync(join(root, "include/cairn", header), "utf8")
    .replace(/^namespace detail \{[^]*?^\} +\/\/ namespace detail/gm, "")
    .replace(/^ private:[^]*?^\};/gm, "");
  // Every public function follows a comment or has [[nodiscard]] or Status in front.
  const declaration = /(?:^ *\/\/\/.*\n|^(?= *(?:\[\[nodiscard|Status )))[^(=\n/]*\b([a-z]\w*)\(/gm;
  return [...source.matchAll(declaration)].map(([, name = ""]) => camelCase(name));
}

test("every function of the engine's headers is in the package", () => {
  const withoutCounterpart = [
    ...["dot", "cross", "perpendicular"], // Arithmetic that JavaScript does itself.
    ...["instructionSet", "instructionSets"], // WebAssembly has one.
    "optionsOf", // What is read serves as options as it is.
    "with", // A material takes what it leaves out from the world's.
    "chainOf", // A canvas has arcs.
    "empty",
  ];
  const headers = readdirSync(join(root, "include/cairn")).filter(
    (name) => name.endsWith(".hpp") && name !== "result.hpp",
  );
  const names = headers.flatMap(functionsIn);
  expect(names).toEqual(expect.arrayContaining(["step", "setDrag", "positions", "xFraction"]));

  const classes = Object.values<unknown>(cairn).filter((value) => typeof value === "function");
  const prototypes = classes.map(({ prototype }) => (prototype ?? {}) as object);
  const homes = [cairn, cairn.World, ...prototypes];
  const missing = names.filter((name) => !homes.some((home) => name in home));
  expect(new Set(missing)).toEqual(new Set(withoutCounterpart));
});

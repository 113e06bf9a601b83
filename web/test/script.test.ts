// scripts/web on a machine with a past. It runs in a scratch checkout, which has little to build.
import { existsSync } from "node:fs";
import { cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../tools/paths.js";
import { output, scratchFolder } from "./support/command.js";

const checkout = await scratchFolder();
const script = join(checkout, "scripts/web");
for (const part of ["scripts", "cmake"]) {
  await cp(join(root, part), join(checkout, part), { recursive: true });
}

async function write(name: string, text: string): Promise<void> {
  await mkdir(dirname(join(checkout, name)), { recursive: true });
  await writeFile(join(checkout, name), text, { mode: 0o755 });
}

test("a build folder forgets the tools of an earlier toolchain, and otherwise nothing", async () => {
  const cache = () => readFile(join(checkout, "build/wasm/CMakeCache.txt"), "utf8");
  const toolchain = await readFile(join(root, "cmake/wasm.cmake"), "utf8");
  await write("web/native/CMakeLists.txt", "cmake_minimum_required(VERSION 3.25)\nproject(a NONE)");
  await write("cmake/wasm.cmake", 'set(CMAKE_AR /older/llvm-ar CACHE FILEPATH "")');
  await output(script, ["configure"]);
  expect(await cache()).toContain("/older/llvm-ar");

  await write("cmake/wasm.cmake", toolchain);
  await output(script, ["configure"]);
  expect(await cache()).not.toContain("/older/llvm-ar");

  await output("cmake", ["-DCHOICE=mine", join(checkout, "build/wasm")]);
  await output(script, ["configure"]);
  expect(await cache()).toContain("=mine");
});

test.runIf(existsSync("/usr/bin/npm"))(
  "an old Node on PATH gives way to the system's",
  async () => {
    await write("old/node", "#!/bin/sh\necho v16.20.2");
    await write("web/package-lock.json", "");
    await write("web/node_modules/.installed", "4294967295 0"); // The cksum of an empty file.
    for (const tool of ["tsc", "eslint", "prettier"]) {
      await write(`web/node_modules/.bin/${tool}`, "#!/bin/sh\nnode --version");
    }
    const path = `PATH=${checkout}/old:${process.env.PATH}`;
    const version = await output("/usr/bin/node", ["--version"]);
    expect(await output("env", [path, script, "lint"])).toBe(version.repeat(3));
  },
);

// The package as its users get it: packed, and installed outside the checkout.
import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import * as cairn from "cairn2d";
import { build, type BuildOptions } from "esbuild";
import { createServer } from "vite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import webpack from "webpack";
import { root } from "../tools/paths.js";
import { serve } from "../tools/server.js";
import { collectErrors, launchChromium } from "./support/browser.js";
import { output, runNatively, scratchFolder } from "./support/command.js";

const app = await scratchFolder();
const installed = join(app, "node_modules/cairn2d");
const tool = (name: string) => join(root, "web/node_modules/.bin", name);
const browser = await launchChromium();
afterAll(() => browser.close());
let expected = "";

beforeAll(async () => {
  await cp(join(root, "web/test/fixtures/consumer"), app, { recursive: true });
  await writeFile(join(app, "package.json"), '{"type": "module"}');
  const scene = await readFile(join(root, "scenes/jar.json"), "utf8");
  await writeFile(join(app, "scene.js"), `export default ${scene};`);
  expected = (await runNatively(join(root, "scenes/jar.json"), 300)).hash;

  // The build is done, and other tests are reading it.
  const pack = ["pack", "--ignore-scripts", "--silent", "--pack-destination", app];
  const tarball = (await output("npm", pack, join(root, "web"))).trim();
  await output("npm", ["install", "--offline", "--no-audit", `./${tarball}`], app);
});

async function expectHashesAt(url: string): Promise<void> {
  const page = await browser.newPage();
  const errors = collectErrors(page);
  await page.goto(url);
  await expect
    .poll(async () => errors.length > 0 || (await page.title()) !== "", { timeout: 120_000 })
    .toBe(true);
  expect(errors).toEqual([]);
  expect(await page.title()).toBe(`page ${expected}, worker ${expected}`);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
  await page.close();
}

/** Opens a page with the script bundled.js of this folder. */
async function expectHashesFrom(folder: string): Promise<void> {
  await cp(join(app, "index.html"), join(folder, "index.html"));
  const site = await serve(folder);
  await expectHashesAt(site.url).finally(site.close);
}

/** How many .wasm files a bundler has written, and whether a script is large enough to hold one. */
async function contentsOf(folder: string) {
  const names = await readdir(folder);
  const scripts = names.filter((name) => name.endsWith(".js"));
  const sizes = await Promise.all(scripts.map((name) => gzippedSize(join(folder, name))));
  const modules = names.filter((name) => name.endsWith(".wasm")).length;
  return { modules, embedded: Math.max(...sizes) > 100_000 };
}

const gzippedSize = async (file: string) => gzipSync(await readFile(file)).length;

test("the engine and the scene reader are at most 395 KB gzipped", async () => {
  for (const form of ["dist/cairn.wasm", "dist/cairn.wasm.js"]) {
    expect(await gzippedSize(join(installed, form))).toBeLessThanOrEqual(395_000);
  }
});

test("it brings its licence and no other package, and has the engine's version", async () => {
  expect(await readdir(join(app, "node_modules"))).toEqual([".package-lock.json", "cairn2d"]);
  expect(await readdir(installed)).toEqual(["LICENSE", "README.md", "dist", "package.json"]);
  await cairn.load();
  const manifest: unknown = JSON.parse(await readFile(join(installed, "package.json"), "utf8"));
  expect(manifest).toMatchObject({ version: cairn.version() });
});

test("it works in Node", async () => {
  expect(await output(process.execPath, ["node.js"], app)).toBe(`${expected}\n`);
});

test("it loads from given bytes, with either name of the module", async () => {
  expect(await output(process.execPath, ["moved.js"], app)).toBe(`${expected}\n`);
});

describe.each([
  { compiler: "typescript-5.0", module: "commonjs", resolution: "node", file: "typed.ts" },
  { compiler: "typescript-5.0", module: "node16", resolution: "node16", file: "typed.ts" },
  { compiler: "typescript-5.0", module: "esnext", resolution: "bundler", file: "typed.ts" },
  { compiler: "typescript", module: "nodenext", resolution: "nodenext", file: "typed-lately.ts" },
])("with $compiler and the resolution $resolution", ({ compiler, module, resolution, file }) => {
  test("its types hold in a strict project with no other typings", async () => {
    const tsc = join(root, "web/node_modules", compiler, "bin/tsc");
    const options = `--strict --noEmit --skipDefaultLibCheck --target es2020 --lib es2020,dom
      --module ${module} --moduleResolution ${resolution}`;
    expect(await output(tsc, [...options.split(/\s+/), file], app)).toBe("");
  });
});

test("it works in a plain page and a Web Worker", async () => {
  const site = await serve(app);
  await expectHashesAt(`${site.url}plain.html`).finally(site.close);
});

test("it works in a Vite production build, page and worker, with no configuration", async () => {
  expect(await output(tool("vite"), ["build", "--logLevel", "warn"], app)).toBe("");
  expect(await contentsOf(join(app, "dist/assets"))).toEqual({ modules: 1, embedded: false });
  const site = await serve(join(app, "dist"));
  await expectHashesAt(site.url).finally(site.close);
});

test("it works under Vite's development server", async () => {
  const server = await createServer({
    root: app,
    logLevel: "warn",
    server: { host: "127.0.0.1", port: 0 },
  });
  await server.listen();
  await expectHashesAt(server.resolvedUrls?.local[0] ?? "").finally(() => server.close());
});

test("it works in a webpack bundle, page and worker, with no configuration", async () => {
  const path = join(app, "webpack");
  const compiler = webpack({
    mode: "production",
    context: app,
    entry: { bundled: "./bundled.js" },
    output: { path },
  });
  const stats = await promisify(compiler.run.bind(compiler))();
  expect(stats?.compilation.errors).toEqual([]);
  expect(await contentsOf(path)).toEqual({ modules: 1, embedded: false });
  await expectHashesFrom(path);
});

describe("with esbuild and no configuration", () => {
  const bundle = async (options: BuildOptions) => {
    const { warnings } = await build({ absWorkingDir: app, bundle: true, ...options });
    expect(warnings).toEqual([]);
  };

  test("it works in a page, and in a worker that is a classic script", async () => {
    const outdir = join(app, "esbuild");
    await bundle({ entryPoints: ["bundled.js"], format: "esm", outdir });
    await bundle({ entryPoints: ["bundled-worker.js"], minify: true, outdir });
    await expectHashesFrom(outdir);
  });

  test.each([
    ["cjs", "bundle.cjs"],
    ["esm", "bundle.mjs"],
  ] as const)("it works in a bundle for Node in the format %s", async (format, outfile) => {
    await bundle({ entryPoints: ["node.js"], platform: "node", format, outfile });
    expect(await output(process.execPath, [outfile], app)).toBe(`${expected}\n`);
  });
});

// The package as its users get it: packed, and installed outside the checkout.
import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import * as cairn from "cairn2d";
import { createServer } from "vite";
import { afterAll, beforeAll, expect, test } from "vitest";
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

test("the engine and the scene reader are at most 250 KB gzipped", async () => {
  expect(gzipSync(await readFile(join(installed, "dist/cairn.wasm"))).length).toBeLessThanOrEqual(
    250_000,
  );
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

test("its types hold in a strict project with no other typings", async () => {
  const options = "--strict --noEmit --module nodenext --target es2022 --lib es2022,dom";
  expect(await output(tool("tsc"), [...options.split(" "), "typed.mts"], app)).toBe("");
});

test("it works in a plain page and a Web Worker", async () => {
  const site = await serve(app);
  await expectHashesAt(`${site.url}plain.html`).finally(site.close);
});

test("it works in a Vite production build, page and worker, with no configuration", async () => {
  expect(await output(tool("vite"), ["build", "--logLevel", "warn"], app)).toBe("");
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

// examples/phaser, installed from its own lock file and played in Chromium.
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { root } from "../tools/paths.js";
import { serve } from "../tools/server.js";
import { collectErrors, launchChromium } from "./support/browser.js";
import { output, scratchFolder } from "./support/command.js";
import { expectColor, Picture, type Rgb } from "./support/picture.js";

/** As much of Phaser's game as the tests use. */
interface Game {
  loop: { now: number; stop(): void };
  scene: { getScenes(): { tally?: { text: string } }[] };
  headlessStep(time: number, delta: number): void;
  step(time: number, delta: number): void;
}
declare const game: Game;

const sky: Rgb = [0x22, 0x28, 0x45];
const crate: Rgb = [0xd9, 0x96, 0x4a];
const ball: Rgb = [0xf4, 0x65, 0x7f];
const plank: Rgb = [0x52, 0xc4, 0xa8];

const app = await scratchFolder();
const site = await serve(join(app, "dist"));
// Phaser then draws with Canvas 2D. WebGL on a software GPU takes longer to start than all the rest.
const browser = await launchChromium({ args: ["--disable-3d-apis"] });
afterAll(() => Promise.all([browser.close(), site.close()]));
let page: Page;
let errors: string[];

beforeAll(async () => {
  for (const file of ["package.json", "package-lock.json", "game.js"]) {
    await cp(join(root, "examples/phaser", file), join(app, file));
  }
  await cp(join(root, "examples/phaser/index.html"), join(app, "dist/index.html"));
  await output("npm", ["ci", "--prefer-offline", "--ignore-scripts", "--no-audit"], app);
  const dist = join(root, "web/dist");
  await build({
    absWorkingDir: app,
    entryPoints: ["game.js"],
    alias: {
      phaser: join(app, "node_modules/phaser/dist/phaser.esm.min.js"), // A sixth of the size.
      cairn2d: join(dist, "embedded.js"),
      "cairn2d/debug": join(dist, "debug/index.js"),
      "cairn2d/draw": join(dist, "draw/index.js"),
    },
    bundle: true,
    format: "esm",
    outdir: "dist",
    logLevel: "error",
  });

  page = await browser.newPage({ viewport: { width: 800, height: 500 } });
  errors = collectErrors(page);
  await page.goto(site.url);
  await page.evaluate('import("./game.js").then(async (m) => void (self.game = await m.started))');
  await page.waitForFunction(() => game.scene.getScenes()[0]?.tally);
  await page.evaluate(() => game.loop.stop());
});

beforeEach(async () => {
  await page.keyboard.press("r");
  await play(0.1);
});

afterEach(() => expect(errors).toEqual([]));

/** Lets time pass on a display of 120 frames a second, and draws only the last. */
async function play(seconds: number): Promise<void> {
  await page.evaluate((frames) => {
    const delta = 1000 / 120;
    for (let frame = 1; frame < frames; frame++) game.headlessStep((game.loop.now += delta), delta);
    game.step((game.loop.now += delta), delta);
  }, 120 * seconds);
}

const tally = () => page.evaluate(() => game.scene.getScenes()[0]?.tally?.text);

test("a ball falls down the screen by g t² / 2, and tips the seesaw its way", async () => {
  await page.mouse.click(520, 100);
  await play(0.5);
  const falling = await Picture.of(page);
  for (const dy of [-8, 8]) expectColor(falling.at(520, 100 + 125 + dy), ball);
  expectColor(falling.at(310, 430), plank);

  await play(0.7);
  const tipped = await Picture.of(page);
  // Its end is on the floor, 44 below the hinge and 130 from it.
  expectColor(tipped.at(420 + 60, 430 + 22), plank);
  expectColor(tipped.at(310, 430), sky);
});

test("a crate that is dragged over the bin and let go counts", async () => {
  expectColor((await Picture.of(page)).at(133, 340), crate);
  await page.mouse.move(133, 340);
  await page.mouse.down();
  await page.mouse.move(700, 150);
  await play(2);
  const held = await Picture.of(page);
  expectColor(held.at(700, 150), crate);
  expectColor(held.at(133, 340), sky);
  expect(await tally()).toBe("0");

  await page.mouse.up();
  await play(1);
  expect(await tally()).toBe("1");
});

test("D shows the physics, with the bin's sensor where the bin is", async () => {
  await page.keyboard.press("d");
  await play(0.1);
  const [red, green, blue] = (await Picture.of(page)).at(700, 470);
  expect(Math.min(red, blue) - green).toBeGreaterThan(10);
});

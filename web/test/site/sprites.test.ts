// A C++ game's `GameInfo::images`, from the bytes of their PNG files to the screen.
import { join } from "node:path";
import { buildSync } from "esbuild";
import type { Page } from "playwright-core";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { root } from "../../tools/paths.js";
import { blue, expectColor, green, Picture, red } from "../support/picture.js";
import { backends, canvasOf, testingModuleUrl, theatre } from "../support/theatre.js";

declare const showSpriteGame: (moduleUrl: string, files: Uint8Array[]) => Promise<void>;

const entryPoints = [join(root, "web/test/site/fixtures/sprite-game.js")];
const [script] = buildSync({ entryPoints, bundle: true, format: "esm", write: false }).outputFiles;

/** A PNG file one pixel wide, from the top down. */
function column(...pixels: number[][]): Uint8Array {
  const png = new PNG({ width: 1, height: pixels.length });
  png.data.set(pixels.flat());
  return new Uint8Array(PNG.sync.write(png));
}

async function showGame(page: Page, ...files: Uint8Array[]): Promise<Picture> {
  await page.addScriptTag({ content: script?.text, type: "module" });
  await page.waitForFunction("window.showSpriteGame");
  await page.evaluate((call) => showSpriteGame(...call), [testingModuleUrl, files] as const);
  return Picture.of(page);
}

describe.each(backends)("with %s", (backend) => {
  const house = theatre(backend);
  const redOverGreen = column([...red, 255], [...green, 255]);

  test("a game's images are drawn upright, each by its number and with its alpha", async () => {
    const page = await house.open(canvasOf(200, 100));
    const picture = await showGame(page, redOverGreen, column([...blue, 255], [255, 255, 255, 51]));
    expect(await page.getAttribute("canvas", "data-backend")).toBe(backend);
    expect([picture.at(50, 25), picture.at(50, 75), picture.at(150, 25)]).toEqual([
      red,
      green,
      blue,
    ]);
    // A fifth of the way from the theme's background, #14182b, to white.
    expectColor(picture.at(150, 75), [67, 70, 85]);
  });

  test("a damaged image is named", async () => {
    const shown = showGame(await house.open(), redOverGreen, redOverGreen.subarray(0, 20));
    await expect(shown).rejects.toThrow("images[1] must be a PNG file");
  });
});

// Chromium, less what the oldest supported browsers lack.
import { describe, expect, test } from "vitest";
import { black, difference, green, red } from "../support/picture.js";
import { backends, show, theatre } from "../support/theatre.js";

describe.each(backends)("with %s", (backend) => {
  const house = theatre(backend);

  test("text changes to a typeface that arrives with no event", async () => {
    const page = await house.open();
    await page.evaluate(async () => {
      stage.renderer.dispose();
      const font = "Late, serif";
      stage.renderer = await stage.Renderer.create(stage.renderer.canvas, { font });
    });
    const write = (text: string) =>
      show(page, `stage.list.text({ text: "${text}", position: [50, 50], size: 30 })`);
    const before = await write("Rag");
    await page.evaluate(async () => {
      const face = new FontFace("Late", "url(/build/site/fonts/Quicksand-Bold.ttf)");
      document.fonts.add(await face.load());
    });
    const after = await write("Rag");
    expect(difference(before, after)).toBeGreaterThan(0);
    // A space of no width makes it a line that no cache has seen.
    expect(difference(after, await write("Rag\u200b"))).toBe(0);
  });
});

describe("with canvas", () => {
  const house = theatre("canvas");

  test("a picture leaves nothing to the next, with no reset()", async () => {
    const page = await house.open();
    await page.evaluate(() => Reflect.deleteProperty(CanvasRenderingContext2D.prototype, "reset"));
    const narrow = await show(page, () => {
      stage.list.begin({ min: [0, 0], max: [20, 100] }, "#f00");
      stage.list.circle({ position: [10, 50], radius: 500 }, { fill: "#0f0" });
    });
    expect([narrow.at(5, 50), narrow.at(50, 50)]).toEqual([red, green]);
    const wide = await show(page, () => {
      stage.list.begin({ min: [0, 0], max: [100, 100] }, "transparent");
      stage.list.circle({ position: [5, 50], radius: 4 }, { fill: "#0f0" });
    });
    expect([wide.at(5, 50), wide.at(5, 5), wide.at(50, 50)]).toEqual([green, black, black]);
  });

  test.each([
    ["", [120, 60]],
    ["height: 40px", [80, 40]],
    ["width: 50%", [160, 80]],
    ["max-width: 100px", [100, 50]],
  ])("a canvas styled %j keeps its size with no contain-intrinsic-size", async (style, size) => {
    const page = await house.open(
      `<style>canvas { contain-intrinsic-size: none !important }</style>
       <canvas width="120" height="60" style="${style}"></canvas>`,
      { deviceScaleFactor: 2 },
    );
    await page.evaluate(() => (CSS.supports = () => false));
    for (let frame = 0; frame < 3; frame++) await show(page, () => undefined);
    const sizes = await page.$eval("canvas", (it) => [it.clientWidth, it.clientHeight, it.width]);
    expect(sizes).toEqual([...size, 2 * (size[0] ?? 0)]);
  });

  test("worlds, rules and games need no synchronous instance", async () => {
    const refuse = () => {
      Reflect.deleteProperty(WebAssembly, "Instance");
    };
    const page = await house.visit("web/test/draw/fixtures/stage.html", {}, refuse);
    const results = await page.evaluate(async () => {
      // More worlds than Chromium has room for instances.
      const worlds = await Promise.all(Array.from({ length: 300 }, () => stage.World.create()));
      return [worlds.length, stage.cosine(0)];
    });
    expect(results).toEqual([300, 1]);

    const game = await house.visit("build/site/play.html?game=tiers", {}, refuse);
    await game.waitForSelector("canvas[aria-label^=Tiers]");
  });
});

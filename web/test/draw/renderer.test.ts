import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { black, blue, expectWithin, green, Picture, red } from "../support/picture.js";
import { backends, canvasOf, show, testingModuleUrl, theatre } from "../support/theatre.js";

const drawDisc = () => stage.list.circle({ position: [50, 50], radius: 40 }, { fill: "#f00" });

/** Draws the sample, as filled by JavaScript or as read from the memory of a C++ module. */
async function showSample(page: Page, path?: string): Promise<Picture> {
  await page.evaluate(async (path) => {
    const pixels = new ImageData(16, 16);
    pixels.data.forEach((_, i) => (pixels.data[i] = i % 4 === 3 ? 255 : (i * (1 + (i % 4))) / 12));
    const images = [await createImageBitmap(pixels), await createImageBitmap(pixels)];
    if (path === undefined) {
      stage.drawSample(stage.list, images);
      stage.renderer.draw(stage.list);
      return;
    }
    const [memory, address] = await stage.runSample(await (await fetch(path)).arrayBuffer());
    stage.renderer.draw(stage.readFrame(memory, address, images));
  }, path);
  return Picture.of(page);
}

const houses = { webgpu: theatre("webgpu"), canvas: theatre("canvas") };

describe.each(backends)("with %s", (backend) => {
  const house = houses[backend];

  test("a list in WebAssembly memory shows as the same list from JavaScript does", async () => {
    const page = await house.open(canvasOf(320, 160));
    const fromCpp = await showSample(page, testingModuleUrl);
    await show(page, () => undefined);
    const fromJavaScript = await showSample(page);
    expect(fromCpp.count([0xff, 0xd1, 0x66])).toBeGreaterThan(1500);
    expect(fromCpp.png.data.equals(fromJavaScript.png.data)).toBe(true);
  });

  test.each([1.5, 3])("edges are one screen pixel wide at a pixel ratio of %d", async (ratio) => {
    // No CSS sizes this canvas, so a larger buffer could make it grow.
    const page = await house.open('<canvas width="100" height="100" style="display: block">', {
      deviceScaleFactor: ratio,
    });
    const { area, partial } = (await show(page, drawDisc)).ink();
    expectWithin(area / (Math.PI * (40 * ratio) ** 2), 1, 0.01);
    expectWithin(partial / (2 * Math.PI * 40 * ratio), 1, 0.3);
    const sizes = await page.$eval("canvas", (canvas) => [canvas.width, canvas.clientWidth]);
    expect(sizes).toEqual([100 * ratio, 100]);
  });

  test("the view keeps its shape and cuts off what is outside, also after a resize", async () => {
    const page = await house.open(canvasOf(200, 100));
    const wide = await show(page, () => {
      stage.list.begin({ min: [0, 0], max: [100, 100] }, "#00f");
      stage.list.box({ min: [-500, -500], max: [500, 500] }, { fill: "#0f0" });
      stage.list.circle({ position: [50, 50], radius: 40 }, { fill: "#f00" });
    });
    expect(wide.ink(0)).toMatchObject({ left: 60, right: 140, top: 10, bottom: 90 });
    expect([49, 50, 149, 150].map((x) => wide.at(x, 50))).toEqual([blue, green, green, blue]);

    await page.$eval("canvas", (canvas) => (canvas.style.display = "none"));
    await page.evaluate(() => stage.renderer.draw(stage.list));
    await page.$eval("canvas", ({ style }) => {
      Object.assign(style, { display: "block", width: "50px", height: "200px" });
    });
    const tall = await Picture.of(page);
    expect(tall.ink(0)).toMatchObject({ left: 5, right: 45, top: 80, bottom: 120 });
  });

  test("an overlay is centred on its point of a letterboxed canvas", async () => {
    const page = await house.open(
      `<div style="position: relative; margin: 11px; padding: 7px">
        ${canvasOf(200, 100, "border: 3px solid; padding: 5px")}
        <p style="width: 10px; height: 6px; background: #0f0"></p>
      </div>`,
    );
    const picture = await show(page, () => {
      stage.list.circle({ position: [20, 70], radius: 15 }, { fill: "#f00", outline: "#f00" });
      stage.renderer.place(document.querySelector("p") as HTMLElement, [20, 70]);
    });
    const corner = 11 + 7 + 3 + 5;
    expect(picture.ink(1)).toMatchObject({ area: 60, x: corner + 50 + 20, y: corner + 30 });
    expectWithin(picture.ink(0).x, picture.ink(1).x, 0.1);
  });

  test("with y down, shapes, particles, overlays and the pointer agree", async () => {
    const page = await house.open(
      `${canvasOf(100, 200)}<p style="width: 10px; height: 6px; background: #0f0"></p>`,
    );
    const picture = await show(page, () => {
      const { list, renderer } = stage;
      list.begin({ min: [0, 10], max: [100, 110] }, "#000", { yDown: true });
      list.circle({ position: [20, 30], radius: 15, angle: Math.PI / 2 }, { mark: "#f00" });
      list.setTransform({ offset: [10, 20], scale: 2 });
      list.particles(new stage.Particles(renderer, [{ position: [30, 35], radius: 3 }]), "#00f");
      renderer.draw(list);
      renderer.place(document.querySelector("p") as HTMLElement, [60, 20]);
    });
    // The view starts 50 pixels down, so a pixel's y is 40 more than the view's.
    expectWithin(picture.ink(0).y, 30 + 0.6 * 15 + 40, 0.2);
    expect(picture.ink(1)).toMatchObject({ x: 60, y: 60 });
    expectWithin(picture.ink(2).x, 70, 0.2);
    expectWithin(picture.ink(2).y, 130, 0.2);
    const seen = await page.evaluate(() => [
      stage.renderer.pointUnder({ clientX: 25, clientY: 100 + 50 }),
      stage.renderer.visible,
    ]);
    expect(seen).toEqual([[25, 110], { min: [0, -40], max: [100, 160] }]);
  });

  test("a second renderer takes a canvas over, whenever the first is disposed", async () => {
    const page = await house.open();
    const picture = await show(page, async () => {
      const first = stage.renderer;
      stage.renderer = await stage.Renderer.create(first.canvas);
      stage.renderer.draw(stage.list);
      first.dispose();
      stage.list.circle({ position: [50, 50], radius: 40 }, { fill: "#f00" });
    });
    expect(picture.at(50, 50)).toEqual(red);
  });

  test("a frame needs only the fields that its public type has", async () => {
    const page = await house.open();
    await page.evaluate(drawDisc);
    await page.evaluate(() => {
      const { view, background, items, points, text, images } = stage.list.frame();
      stage.renderer.draw({ view, background, items, points, text, images });
    });
    expect((await Picture.of(page)).at(50, 50)).toEqual(red);
  });

  test("misuse is named", async () => {
    const page = await house.open();
    const create = page.evaluate(() => stage.Renderer.create(null as never));
    await expect(create).rejects.toThrow("canvas must be a <canvas> element");
    const load = page.evaluate(() => stage.loadImage("/README.md"));
    await expect(load).rejects.toThrow(/Cannot load an image from .*README.md/);
    const color = page.evaluate(() => stage.list.begin(stage.renderer.visible, "redd"));
    await expect(color).rejects.toThrow('background must be a CSS colour, not "redd"');
    await page.evaluate(() => stage.renderer.dispose());
    await expect(show(page, drawDisc)).rejects.toThrow("renderer must not have been disposed");
  });
});

test("both renderers draw the sample alike", async () => {
  const gpu = await showSample(await houses.webgpu.open(canvasOf(320, 160)));
  const canvas = await showSample(await houses.canvas.open(canvasOf(320, 160)));
  expect(gpu.count([0x17, 0x1a, 0x2b])).toBeGreaterThan((320 * 160) / 2);
  const errors = gpu.png.data.map((value, at) => Math.abs(value - canvas.png.data.readUInt8(at)));
  // They may differ along edges, and nowhere by a half.
  expect(errors.filter((error) => error > 128)).toHaveLength(0);
  expect(errors.filter((error) => error > 32).length / (3 * 320 * 160)).toBeLessThan(0.005);
});

describe("when the device is lost", () => {
  const house = houses.webgpu;

  /** Something of each kind that lives on the device. */
  async function drawEverything() {
    const { list, renderer, Particles } = stage;
    const image = await createImageBitmap(new ImageData(Uint8ClampedArray.of(0, 255, 0, 255), 1));
    list.circle({ position: [25, 75], radius: 20 }, { fill: "#f00" });
    list.sprite({ image, position: [75, 75], size: [30, 30] });
    list.text({ text: "█", position: [25, 25], size: 30, color: "#00f" });
    list.particles(new Particles(renderer, [{ position: [75, 25], radius: 20 }]), "#f00");
  }

  function expectEverything(picture: Picture, left = 0, zoom = 1): void {
    const at = (x: number, y: number) => picture.at(left + zoom * x, zoom * y);
    const found = [at(25, 25), at(75, 25), at(25, 75), at(75, 75), at(50, 50)];
    expect(found).toEqual([red, green, blue, red, black]);
  }

  async function loseDevice(page: Page): Promise<void> {
    await page.evaluate(() => {
      stage.devices.at(-1)?.destroy();
      stage.renderer.draw(stage.list);
      return stage.devices.at(-1)?.lost.then(() => stage.renderer.draw(stage.list));
    });
    await page.waitForFunction(() => stage.renderer.gpu ?? stage.renderer.backend === "canvas");
  }

  test("a new one draws it all again, until too many have gone", async () => {
    const page = await house.open();
    const before = await show(page, drawEverything);
    expectEverything(before);

    for (const expected of ["webgpu", "webgpu", "canvas"]) {
      await loseDevice(page);
      expect(await page.evaluate(() => stage.renderer.backend)).toBe(expected);
      expectEverything(await Picture.of(page));
    }
    expect(await page.evaluate(() => stage.devices.length)).toBe(3);
  });

  test("and there is no other, Canvas 2D draws in the same place and input goes on", async () => {
    const style = "margin-left: 40px; scale: 2; transform-origin: 0 0";
    const page = await house.open(canvasOf(100, 100, style));
    await show(page, drawEverything);
    const input = await page.evaluateHandle(() => {
      navigator.gpu.requestAdapter = () => Promise.resolve(null);
      return new stage.Input(stage.renderer, { fire: ["Pointer"] });
    });
    await loseDevice(page);
    expectEverything(await Picture.of(page), 40, 2);
    expect((await show(page, drawDisc)).ink()).toMatchObject({ left: 60, right: 220, top: 20 });

    await page.mouse.click(90, 50);
    const seen = await input.evaluate((input) => {
      input.poll();
      return [input.pressed("fire"), input.pointer];
    });
    expect(seen).toEqual([true, [25, 75]]);
  });
});

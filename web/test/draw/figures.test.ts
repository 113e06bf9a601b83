// The canvas is 100 pixels square, on black, and shows (0, 0) to (100, 100): a pixel's y is 100 less
// the view's.
import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { black, blue, expectColor, expectWithin, green, red, white } from "../support/picture.js";
import { backends, show, theatre } from "../support/theatre.js";

/** Red and green above, blue and white below. */
declare const quarters: ImageBitmap;

describe.each(backends)("with %s", (backend) => {
  const house = theatre(backend);
  let page: Page;

  beforeAll(async () => {
    page = await house.open();
    await page.evaluate(() => {
      const context = new OffscreenCanvas(64, 64).getContext("2d");
      if (!context) return;
      ["#f00", "#0f0", "#00f", "#fff"].forEach((color, index) => {
        context.fillStyle = color;
        context.fillRect(32 * (index % 2), 32 * (index >> 1), 32, 32);
      });
      Object.assign(window, { quarters: context.canvas.transferToImageBitmap() });
    });
  });

  test("a circle has its area and its place, and a soft edge one pixel wide", async () => {
    const picture = await show(page, () => {
      stage.list.circle({ position: [40.25, 70], radius: 20 }, { fill: "red" });
    });
    const { area, x, y, partial } = picture.ink();
    expectWithin(area, Math.PI * 400, 12);
    expectWithin(x, 40.25, 0.1);
    expectWithin(y, 30, 0.1);
    expectWithin(partial, 2 * Math.PI * 20, 40);
  });

  test("a mark turns counter-clockwise, and an outline lies inside the edge", async () => {
    const picture = await show(page, () => {
      const paint = { fill: "#00f", outline: "#0f0", outlineWidth: 4, mark: "#f00" };
      stage.list.circle({ position: [50, 50], radius: 40, angle: 200.5 * Math.PI }, paint);
    });
    expectWithin(picture.ink(0).x, 50, 0.2);
    expectWithin(picture.ink(0).y, 50 - 0.6 * 40, 0.2);
    const across = [85, 87, 91].map((x) => picture.at(x - 0.5, 50));
    expect(across).toEqual([blue, green, black]);
  });

  test("capsules, rounded boxes and concave polygons have their areas", async () => {
    const picture = await show(page, () => {
      const { list } = stage;
      list.capsule({ from: [10, 60], to: [40, 80], radius: 6 }, { fill: "#f00" });
      list.box({ min: [55, 60], max: [95, 80], cornerRadius: 8, angle: 0.5 }, { fill: "#0f0" });
      // prettier-ignore
      list.polygon([[10, 10], [90, 10], [90, 50], [50, 20], [10, 50]], { fill: "#00f" });
    });
    expectWithin(picture.ink(0).area, Math.hypot(30, 20) * 12 + Math.PI * 36, 6);
    expectWithin(picture.ink(1).area, 40 * 20 - (4 - Math.PI) * 64, 8);
    expectWithin(picture.ink(2).area, 80 * 40 - (80 * 30) / 2, 10);
    expect([picture.at(40, 20), picture.at(10, 20)]).toEqual([red, black]);
    expect([picture.at(88, 22), picture.at(88, 40)]).toEqual([green, black]);
    expect([picture.at(50, 85), picture.at(50, 70)]).toEqual([blue, black]);
  });

  // An L with sides of 60 and 30, grown by 8: five corners are quarter circles, and one is filled.
  const ell = "[[20, 20], [80, 20], [80, 50], [50, 50], [50, 80], [20, 80]]";
  const grownArea = (radius: number) => 2700 + 240 * radius + (1.25 * Math.PI - 1) * radius ** 2;

  test("a translucent rounded polygon has its area, and one shade all through", async () => {
    const picture = await show(page, `stage.list.polygon(${ell}, { fill: "#ff000080" }, 8)`);
    expectWithin(picture.ink(0).area, (grownArea(8) * 128) / 255, 10);
    for (let at = 15; at < 57; at++) expectColor(picture.at(at, 99 - at), [128, 0, 0]);
    expect([picture.at(12, 87), picture.at(60, 39)]).toEqual([black, black]);
  });

  // Inside the path, the five corners are square and the other is round.
  test.each([
    [3, grownArea(5)],
    [12, 2700 - 240 * 4 + (5 - Math.PI / 4) * 16],
    [18, 2700 - 240 * 10 + (5 - Math.PI / 4) * 100],
  ])("a rounded polygon's outline of %d lies inside its edge", async (width, inner) => {
    for (const fill of ["#00f", "#0000"]) {
      const paint = JSON.stringify({ fill, outline: "#f00", outlineWidth: width });
      const picture = await show(page, `stage.list.polygon(${ell}, ${paint}, 8)`);
      expectWithin(picture.ink(0).area, grownArea(8) - inner, 15);
      expectWithin(picture.ink(2).area, fill === "#00f" ? inner : 0, 15);
    }
  });

  test("a hairline is one pixel wide at any zoom, and a speck has its true brightness", async () => {
    const picture = await show(page, () => {
      stage.list.setTransform({ scale: 0.01 });
      stage.list.capsule({ from: [1000, 5050], to: [9000, 5050] }, { fill: "#f00" });
      stage.list.box({ min: [1000, 2030], max: [9000, 2055] }, { fill: "#0f0" });
    });
    expect(picture.ink(0)).toMatchObject({ top: 49, bottom: 50 });
    expectWithin(picture.ink(0).area, 80, 1);
    expectWithin(picture.ink(1).area, 80 / 4, 1);
  });

  test("a sprite stands upright, and can be turned, mirrored, cut out, tinted and faded", async () => {
    const picture = await show(page, () => {
      const [image, size] = [quarters, [30, 30] as const];
      const frame = { x: 32, y: 32, width: 32, height: 32 };
      stage.list.sprite({ image, size, position: [15, 85] });
      stage.list.sprite({ image, size, position: [50, 85], angle: Math.PI / 2 });
      stage.list.sprite({ image, size: [-30, 30], position: [85, 85] });
      stage.list.sprite({ image, size, position: [15, 50], frame, tint: "#ff8000", opacity: 0.5 });
      stage.list.sprite({ image, size: [60, 60], position: [70, 30], frame });
    });
    const top = (x: number) => [picture.at(x - 7, 8), picture.at(x + 7, 8)];
    expect([...top(15), picture.at(8, 22)]).toEqual([red, green, blue]);
    expect(top(50)).toEqual([green, white]);
    expect(top(85)).toEqual([green, red]);
    expectColor(picture.at(15, 50), [128, 64, 0]);
    // Nothing bleeds in from the frames beside it.
    expect([picture.at(40, 70), picture.at(70, 40)]).toEqual([white, white]);
  });

  test("a shrunken sprite is the mean of its pixels, and a pixelated one has hard edges", async () => {
    const picture = await show(page, async () => {
      const stripes = new ImageData(256, 256);
      new Uint32Array(stripes.data.buffer).forEach((_, index, pixels) => {
        pixels[index] = index % 4 === 0 ? 0xff0000ff : 0x0000ff00; // Red, or a clear green.
      });
      const image = await createImageBitmap(stripes);
      stage.list.sprite({ image, position: [10, 90], size: [13, 13] });
      const frame = { x: 31, y: 0, width: 2, height: 2 };
      stage.list.sprite({
        image: quarters,
        frame,
        position: [50, 20],
        size: [80, 20],
        pixelated: true,
      });
    });
    for (let x = 6; x < 14; x++) expectColor(picture.at(x, 10), [64, 0, 0]);
    expect([picture.at(49, 80), picture.at(50, 80)]).toEqual([red, green]);
  });

  test("text is aligned to its position, with its capitals centred on it", async () => {
    const picture = await show(page, () => {
      const text = { text: "HH", size: 20, position: [50, 50] as const };
      stage.list.text({ ...text, color: "#f00", align: "right" });
      stage.list.text({ ...text, color: "#0f0", align: "left" });
      stage.list.text({ ...text, color: "#00f", position: [50, 20], bold: true });
    });
    const [right, left, centred] = [picture.ink(0), picture.ink(1), picture.ink(2)];
    expectWithin(right.right, 48, 2);
    expectWithin(left.left, 52, 2);
    expectWithin(centred.x, 50, 1);
    expectWithin(left.y, 50, 1);
    expect(left.bottom).toBe(57);
    expect(centred.area).toBeGreaterThan(1.2 * left.area);
  });

  test("each kind of item covers each other kind that came before it", async () => {
    const picture = await show(page, () => {
      const { list, renderer, Particles } = stage;
      const dot = new Particles(renderer, [{ radius: 5 }]);
      const frame = { x: 32, y: 32, width: 32, height: 32 };
      const [position, size] = [[0, 0] as const, [10, 10] as const];
      const kinds: ((fill: string) => void)[] = [
        (fill) => list.circle({ position, radius: 5 }, { fill }),
        (fill) => list.capsule({ from: [-1, 0], to: [1, 0], radius: 4 }, { fill }),
        (fill) => list.box({ min: [-5, -5], max: [5, 5] }, { fill }),
        // prettier-ignore
        (fill) => list.polygon([[-5, -5], [5, -5], [0, 6]], { fill }),
        (tint) => list.sprite({ image: quarters, frame, position, size, tint }),
        (color) => list.text({ text: "█", position, size: 11, color }),
        (color) => list.particles(dot, color),
      ];
      kinds.forEach((under, row) => {
        kinds.forEach((over, column) => {
          list.setTransform({ offset: [8 + 14 * column, 8 + 14 * row] });
          under("#f00");
          over("#0f0");
        });
      });
    });
    for (let cell = 0; cell < 49; cell++) {
      const [column, row] = [cell % 7, Math.floor(cell / 7)];
      expect(picture.at(8 + 14 * column, 92 - 14 * row), `${column} over ${row}`).toEqual(green);
    }
  });

  test("translucent colours blend with what is below, and with the page", async () => {
    const picture = await show(page, () => {
      stage.list.begin({ min: [0, 0], max: [100, 100] }, "rgb(0 0 255 / 50%)");
      stage.list.box({ min: [0, 0], max: [50, 100] }, { fill: "hsl(0 100% 50%)", opacity: 0.25 });
    });
    expectColor(picture.at(75, 50), [0, 0, 128]);
    expectColor(picture.at(25, 50), [64, 0, 96]);
  });

  test("100,000 circles are one call, and the last of them is drawn", async () => {
    const picture = await show(page, () => {
      const count = 100_000;
      const positions = new Float32Array(2 * count).map((_, i) => {
        return i % 2 === 0 ? ((i / 2) % 400) / 4 : Math.floor(i / 800) / 5;
      });
      const [radii, kinds] = [new Float32Array(count).fill(0.5), new Int32Array(count)];
      positions.set([50, 80], 2 * count - 2);
      [radii[count - 1], kinds[count - 1]] = [10, 1];
      stage.list.circles({ positions, radii, kinds }, [{ fill: "#f00" }, { fill: "#0f0" }]);
    });
    expectWithin(picture.ink(0).area, 100 * 50.5, 60);
    expect(picture.at(50, 20)).toEqual(green);
  });
});

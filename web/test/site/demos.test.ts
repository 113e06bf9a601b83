// The demonstrations in JavaScript, played as a visitor would.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { root } from "../../tools/paths.js";
import { Picture, type Rgb } from "../support/picture.js";
import { backends, theatre } from "../support/theatre.js";
import { phone, takeOverFrames, visit, wait } from "./visitor.js";

/** One pixel for each unit of the merge game's view, once the page's bar is out of the way. */
const viewport = { width: 150, height: 240 };
const [blueberry, cherry]: [Rgb, Rgb] = [
  [0x6f, 0x86, 0xf7],
  [0xff, 0x5c, 0x8a],
];

test("the merge game is under 100 lines", () => {
  const source = readFileSync(join(root, "examples/merge/game.js"), "utf8");
  expect(source.trimEnd().split("\n").length).toBeLessThan(100);
});

describe("on a phone", () => {
  const house = theatre("canvas");

  test.each([
    ["merge/index.html", "Aim with a finger"],
    ["particles.html", "Press and hold"],
  ])("%s has instructions and a way home", async (path, words) => {
    const page = await visit(house, path, phone);
    expect(await page.getByText(words).isVisible()).toBe(true);
    await page.getByRole("link", { name: "Cairn" }).click();
    await page.waitForURL("**/build/site/index.html");
  });
});

describe.each(backends)("with %s", (backend) => {
  const house = theatre(backend);

  test("in the merge game twins merge, a full jar ends it, and a tap starts again", async () => {
    const page = await house.visit("build/site/merge/index.html", { viewport }, takeOverFrames);
    await page.addStyleTag({ content: "header { display: none !important }" });
    await wait(page, 0.25);
    /** How much of a colour lies on the jar's floor, near an x. */
    async function onFloor(color: Rgb, x: number): Promise<number> {
      const clip = { x: x + 10 - 12, y: 215 - 13, width: 24, height: 13 };
      return new Picture(await page.screenshot({ clip })).count(color, 25);
    }

    // The first fruit is the smallest, and the first throw of the dice makes the second its twin.
    await page.mouse.click(10 + 30, 100);
    await wait(page, 2);
    expect(await onFloor(blueberry, 30)).toBeGreaterThan(5);
    await page.keyboard.press("Space");
    await wait(page, 2);
    expect([await onFloor(blueberry, 30), await onFloor(cherry, 30)].map(Boolean)).toEqual([
      false,
      true,
    ]);

    // With no nudge, limes and oranges in turn make a tower, which is the quick way to the rim.
    await page.evaluate(() => {
      let throws = 0;
      Math.random = () => [0.5, 0.7, 0.5, 0.9][throws++ % 4] ?? 0;
    });
    const banner = page.locator("#game-over");
    for (let drop = 0; drop < 30 && !(await banner.isVisible()); drop++) {
      await page.mouse.click(10 + 100, 100);
      await wait(page, 0.75);
    }
    expect(await banner.isVisible()).toBe(true);
    await wait(page, 1.25);
    await page.mouse.click(75, 125);
    await wait(page, 1);
    expect(await banner.isVisible()).toBe(false);
    expect(await onFloor(cherry, 30)).toBe(0);
  });

  test("the particle page says what draws it, and its burst spreads", async () => {
    const page = await house.visit(
      "build/site/particles.html",
      { viewport: { width: 480, height: 360 } },
      takeOverFrames,
    );
    await wait(page, 1);
    expect(await page.textContent("#status")).toContain(backend === "webgpu" ? "On WebGPU" : "CPU");
    const { png } = await Picture.of(page);
    const lit = png.data.filter(
      (value, index) => index > 4 * 480 * 120 && index % 4 === 0 && value > 50,
    );
    expect(lit.length).toBeGreaterThan(3000);
  });
});

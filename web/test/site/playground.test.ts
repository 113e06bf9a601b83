import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { root } from "../../tools/paths.js";
import { brightShare, colorful, difference, expectWithin, Picture } from "../support/picture.js";
import { theatre } from "../support/theatre.js";
import { choose, drop, label, notice, visit, wait } from "./visitor.js";

const house = theatre("canvas");
const ball = (name: string) =>
  JSON.stringify({
    bounds: { min: [0, 0], max: [100, 100] },
    sleep: false,
    circles: [{ name, position: [50, 50], radius: 15 }],
  });

async function showing(page: Page, scene: string): Promise<Picture> {
  await expect.poll(() => label(page), { timeout: 240_000 }).toBe(`The scene ${scene}`);
  return picture(page);
}

/** The next frame, between the page's bar and the sandbox's buttons. */
async function picture(page: Page): Promise<Picture> {
  await wait(page);
  return new Picture(await page.screenshot({ clip: { x: 0, y: 55, width: 640, height: 300 } }));
}

test("every shipped scene can be chosen, and is drawn", async () => {
  const page = await visit(house, "playground.html");
  const files = readdirSync(join(root, "scenes")).filter((file) => file.endsWith(".json"));
  expect(await page.locator("option").count()).toBe(files.length);
  let last = await picture(page);
  for (const name of files.map((file) => file.replace(".json", ""))) {
    await page.selectOption("select", name);
    const next = await showing(page, name.replaceAll("_", " "));
    expect(difference(last, next), name).toBeGreaterThan(0.005);
    last = next;
  }
});

test("a dropped scene is listed by its name as text, and the wheel enlarges it", async () => {
  const page = await visit(house, "playground.html?scene=stack");
  const name = "<img src=x>.json";
  await drop(page, name, ball("<b>ball"));
  await showing(page, name);
  expect(await page.locator("option:checked").innerText()).toBe(name);
  expect(await page.locator("img").count()).toBe(1);

  // Two notches are half a doubling of lengths, and so a doubling of areas.
  const before = colorful(await picture(page));
  await page.mouse.move(320, 220);
  await page.mouse.wheel(0, -200);
  const growth = async () => colorful(await picture(page)) / before;
  await expect.poll(growth, { timeout: 240_000 }).toBeGreaterThan(1.1);
  expectWithin(await growth(), 2, 0.15);
});

test("a key pauses the scene, and a drag then moves a circle", async () => {
  const page = await visit(house, "playground.html");
  await drop(page, "ball.json", ball("ball"));
  await showing(page, "ball.json");
  await page.keyboard.press("Space");
  const paused = await picture(page);
  expect(difference(paused, await picture(page))).toBe(0);

  const [from, to] = [310, 380];
  const filled = (x: number) => brightShare(page, x - 2, 223, 4, 4);
  expect([await filled(from), await filled(to)]).toEqual([1, 0]);
  await page.mouse.move(from, 225);
  await page.mouse.down();
  await wait(page);
  await page.mouse.move(to, 225);
  await wait(page);
  await page.mouse.up();
  await wait(page);
  expect([await filled(from), await filled(to)]).toEqual([0, 1]);
});

test("a bad file gets the reader's message, and the present scene stays", async () => {
  const page = await visit(house, "playground.html?scene=stack");
  await choose(page, "typo.json", '{"circles": [{"position": [0, 0], "radius": 1, "<i>": 2}]}');
  expect(await notice(page)).toMatch(/Cannot open typo.json\s+circles\[0\].*<i>/);
  await page.getByRole("button", { name: "Dismiss" }).click();
  await drop(page, "cut.json", '{"circles": [\n{');
  expect(await notice(page)).toMatch(/Cannot open cut.json\s+line 2/);

  expect(await label(page)).toBe("The scene stack");
  expect(await page.inputValue("select")).toBe("stack");
});

import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { root } from "../../tools/paths.js";
import { scratchFolder } from "../support/command.js";
import { deliver } from "../support/delivery.js";
import { brightShare, colorful, difference, expectWithin, Picture } from "../support/picture.js";
import { theatre } from "../support/theatre.js";
import { fingers } from "../support/touch.js";
import {
  choose,
  desktop,
  drop,
  dropFromDisk,
  label,
  notice,
  phone,
  textColor,
  visit,
  wait,
} from "./visitor.js";

const house = theatre("canvas");
const folder = await scratchFolder();
const ball = (name: string, radius = 15) =>
  JSON.stringify({
    bounds: { min: [0, 0], max: [100, 100] },
    sleep: false,
    circles: [{ name, position: [50, 50], radius }],
  });

/** As in Firefox and Safari. Only an input's dialog can be answered by a test. */
function withoutPicker(): void {
  delete window.showOpenFilePicker;
}

async function showing(page: Page, scene: string): Promise<Picture> {
  await expect.poll(() => label(page), { timeout: 240_000 }).toBe(`The scene ${scene}`);
  return picture(page);
}

/** The next frame, between the page's bar and the sandbox's buttons. */
async function picture(page: Page): Promise<Picture> {
  await wait(page);
  return new Picture(await page.screenshot({ clip: { x: 0, y: 55, width: 640, height: 300 } }));
}

test("every shipped scene can be chosen, and is drawn and put in the address", async () => {
  const page = await visit(house, "playground.html");
  const files = readdirSync(join(root, "scenes")).filter((file) => file.endsWith(".json"));
  expect(await page.locator("option").count()).toBe(files.length);
  let last = await picture(page);
  for (const name of files.map((file) => file.replace(".json", ""))) {
    await page.selectOption("select", name);
    const next = await showing(page, name.replaceAll("_", " "));
    expect(new URL(page.url()).search).toBe(`?scene=${name}`);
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
  expect(new URL(page.url()).search).toBe("");
  expect(await page.locator("img").count()).toBe(1);

  // Two notches are half a doubling of lengths, and so a doubling of areas.
  const before = colorful(await picture(page));
  await page.mouse.move(320, 220);
  await deliver(page, "wheel", () => page.mouse.wheel(0, -200));
  expectWithin(colorful(await picture(page)) / before, 2, 0.15);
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

test("a scene with y down has its least y at the top, and a drag follows the mouse", async () => {
  const page = await visit(house, "playground.html");
  const scene = {
    y_down: true,
    bounds: { min: [0, 0], max: [100, 100] },
    sleep: false,
    circles: [{ position: [50, 25], radius: 15 }],
  };
  await drop(page, "down.json", JSON.stringify(scene));
  await showing(page, "down.json");

  const [high, low] = [180, 288];
  const filled = (y: number) => brightShare(page, 313, y - 2, 4, 4);
  expect([await filled(high), await filled(low)]).toEqual([1, 0]);
  await page.mouse.move(315, high);
  await page.mouse.down();
  await wait(page);
  await page.mouse.move(315, low);
  await wait(page, 2);
  expect([await filled(high), await filled(low)]).toEqual([0, 1]);
});

test("a hinge is drawn, and a drag swings a door about it", async () => {
  const page = await visit(house, "playground.html");
  const door = {
    bounds: { min: [0, 0], max: [100, 100] },
    sleep: false,
    bodies: [{ name: "door", position: [50, 50], shape: "box", min: [-6, -6], max: [40, 6] }],
    joints: [{ type: "hinge", a: "door", point: [50, 50] }],
  };
  await drop(page, "door.json", JSON.stringify(door));
  await showing(page, "door.json");

  // In pixels: the hinge, and how far from it the door is held.
  const [x, y, arm] = [320, 234, 80];
  const filled = (right: number, up: number) => brightShare(page, x + right - 2, y - up - 2, 4, 4);
  const look = async () => ({
    right: await filled(arm / 2, 0),
    above: await filled(0, arm / 2),
    pin: (await Picture.of(page)).at(x + 4, y),
  });
  expect(await look()).toEqual({ right: 1, above: 0, pin: textColor });

  await page.mouse.move(x + arm, y);
  await page.mouse.down();
  await wait(page);
  await page.mouse.move(x, y - arm);
  await wait(page, 2);
  expect(await look()).toEqual({ right: 0, above: 1, pin: textColor });
});

test("a bad file gets the reader's message, and the present scene stays", async () => {
  const page = await visit(house, "playground.html?scene=stack", desktop, withoutPicker);
  await choose(page, "typo.json", '{"circles": [{"position": [0, 0], "radius": 1, "<i>": 2}]}');
  expect(await notice(page)).toMatch(/Cannot open typo.json\s+circles\[0\].*<i>/);
  await page.getByRole("button", { name: "Dismiss" }).click();
  await drop(page, "cut.json", '{"circles": [\n{');
  expect(await notice(page)).toMatch(/Cannot open cut.json\s+line 2/);

  expect(await label(page)).toBe("The scene stack");
  expect(await page.inputValue("select")).toBe("stack");
});

test("an unknown scene in the address gets a message, and the usual scene", async () => {
  const page = await visit(house, "playground.html?scene=<b>jam");
  expect(await notice(page)).toMatch(/There is no scene called “<b>jam”\s+This is pachinko/);
  expect(await label(page)).toBe("The scene pachinko");
  expect(new URL(page.url()).search).toBe("?scene=pachinko");
});

describe("a file that changes on disk", () => {
  /** Puts a ball in a file, and gives what the playground shows of a ball that is twice as wide. */
  async function withSmallBall(name: string, open: (path: string) => Promise<void>, page: Page) {
    const path = join(folder, name);
    writeFileSync(path, ball("ball", 10));
    await open(path);
    const small = colorful(await showing(page, name));
    const growth = async () => colorful(await picture(page)) / small;
    const expectLargeBall = async () => {
      await expect.poll(growth, { timeout: 240_000 }).toBeGreaterThan(3);
      expect(await page.locator("option", { hasText: name }).count()).toBe(1);
      expect(await page.getByRole("alert").count()).toBe(0);
    };
    return { path, expectLargeBall };
  }

  test("is read again by Restart, also after a mistake, if it was dropped", async () => {
    const page = await visit(house, "playground.html");
    const open = (path: string) => dropFromDisk(page, path);
    const { path, expectLargeBall } = await withSmallBall("dropped.json", open, page);

    writeFileSync(path, '{"circles": 3}');
    await page.keyboard.press("KeyR");
    await wait(page);
    expect(await notice(page)).toMatch(/Cannot open dropped.json\s+circles/);
    writeFileSync(path, ball("ball", 20));
    await page.keyboard.press("KeyR");
    await expectLargeBall();
  });

  test("is read again by Restart, if the browser's picker gave a handle", async () => {
    const page = await visit(house, "playground.html");
    // A drop yields the very kind of handle that the dialog does.
    await page.evaluate(`addEventListener("drop", (event) => {
      event.preventDefault();
      event.stopPropagation();
      dispatchEvent(new DragEvent("dragleave"));
      const handle = event.dataTransfer.items[0].getAsFileSystemHandle();
      window.showOpenFilePicker = async () => [await handle];
    }, { capture: true })`);
    const open = (path: string) => dropFromDisk(page, path).then(() => page.click("#open"));
    const { path, expectLargeBall } = await withSmallBall("picked.json", open, page);

    writeFileSync(path, ball("ball", 20));
    await page.keyboard.press("KeyR");
    await expectLargeBall();
  });

  test("is asked for again if the browser withholds it, and is listed once", async () => {
    const page = await visit(house, "playground.html", desktop, withoutPicker);
    const open = async (path: string) => {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#open")]);
      await chooser.setFiles(path);
    };
    const { path, expectLargeBall } = await withSmallBall("chosen.json", open, page);

    writeFileSync(path, ball("a longer name", 20));
    await page.keyboard.press("KeyR");
    await wait(page);
    expect(await notice(page)).toContain("until you open it again");
    await open(path);
    await expectLargeBall();
  });
});

test.each([
  [
    "the list is closed with no choice",
    (page: Page) => page.click("select").then(() => page.keyboard.press("Escape")),
  ],
  [
    "the dialog for a file is closed",
    (page: Page) => Promise.all([page.waitForEvent("filechooser"), page.click("#open")]),
  ],
])("the keys go to the scene after %s", async (_, useControl) => {
  const page = await visit(house, "playground.html?scene=pachinko", desktop, withoutPicker);
  await useControl(page);
  expect(difference(await picture(page), await picture(page))).toBeGreaterThan(0);
  await page.keyboard.press("Space");
  await wait(page);
  expect(difference(await picture(page), await picture(page))).toBe(0);
  await page.keyboard.press("KeyS");
  await wait(page);
  expect(await label(page)).toBe("The scene pachinko");
});

test("a pinch that begins on a circle zooms, and neither moves it nor adds one", async () => {
  const page = await visit(house, "playground.html", { ...phone, deviceScaleFactor: 1 });
  await drop(page, "ball.json", ball("ball"));
  await showing(page, "ball.json");
  const fitted = async () => {
    await page.keyboard.press("KeyF");
    return picture(page);
  };
  await page.keyboard.press("Space");
  await page.keyboard.press("KeyA");
  const before = await fitted();

  const touch = await fingers(page);
  for (const y of [290, 200]) {
    await touch([180, y]);
    await touch([180, y], [220, y]);
    await wait(page);
    await touch([150, y], [250, y]);
    await wait(page);
    await touch();
    expect(difference(before, await picture(page))).toBeGreaterThan(0.01);
    expect(difference(before, await fitted())).toBe(0);
  }
});

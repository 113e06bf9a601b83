// Each game, played with real events: by mouse, by keys, and by touch on a phone.
import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { headless } from "../support/command.js";
import { brightShare, colorful, difference, Picture } from "../support/picture.js";
import { theatre } from "../support/theatre.js";
import { fingers } from "../support/touch.js";
import { arcade, background, desktop, phone, standing, verdictOf, visit, wait } from "./visitor.js";

/** One turn at a game. A few of them score. */
type Turn = (page: Page) => Promise<void>;

const aimAndClick: Turn = async (page) => {
  await page.mouse.move(250, 300);
  await wait(page);
  await page.mouse.click(280, 300);
};

const pressSpace: Turn = (page) => page.keyboard.press("Space");

const slideAndLetGo: Turn = async (page) => {
  const touch = await fingers(page);
  await touch([200, 400]);
  await wait(page);
  await touch([130, 400]);
  await wait(page);
  await touch();
};

const pullBackAndLetGo: Turn = async (page) => {
  const touch = await fingers(page);
  await touch([200, 400]);
  await wait(page);
  await touch([161, 419]);
  await wait(page);
  await touch();
  await wait(page, 1.5);
};

const holdRight: Turn = async (page) => {
  await page.keyboard.down("ArrowRight");
  await wait(page, 0.5);
  await page.keyboard.up("ArrowRight");
};

/** A thumb holds the pad for right while the other jumps. */
const runAndJump: Turn = async (page) => {
  const touch = await fingers(page);
  await touch([135, 580]);
  await wait(page, 0.5);
  await touch([135, 580], [300, 580]);
  await wait(page);
  await touch();
};

/** How each device starts and pauses any game. Pause is the second button from the top right. */
const devices = {
  mouse: {
    backend: "canvas",
    options: desktop,
    start: (page: Page) => page.mouse.click(320, 240),
    pause: (page: Page) => page.mouse.click(640 - 80, 28),
    turns: { tiers: aimAndClick, breakout: aimAndClick },
  },
  keys: {
    backend: "webgpu",
    options: desktop,
    start: (page: Page) => page.keyboard.press("Enter"),
    pause: (page: Page) => page.keyboard.press("Escape"),
    turns: { tiers: pressSpace, breakout: pressSpace, platformer: holdRight },
  },
  touch: {
    backend: "canvas",
    options: phone,
    start: (page: Page) => page.touchscreen.tap(180, 320),
    pause: (page: Page) => page.touchscreen.tap(360 - 80, 28),
    turns: {
      catapult: pullBackAndLetGo,
      tiers: slideAndLetGo,
      breakout: slideAndLetGo,
      platformer: runAndJump,
    },
  },
} as const;

describe.each(Object.entries(devices))("by %s", (_, { backend, options, start, pause, turns }) => {
  const house = theatre(backend);

  test.each(Object.entries(turns))(
    "%s scores, and its replay holds natively",
    async (game, turn) => {
      const page = await visit(house, `play.html?game=${game}&seed=7`, options);
      expect(await page.getAttribute("canvas", "data-backend")).toBe(backend);
      expect(await standing(page)).toEqual({ state: "title", score: 0, best: 0 });
      await start(page);
      expect(await standing(page)).toEqual({ state: "playing", score: 0, best: 0 });
      const before = await Picture.of(page);

      for (let left = 40; left > 0 && (await standing(page)).score === 0; left--) {
        await turn(page);
        await wait(page, 0.5);
      }
      const after = await Picture.of(page);
      expect(after.count(background, 40)).toBeGreaterThan(0.2 * after.png.width * after.png.height);
      expect(colorful(after)).toBeGreaterThan(0.002);
      expect(difference(before, after)).toBeGreaterThan(0.001);

      await pause(page);
      const { state, score, best } = await standing(page);
      expect([state, score > 0, best]).toEqual(["paused", true, score]);

      const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
      const file = await download.path();
      const inBrowser = verdictOf(arcade.readClaim(await readFile(file)).outcome);
      expect(inBrowser.score).toBe(score);
      expect(await headless("replay", file)).toMatchObject(inBrowser);
    },
  );

  if (turns.tiers === pressSpace) return;
  test("a stone of Tiers lands below the pointer", async () => {
    const page = await visit(house, "play.html?game=tiers&seed=7", options);
    await start(page);
    await turns.tiers(page);
    await wait(page, 2);
    const [x, floor] = options === phone ? [130, 558] : [280, 426];
    const around = (x: number) => brightShare(page, x - 10, floor - 14, 20, 10);
    expect(await around(x)).toBeGreaterThan(0.2);
    expect([await around(x - 50), await around(x + 50)]).toEqual([0, 0]);
  });
});

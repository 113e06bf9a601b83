// What the browser's shell does for every game. Tiers stands for them all.
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { deliver } from "../support/delivery.js";
import { brightShare, colorful, difference, expectColor, Picture } from "../support/picture.js";
import { theatre } from "../support/theatre.js";
import {
  arcade,
  background,
  desktop,
  heard,
  holdGamepad,
  label,
  listen,
  notice,
  phone,
  raised,
  standing,
  takeOverFrames,
  visit,
  wait,
} from "./visitor.js";

const house = theatre("canvas");
const tiers = "play.html?game=tiers&seed=7";
const key = "cairn.scorecard.tiers";

/** Starts a game, and drops stones on one spot until the score is at least this. */
async function score(page: Page, least: number): Promise<number> {
  for (let presses = 0; presses < 60; presses++) {
    await page.keyboard.press("Space");
    await wait(page, 0.5);
    const { score } = await standing(page);
    if (score >= least) return score;
  }
  throw new Error(`Sixty stones did not score ${least}`);
}

async function reload(page: Page) {
  await page.reload();
  return standing(page);
}

const stored = (page: Page, name = key) =>
  page.evaluate((name) => localStorage.getItem(name), name);
const store = (page: Page, value: string) =>
  page.evaluate(([key, value]) => localStorage.setItem(key, value), [key, value] as const);

test("the landing page shows each game of the catalogue being played, and its links work", async () => {
  const page = await visit(house, "index.html", { viewport: { width: 860, height: 600 } });
  expect(await page.locator("#games h2").allInnerTexts()).toEqual(
    arcade.games.map(({ title }) => title),
  );
  for (const canvas of await page.locator("#games canvas").all()) {
    const picture = async () => {
      await wait(page, 1);
      return new Picture(await canvas.screenshot());
    };
    await expect
      .poll(async () => colorful(await picture()), { timeout: 240_000 })
      .toBeGreaterThan(0.002);
    expect(difference(await picture(), await picture())).toBeGreaterThan(0);
  }
  const links = await page.$$eval("a:not(#loading a)", (all: HTMLAnchorElement[]) =>
    Promise.all(all.map(async ({ href }) => (await fetch(href)).ok)),
  );
  expect(links).toEqual(Array(arcade.games.length + 3).fill(true));
});

test.each([320, 390])("the landing page's code is whole and legible at %i px", async (width) => {
  const page = await visit(house, "index.html", { ...phone, viewport: { width, height: 600 } });
  const code = await page.$eval("code", (code) => ({
    size: parseFloat(getComputedStyle(code).fontSize),
    right: code.getBoundingClientRect().right,
    pageWidth: document.documentElement.scrollWidth,
  }));
  expect(code.size).toBeGreaterThanOrEqual(14);
  expect(code.right).toBeLessThanOrEqual(width);
  expect(code.pageWidth).toBe(width);
});

describe("the page", () => {
  test("has its font by the first frame, and fetches only one module", async () => {
    const page = await visit(house, tiers);
    const faces = await page.evaluate(() => {
      const statuses: string[] = [];
      document.fonts.forEach(({ status }) => statuses.push(status));
      return statuses;
    });
    expect(faces).toEqual(["loaded", "loaded"]);
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    expect(fetched.flatMap((url) => /\w+\.wasm$/.exec(url) ?? [])).toEqual(["games.wasm"]);
  });

  test("fills a phone's screen with its own pixels, also when it is turned", async () => {
    const page = await visit(house, tiers, { ...phone, deviceScaleFactor: 2.5 });
    const sizes = () =>
      page.$eval("canvas", ({ width, height }) => [
        width,
        height,
        document.documentElement.scrollHeight,
      ]);
    expect(await sizes()).toEqual([900, 1600, 640]);
    await deliver(page, "resize", () => page.setViewportSize({ width: 640, height: 360 }));
    await wait(page);
    expect(await sizes()).toEqual([1600, 900, 360]);
    expectColor((await Picture.of(page)).at(1, 1), background);
  });

  test("takes the game's keys, and leaves the browser its own", async () => {
    const page = await visit(house, tiers);
    const taken = await page.evaluateHandle(() => {
      const codes: string[] = [];
      addEventListener("keydown", (event) => event.defaultPrevented && codes.push(event.code));
      return codes;
    });
    for (const keys of ["Space", "ArrowLeft", "Control+KeyA", "Alt+KeyP", "F9", "KeyQ"]) {
      await page.keyboard.press(keys);
    }
    expect(await taken.jsonValue()).toEqual(["Space", "ArrowLeft"]);
    expect((await standing(page)).state).toBe("playing");
  });

  test("pauses when the window loses the focus", async () => {
    const page = await visit(house, tiers);
    await page.keyboard.press("Space");
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    expect((await standing(page)).state).toBe("paused");
  });

  test("is played with a gamepad", async () => {
    const page = await visit(house, tiers);
    const hold = async (button: number | undefined, axes = [0, 0]) => {
      await holdGamepad(page, button, axes);
      return (await standing(page)).state;
    };
    const [none, a, start] = [undefined, 0, 9];
    expect(await hold(a)).toBe("playing");
    await hold(none, [-1, 0]);
    await wait(page, 1);
    await hold(a);
    await wait(page, 2);
    const onFloorFrom = (x: number) => brightShare(page, x, 412, 110, 10);
    expect(await onFloorFrom(186)).toBeGreaterThan(0.02);
    expect(await onFloorFrom(340)).toBe(0);
    expect(await hold(start)).toBe("paused");
  });
});

describe("an address", () => {
  test.each(["<b>", "-1", "1.5", String(2n ** 64n)])(
    "with the seed %s opens the game that it names, with a notice that goes",
    async (seed) => {
      const page = await visit(house, `play.html?game=breakout&seed=${seed}`);
      expect(await label(page)).toMatch(/^Breakout: title/);
      expect(await notice(page)).toContain(`a whole number such as 7, not “${seed}”`);
      await page.keyboard.press("Space");
      expect((await standing(page)).state).toBe("playing");
      expect(await page.getByRole("alert").count()).toBe(0);
    },
  );

  test("may name a game in capitals, and leave the seed blank", async () => {
    const page = await visit(house, "play.html?game=Breakout%20&seed=");
    expect(await label(page)).toMatch(/^Breakout: title/);
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("of an unknown game opens none, and offers them all", async () => {
    const page = await house.visit("build/site/play.html?game=<b>pong", desktop, takeOverFrames);
    expect(await notice(page)).toContain("There is no game called “<b>pong”");
    expect(await label(page)).toBe(null);
    const links = page.getByRole("alert").getByRole("link");
    expect(await links.allInnerTexts()).toEqual(arcade.games.map(({ title }) => title));
    await Promise.all([page.waitForEvent("load"), links.getByText("Breakout").click()]);
    await wait(page);
    expect(await label(page)).toMatch(/^Breakout/);
  });
});

describe("sound", () => {
  test("is played until it is muted, which a reload remembers", async () => {
    const page = await visit(house, tiers, desktop, listen);
    await score(page, 1);
    const peaks = await heard(page);
    expect(peaks.length).toBeGreaterThan(2);
    expect(peaks.filter((peak) => !(peak > 0 && peak <= 1))).toEqual([]);

    await page.keyboard.press("KeyM");
    await wait(page);
    await reload(page);
    await score(page, 1);
    expect(await heard(page)).toEqual([]);
  });

  test("starts with a gamepad's press", async () => {
    const page = await visit(house, tiers, desktop, listen);
    for (const button of [0, undefined, 0, undefined, 0, undefined]) {
      await holdGamepad(page, button);
      await wait(page, 0.5);
    }
    expect(await heard(page)).not.toEqual([]);
  });

  test("and storage can both be missing, and the game goes on", async () => {
    const page = await visit(house, tiers, desktop, () => {
      const refuse = () => {
        throw new DOMException("Denied", "SecurityError");
      };
      Object.defineProperties(window, {
        AudioContext: { value: undefined },
        localStorage: { get: refuse },
      });
    });
    await score(page, 1);
    const { state, score: now, best } = await standing(page);
    expect([state, best]).toEqual(["playing", now]);
  });
});

describe("the best score", () => {
  test("is one for all tabs, and survives a reload", async () => {
    const first = await visit(house, tiers);
    const second = await first.context().newPage();
    await second.goto(first.url());
    await wait(second);

    const best = await score(first, 5);
    await expect.poll(async () => (await standing(second)).best, { timeout: 240_000 }).toBe(best);
    expect(await score(second, 1)).toBeLessThan(best);
    expect((await standing(second)).best).toBe(best);
    expect(await reload(second)).toEqual({ state: "title", score: 0, best });
  });

  test("is read as the first release stored it", async () => {
    const page = await visit(house, tiers);
    await store(page, "Q0FJUk5UT1ABAAAACQAAANIEAAAAAAAAACj904s=");
    expect((await reload(page)).best).toBe(1234);
  });

  test("is set aside if it is damaged", async () => {
    const page = await visit(house, tiers);
    for (const damaged of ["not base 64!", btoa("CAIRNTOP and then rubbish")]) {
      await store(page, damaged);
      expect((await reload(page)).best).toBe(0);
    }
    expect(await stored(page, `${key}.damaged`)).toBe("not base 64!");
    expect(await stored(page, `${key}.damaged-2`)).toBe(btoa("CAIRNTOP and then rubbish"));
    const best = await score(page, 1);
    expect((await reload(page)).best).toBe(best);
  });

  test("is left alone if a later release wrote it", async () => {
    const version = 8;
    const later = raised(arcade.writeScorecard({ best: 0n, muted: false }), version).toString(
      "base64",
    );
    const page = await visit(house, tiers);
    await store(page, later);
    await reload(page);
    await score(page, 1);
    expect(await stored(page)).toBe(later);
  });
});

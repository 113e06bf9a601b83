// What the browser's shell does for every game. Tiers stands for them all.
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { brightShare, colorful, difference, expectColor, Picture } from "../support/picture.js";
import { theatre } from "../support/theatre.js";
import {
  arcade,
  background,
  choose,
  desktop,
  drop,
  label,
  notice,
  phone,
  raised,
  standing,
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
  const links = await page.$$eval("a", (all) =>
    Promise.all(all.map(async ({ href }) => (await fetch(href)).ok)),
  );
  expect(links).toEqual(Array(arcade.games.length + 3).fill(true));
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
    await page.setViewportSize({ width: 640, height: 360 });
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
    const hold = async (button: number, axes = [0, 0]) => {
      const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === button }));
      await page.evaluate((pad) => Object.assign(navigator, { getGamepads: () => [null, pad] }), {
        mapping: "standard",
        buttons,
        axes,
      });
      return (await standing(page)).state;
    };
    const [none, a, start] = [-1, 0, 9];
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

  test.each([
    ["game=pong", /game must be one of tiers.*, not "pong"/],
    ["game=tiers&seed=<b>", /seed must be a whole number .*, not "<b>"/],
  ])("says what is wrong with ?%s", async (query, reason) => {
    const page = await visit(house, `play.html?${query}`);
    expect(await notice(page)).toMatch(reason);
  });
});

describe("sound", () => {
  /** Keeps the peak of each sound that is played. */
  function listen(): void {
    const peaks: number[] = [];
    AudioBufferSourceNode.prototype.start = function () {
      peaks.push(this.buffer?.getChannelData(0).reduce((a, b) => Math.max(a, b)) ?? 0);
    };
    // Whether a real context runs depends on the machine's sound card.
    Object.defineProperty(BaseAudioContext.prototype, "state", { value: "running" });
    Object.assign(window, { peaks });
  }
  const heard = (page: Page) => page.evaluate<number[]>("peaks.splice(0)");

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
  test("survives a reload, and is not lowered by another tab", async () => {
    const first = await visit(house, tiers);
    const second = await first.context().newPage();
    await second.goto(first.url());
    await wait(second);

    const best = await score(first, 5);
    await expect.poll(() => stored(second), { timeout: 240_000 }).toBe(await stored(first));
    expect(await score(second, 1)).toBeLessThan(best);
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

describe("a replay", async () => {
  const recorder = await arcade.openGame("tiers", { seed: 3n, bot: true });
  while (recorder.outcome.score === 0n) recorder.advance(0.25);
  const replay = recorder.replayFile() ?? new Uint8Array();
  const { steps } = recorder.outcome;
  const recorded = Number(recorder.outcome.score);
  // Where docs/replays.md puts these, after the name "tiers".
  const [gameRules, claimedScore] = [22, 39];

  async function watchToTheEnd(page: Page) {
    await expect
      .poll(async () => (await standing(page)).state, { timeout: 240_000 })
      .toBe("playing");
    await wait(page, Math.ceil(steps / 60));
    return standing(page);
  }

  test("is watched while the visitor's own game waits, and is not their best", async () => {
    const page = await visit(house, tiers);
    await page.keyboard.press("Space");
    await page.keyboard.press("KeyP");
    await wait(page);
    const own = await label(page);
    await choose(page, "mine.replay", replay);
    expect(await watchToTheEnd(page)).toEqual({ state: "over", score: recorded, best: 0 });
    expect(await page.isVisible(".notice")).toBe(false);
    await page.click("#back");
    await wait(page);
    expect(await label(page)).toBe(own);
  });

  test("that is damaged or overlong is refused with the reason", async () => {
    const page = await visit(house, tiers);
    await drop(page, "<i>cut.replay", replay.subarray(0, 30));
    expect(await notice(page)).toMatch(/Cannot show <i>cut.replay\s+replay is truncated/);
    await page.getByRole("button", { name: "Dismiss" }).click();
    await page.evaluate((size) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(size)], "film"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, arcade.largestReplay + 100);
    expect(await notice(page)).toContain("replay is too long");
    expect((await standing(page)).state).toBe("title");
  });

  test("under other rules shows its recorded result, and why it cannot be watched", async () => {
    const page = await visit(house, tiers);
    await drop(page, "old.replay", raised(replay, gameRules));
    expect(await notice(page)).toMatch(/rules[^]*It records Tiers/);
    expect(await notice(page)).toContain(`a score of ${recorded} after ${steps} steps`);
  });

  test("that claims too much is found out", async () => {
    const page = await visit(house, tiers);
    await drop(page, "boast.replay", raised(replay, claimedScore));
    await watchToTheEnd(page);
    expect(await notice(page)).toMatch(
      new RegExp(`score of ${recorded + 1} [^]* score of ${recorded} `),
    );
  });
});

// Saving and watching replays, and the tray of buttons for that.
import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { theatre } from "../support/theatre.js";
import {
  arcade,
  choose,
  desktop,
  drop,
  finishAnimations,
  heard,
  label,
  listen,
  notice,
  phone,
  raised,
  standing,
  visit,
  wait,
} from "./visitor.js";

const house = theatre("canvas");
const [tiers, breakout] = ["play.html?game=tiers&seed=7", "play.html?game=breakout&seed=7"];

describe("the tray", () => {
  /** Serves each ball of Breakout from the left corner, and leaves the paddle there. */
  async function lose(page: Page, serve: () => Promise<void>) {
    for (let turns = 0; turns < 400; turns++) {
      await serve();
      await wait(page);
      const now = await standing(page);
      if (now.state === "lost") return now;
    }
    throw new Error("The game was not lost");
  }

  async function save(page: Page, button: string) {
    const click = page.getByRole("button", { name: button }).click();
    const [download] = await Promise.all([page.waitForEvent("download"), click]);
    return arcade.readClaim(await readFile(await download.path())).outcome;
  }

  test("waits for a thumb to stop tapping when the game is lost", async () => {
    const page = await visit(house, breakout, { ...phone, deviceScaleFactor: 1 });
    const tap = () => page.touchscreen.tap(20, 500);
    await lose(page, tap);
    for (let taps = 0; taps < 4; taps++) {
      expect(await page.isVisible(".tray")).toBe(false);
      await tap();
      await wait(page, 0.5);
    }
    await wait(page, 1);
    expect(await page.isVisible(".tray")).toBe(true);
  });

  test.each([
    { width: 320, height: 480 },
    { width: 568, height: 300 },
  ])("keeps clear of the pads and the menu on a phone of $width by $height", async (viewport) => {
    const page = await visit(house, "play.html?game=platformer", { ...phone, viewport });
    await page.touchscreen.tap(viewport.width / 2, viewport.height / 2);
    await wait(page);
    await page.touchscreen.tap(viewport.width - 80, 28);
    expect((await standing(page)).state).toBe("paused");
    const corners = await page.$$eval(".tray > :not([hidden])", (buttons) =>
      buttons.map((button) => button.getBoundingClientRect().toJSON() as DOMRect),
    );
    expect(corners).toHaveLength(3);
    // The pads are in the lowest 108 points. The menu is 360 wide, and its words begin below 100.
    for (const { right, bottom } of corners) {
      expect(bottom).toBeLessThan(viewport.height - 108);
      expect(bottom <= 100 || right <= (viewport.width - 360) / 2).toBe(true);
    }
  });

  test("saves the last game after the next has begun", async () => {
    const page = await visit(house, breakout);
    await page.mouse.move(1, 400);
    const { score } = await lose(page, () => page.keyboard.press("Space"));
    await page.keyboard.press("KeyR");
    await wait(page);
    await page.keyboard.press("KeyP");
    await wait(page);
    expect(await save(page, "Save last game")).toMatchObject({
      standing: "lost",
      score: BigInt(score),
    });
    expect(await save(page, "Save replay")).toMatchObject({ standing: "playing", score: 0n });

    await page.keyboard.press("Space");
    expect((await standing(page)).state, "the button has not kept the keys").toBe("playing");
  });
});

describe("a replay", async () => {
  const recorder = await arcade.openGame("tiers", { seed: 3n, bot: true });
  while (recorder.outcome.score === 0n) recorder.advance(0.25);
  const replay = recorder.replayFile() ?? new Uint8Array();
  const { steps } = recorder.outcome;
  const recorded = Number(recorder.outcome.score);
  // Where docs/replays.md puts these, after the name "tiers".
  const [formatVersion, gameRules, claimedScore] = [8, 22, 39];

  const untilPlaying = (page: Page) =>
    expect.poll(async () => (await standing(page)).state, { timeout: 240_000 }).toBe("playing");

  async function watchToTheEnd(page: Page) {
    await untilPlaying(page);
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
    expect(await page.getByRole("alert").count()).toBe(0);
    await page.keyboard.press("Escape");
    await wait(page);
    expect(await label(page)).toBe(own);
  });

  test.each([tiers, breakout])("is as silent as the game at %s, both ways", async (path) => {
    const page = await visit(house, path, desktop, listen);
    await page.keyboard.press("KeyM");
    await drop(page, "mine.replay", replay);
    await watchToTheEnd(page);
    expect(await heard(page)).toEqual([]);

    for (const key of ["KeyM", "Escape", "Space", "Space", "Space"]) {
      await page.keyboard.press(key);
      await wait(page, 0.5);
    }
    expect(await heard(page)).not.toEqual([]);
  });

  test("can be left by touch while it plays", async () => {
    const page = await visit(house, breakout, phone);
    await drop(page, "mine.replay", replay);
    await untilPlaying(page);
    await page.touchscreen.tap(360 - 56, 100);
    await wait(page);
    await wait(page);
    expect(await label(page)).toMatch(/^Breakout: title/);
  });

  test("that is none, or is damaged or too new, is refused in a player's words", async () => {
    const page = await visit(house, tiers);
    const refusal = async (name: string, contents: Uint8Array | string) => {
      await drop(page, name, contents);
      await page.getByRole("heading", { name: `Cannot show ${name}` }).waitFor();
      return page.getByRole("alert").locator("p").innerText();
    };
    expect(await refusal("cat.png", "\x89PNG")).toMatch(/^It is not a replay/);
    expect(await refusal("next.replay", raised(replay, formatVersion))).toContain("newer version");
    expect(await refusal("<i>cut.replay", replay.subarray(0, 30))).toMatch(/^It is damaged/);
    expect(await notice(page)).not.toContain("truncated");
    await page.getByText("Details").click();
    expect(await notice(page)).toContain("replay is truncated");

    await page.getByRole("button", { name: "Dismiss" }).click();
    await page.evaluate((size) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(size)], "film"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, arcade.largestReplay + 100);
    expect(await notice(page)).toContain("It is not a replay");
    expect((await standing(page)).state).toBe("title");
  });

  test("that is refused leaves a notice that goes by itself", async () => {
    const page = await visit(house, tiers);
    await drop(page, "cat.png", "\x89PNG");
    await notice(page);
    await finishAnimations(page);
    await page.locator(".passing").waitFor({ state: "detached" });
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("under other rules shows its recorded result, and why it cannot be watched", async () => {
    const page = await visit(house, tiers);
    await drop(page, "old.replay", raised(replay, gameRules));
    expect(await notice(page)).toContain("another version of Tiers");
    expect(await notice(page)).toContain(`an unfinished game with a score of ${recorded}.`);
  });

  test("that claims too much is found out", async () => {
    const page = await visit(house, tiers);
    await drop(page, "boast.replay", raised(replay, claimedScore));
    await watchToTheEnd(page);
    expect(await notice(page)).toMatch(
      new RegExp(`score of ${recorded + 1}, but .* score of ${recorded}[.]`),
    );
  });
});

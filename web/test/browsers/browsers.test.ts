// The package and a game in the engines other than Chromium's, in real time and with real input.
import { readdirSync, readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { root } from "../../tools/paths.js";
import { sceneFile } from "../../tools/scenes.js";
import { serve } from "../../tools/server.js";
import { headless, runNatively, scratchFolder } from "../support/command.js";
import { colorful, Picture } from "../support/picture.js";
import type { Browser } from "./browser.js";
import { launchFirefox } from "./firefox.js";
import { launchWebKit } from "./webkit.js";

const scratch = await scratchFolder();
const site = await serve(root);
afterAll(site.close);

const scenes = [
  ...readdirSync(join(root, "scenes")).map((name) => join(root, "scenes", name)),
  join(root, "web/test/fixtures/joints.json"),
  sceneFile("mixer"), // Large enough for the browser's optimising compiler to take over.
];
const eventually = <T>(look: () => Promise<T>) =>
  expect.poll(look, { timeout: 120_000, interval: 200 });

describe.each([
  { name: "Firefox", launch: launchFirefox },
  { name: "WebKit", launch: () => launchWebKit(scratch) },
])("in $name", ({ launch }) => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launch();
    return () => browser.close();
  });

  /** How the game stands, as the page tells a screen reader. */
  async function standing() {
    const label = await browser.evaluate(() =>
      document.querySelector("canvas")?.getAttribute("aria-label"),
    );
    const [, state, score, best] = /: (\w+)\. Score (\d+), best (\d+)\./.exec(label ?? "") ?? [];
    return { state, score: Number(score), best: Number(best) };
  }

  /** WebKit's driver can return from a visit before the page's module has run. */
  async function openPackage(): Promise<void> {
    await browser.visit(`${site.url}web/test/browsers/package.html`);
    await eventually(() => browser.evaluate(() => "stage" in globalThis)).toBe(true);
  }

  async function openTiers(): Promise<void> {
    await browser.visit(`${site.url}build/site/play.html?game=tiers&seed=7`);
    await eventually(standing).toMatchObject({ state: "title" });
  }

  /** Drops stones on one spot until the score is above this, and they can be seen. */
  async function scoreOver(score: number): Promise<void> {
    await eventually(async () => {
      await browser.press("Space");
      return (await standing()).score;
    }).toBeGreaterThan(score);
    expect(colorful(new Picture(await browser.screenshot()))).toBeGreaterThan(0.002);
  }

  test("scenes end with the native hash", async () => {
    await openPackage();
    for (const file of scenes) {
      const job = { scene: readFileSync(file, "utf8"), steps: 300 };
      const hash = await browser.evaluate(async ({ scene, steps }) => {
        const world = await stage.World.fromScene(JSON.parse(scene) as object);
        while (world.stepCount < steps) world.step();
        return world.hash();
      }, job);
      expect(hash, file).toBe((await runNatively(file, job.steps)).hash);
    }
  });

  test("a game is played, and its replay holds natively", async () => {
    await openTiers();
    await scoreOver(0);
    await browser.press("Escape");
    await eventually(standing).toMatchObject({ state: "paused" });

    // The two protocols have no common way to take a download.
    await browser.evaluate(() => {
      HTMLAnchorElement.prototype.click = function () {
        Reflect.set(window, "saved", fetch(this.href));
      };
    });
    await eventually(async () => {
      await browser.click("#save");
      return browser.evaluate(() => "saved" in window);
    }).toBe(true);
    const replay = await browser.evaluate(async () => {
      const response = await (Reflect.get(window, "saved") as Promise<Response>);
      return [...new Uint8Array(await response.arrayBuffer())];
    });
    const file = join(scratch, "tiers.replay");
    await writeFile(file, Uint8Array.from(replay));
    // The command fails if the input does not lead to the recorded hash.
    expect(await headless("replay", file)).toMatchObject({ score: (await standing()).score });
  });

  test("a hidden tab pauses the game, and no time passes in a loop", async () => {
    await openTiers();
    await browser.press("Space");
    await eventually(standing).toMatchObject({ state: "playing" });
    await browser.evaluate(async (url) => {
      // As a string, this is safe from Vitest, which rewrites imports.
      const { startLoop } = (await (0, eval)(`import("${url}")`)) as typeof stage;
      const history: (string | number)[] = [];
      document.addEventListener("visibilitychange", () => history.push(document.visibilityState));
      startLoop({ draw: (_, elapsed) => history.push(elapsed) });
      Reflect.set(window, "happened", history);
    }, `${site.url}web/dist/draw/index.js`);

    await browser.hideFor(1000);
    const history = () =>
      browser.evaluate(() => (Reflect.get(window, "happened") as unknown[]).join(" "));
    await eventually(history).toMatch(/visible \S/);
    expect(await history()).toMatch(/hidden (0 )*visible 0( |$)/);
    expect((await standing()).state).toBe("paused");
    await scoreOver(0);
  });

  test("going back to the page finds the game paused, and it goes on", async () => {
    await openTiers();
    await scoreOver(0);
    const { score } = await standing();
    await browser.visit(`${site.url}web/test/fixtures/blank.html`);
    await browser.evaluate(() => void setTimeout(() => history.back()));

    await eventually(standing).toMatchObject({ state: "paused" });
    const kept = (await standing()).score;
    expect(kept).toBeGreaterThanOrEqual(score);
    await scoreOver(kept);
  });
});

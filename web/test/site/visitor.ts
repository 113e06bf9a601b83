// Visiting the site. The tests serve the repository, so the site lies under a base path.
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { BrowserContextOptions, Page } from "playwright-core";
import { Arcade } from "../../shell/arcade.js";
import type { Outcome } from "../../shell/calls.js";
import { compileFile } from "../../tools/modules.js";
import { siteFolder } from "../../tools/paths.js";
import type { Verdict } from "../support/command.js";
import { deliver } from "../support/delivery.js";
import type { Rgb } from "../support/picture.js";
import type { Theatre } from "../support/theatre.js";

export const gamesModule = await compileFile(join(siteFolder, "games.wasm"));
export const arcade = await Arcade.create(gamesModule);

export const desktop = { viewport: { width: 640, height: 480 } };
export const phone = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** Takes over the page's frames and its dice, so that a test decides what happens and when. */
export function takeOverFrames(): void {
  let [now, waiting] = [0, [] as FrameRequestCallback[]];
  let dice = 0;
  Math.random = () => (dice++ * 0.618) % 1;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  const runFrames = async (count: number) => {
    while (waiting.length === 0) await new Promise((resolve) => setTimeout(resolve, 10));
    for (let frame = 0; frame < count; frame++) {
      const due = waiting;
      [now, waiting] = [now + 250, []];
      for (const callback of due) callback(now);
    }
  };
  Object.assign(window, { runFrames });
}

declare const runFrames: (count: number) => Promise<void>;

/** Lets so much of the page's time pass, in frames of a quarter of a second. */
export function wait(page: Page, seconds = 0.25): Promise<void> {
  return page.evaluate((frames) => runFrames(frames), 4 * seconds);
}

/** Opens a page of the site, and shows its first frame. */
export async function visit(
  house: Theatre,
  path: string,
  options: BrowserContextOptions = desktop,
  ...prepare: (() => void)[]
): Promise<Page> {
  const page = await house.visit(`build/site/${path}`, options, takeOverFrames, ...prepare);
  await wait(page);
  return page;
}

export async function label(page: Page): Promise<string | null> {
  return page.getAttribute("canvas", "aria-label");
}

/** How the game stands after one more frame, as the page tells a screen reader. */
export async function standing(page: Page) {
  await wait(page);
  const [, state, score, best] =
    /: (\w+)\. Score (\d+), best (\d+)\.$/.exec((await label(page)) ?? "") ?? [];
  return { state, score: Number(score), best: Number(best) };
}

/** The page's message, once there is one. */
export function notice(page: Page): Promise<string> {
  return page.getByRole("alert").innerText();
}

/** Lets the style sheet's delays run out. */
export function finishAnimations(page: Page): Promise<void> {
  return page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
}

/** Keeps the peak of each sound that is played. */
export function listen(): void {
  const peaks: number[] = [];
  AudioBufferSourceNode.prototype.start = function () {
    peaks.push(this.buffer?.getChannelData(0).reduce((a, b) => Math.max(a, b)) ?? 0);
  };
  // Whether a real context runs depends on the machine's sound card.
  Object.defineProperty(BaseAudioContext.prototype, "state", { value: "running" });
  Object.assign(window, { peaks });
}

/** The peaks of what has been played since the last call, in a page that `listen` prepared. */
export const heard = (page: Page) => page.evaluate<number[]>("peaks.splice(0)");

/** Holds one button of a gamepad, or none, and tilts its left stick. */
export async function holdGamepad(page: Page, button: number | undefined, axes = [0, 0]) {
  const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === button }));
  const pad = { mapping: "standard", buttons, axes };
  await page.evaluate((pad) => Object.assign(navigator, { getGamepads: () => [null, pad] }), pad);
}

/** Chooses a file with the page's button for that. */
export async function choose(page: Page, name: string, contents: Uint8Array | string) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#open")]);
  const buffer = Buffer.from(contents);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
}

/** Drops a file on the page. */
export async function drop(page: Page, name: string, contents: Uint8Array | string) {
  const file = { name, bytes: [...Buffer.from(contents)] };
  const dataTransfer = await page.evaluateHandle(({ name, bytes }) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(bytes)], name));
    return transfer;
  }, file);
  await page.dispatchEvent("canvas", "drop", { dataTransfer });
}

/** Drops a file of the disk on the page, as a file manager does. */
export async function dropFromDisk(page: Page, path: string) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  await deliver(page, "drop", async () => {
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await browser.send("Input.dispatchDragEvent", { type, x: 100, y: 200, data });
    }
  });
}

/** `kit::Theme`'s. */
export const background: Rgb = [0x14, 0x18, 0x2b];
export const textColor: Rgb = [0xf6, 0xf1, 0xe7];

/** An outcome as the command prints it. */
export function verdictOf({ standing, score, steps, hash }: Outcome): Verdict {
  return {
    status: standing,
    score: Number(score),
    steps,
    hash: hash.toString(16).padStart(16, "0"),
  };
}

/** Node 18 has no `zlib.crc32`, but a gzip file ends with that checksum and then a length. */
function crc32(bytes: Uint8Array): number {
  return gzipSync(bytes).subarray(-8).readUInt32LE(0);
}

/** One of the kit's files with a number raised by one, and a checksum that is right again. */
export function raised(file: Uint8Array, offset: number): Buffer {
  const copy = Buffer.from(file);
  copy.writeUInt32LE(copy.readUInt32LE(offset) + 1, offset);
  copy.writeUInt32LE(crc32(copy.subarray(0, -4)), copy.length - 4);
  return copy;
}

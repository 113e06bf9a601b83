// A page with the package on it, in a Chromium with or without WebGPU.
import type * as Engine from "cairn2d";
import type * as Drawing from "cairn2d/draw";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { PNG } from "pngjs";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { root } from "../../tools/paths.js";
import { serve, type Site } from "../../tools/server.js";
import { collectErrors, launchChromium } from "../support/browser.js";
import type * as Sample from "./fixtures/sample.js";

declare global {
  /** What fixtures/stage.html offers to functions that run in the page. */
  const stage: typeof Engine &
    typeof Drawing &
    typeof Sample & { list: Drawing.DrawList; renderer: Drawing.Renderer; devices: GPUDevice[] };
}

export const backends = ["webgpu", "canvas"] as const;
export type Backend = (typeof backends)[number];

/** Where the build puts web/native/testing/draw_sample.cpp, from the repository's root. */
export const samplePath = "build/wasm/cairn_testing.wasm";

export interface Theatre {
  /** Opens a page of the repository, in which each of `prepare` runs first. */
  visit(path: string, options?: BrowserContextOptions, ...prepare: (() => void)[]): Promise<Page>;
  /** Opens the stage with some HTML on it, and a renderer on the first canvas. */
  open(html?: string, options?: BrowserContextOptions): Promise<Page>;
}

/** Runs one browser for a group of tests. An error in any of its pages fails the test. */
export function theatre(backend: Backend): Theatre {
  let site: Site;
  let browser: Browser;
  const logs: string[][] = [];

  beforeAll(async () => {
    [site, browser] = await Promise.all([
      serve(root),
      launchChromium({ webgpu: backend === "webgpu" }),
    ]);
  });
  afterEach(() => expect(logs.flatMap((log) => log.splice(0))).toEqual([]));
  afterAll(() => Promise.all([browser.close(), site.close()]));

  async function visit(path: string, options?: BrowserContextOptions, ...prepare: (() => void)[]) {
    const context = await browser.newContext({ viewport: { width: 320, height: 240 }, ...options });
    context.setDefaultTimeout(240_000);
    context.on("page", (page) => logs.push(collectErrors(page)));
    for (const script of prepare) await context.addInitScript(script);
    const page = await context.newPage();
    await page.goto(site.url + path);
    return page;
  }

  async function open(html = canvasOf(100, 100), options?: BrowserContextOptions): Promise<Page> {
    const page = await visit("web/test/draw/fixtures/stage.html", options);
    const chosen = await page.evaluate(async (html) => {
      document.body.innerHTML = html;
      const canvas = document.querySelector("canvas") as HTMLCanvasElement;
      [stage.renderer] = await Promise.all([stage.Renderer.create(canvas), stage.load()]);
      stage.list.begin({ min: [0, 0], max: [100, 100] });
      stage.renderer.draw(stage.list);
      return stage.renderer.backend;
    }, html);
    expect(chosen).toBe(backend);
    return page;
  }

  return { visit, open };
}

export function canvasOf(width: number, height: number, style = ""): string {
  return `<canvas style="display: block; width: ${width}px; height: ${height}px; ${style}"></canvas>`;
}

export type Rgb = [red: number, green: number, blue: number];
export const black: Rgb = [0, 0, 0];
export const white: Rgb = [255, 255, 255];
export const red: Rgb = [255, 0, 0];
export const green: Rgb = [0, 255, 0];
export const blue: Rgb = [0, 0, 255];

/** What the screen shows, in its own pixels from the top left. */
export class Picture {
  readonly png: PNG;

  constructor(file: Buffer) {
    this.png = PNG.sync.read(file);
  }

  static async of(page: Page): Promise<Picture> {
    return new Picture(await page.screenshot());
  }

  at(x: number, y: number): Rgb {
    const start = 4 * (Math.floor(y) * this.png.width + Math.floor(x));
    return [...this.png.data.subarray(start, start + 3)] as Rgb;
  }

  /** How many pixels' worth of one channel there is, where its middle lies, and how far it reaches. */
  ink(channel = 0) {
    const { width, height, data } = this.png;
    const ink = { area: 0, x: 0, y: 0, left: width, right: 0, top: height, bottom: 0, partial: 0 };
    for (let index = 0; index < width * height; index++) {
      const share = data.readUInt8(4 * index + channel) / 255;
      if (share === 0) continue;
      const [x, y] = [index % width, Math.floor(index / width)];
      ink.area += share;
      ink.x += share * (x + 0.5);
      ink.y += share * (y + 0.5);
      [ink.left, ink.right] = [Math.min(ink.left, x), Math.max(ink.right, x + 1)];
      [ink.top, ink.bottom] = [Math.min(ink.top, y), Math.max(ink.bottom, y + 1)];
      if (share < 1) ink.partial++;
    }
    return { ...ink, x: ink.x / ink.area, y: ink.y / ink.area };
  }

  /** How many pixels are this colour, or within a tolerance of it in each channel. */
  count(color: Rgb, tolerance = 0): number {
    const { data } = this.png;
    let count = 0;
    for (let at = 0; at < data.length; at += 4) {
      const near = color.every((value, i) => Math.abs(data.readUInt8(at + i) - value) <= tolerance);
      if (near) count++;
    }
    return count;
  }
}

/** Runs a function that fills `stage.list`, in a view 100 by 100, and gives what is then shown. */
export async function show(page: Page, fill: () => unknown): Promise<Picture> {
  await page.evaluate(() => stage.list.begin({ min: [0, 0], max: [100, 100] }));
  await page.evaluate(fill);
  await page.evaluate(() => stage.renderer.draw(stage.list));
  return Picture.of(page);
}

export function expectWithin(actual: number, expected: number, tolerance: number): void {
  expect(Math.abs(actual - expected), `${actual} against ${expected}`).toBeLessThanOrEqual(
    tolerance,
  );
}

/** Allows for two roundings to eight bits. */
export function expectColor(actual: Rgb, expected: Rgb): void {
  const error = Math.max(...actual.map((value, index) => Math.abs(value - (expected[index] ?? 0))));
  expect(error, `${actual.join()} against ${expected.join()}`).toBeLessThanOrEqual(2);
}

// A page with the package on it, in a Chromium with or without WebGPU.
import { relative } from "node:path";
import type * as Engine from "cairn2d";
import type * as Drawing from "cairn2d/draw";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { root, testingModule } from "../../tools/paths.js";
import { serve, type Site } from "../../tools/server.js";
import { collectErrors, launchChromium } from "./browser.js";
import { Picture } from "./picture.js";
import type * as Sample from "../draw/fixtures/sample.js";

declare global {
  /** What draw/fixtures/stage.html offers to functions that run in the page. */
  const stage: typeof Engine &
    typeof Drawing &
    typeof Sample & { list: Drawing.DrawList; renderer: Drawing.Renderer; devices: GPUDevice[] };
}

export const backends = ["webgpu", "canvas"] as const;
type Backend = (typeof backends)[number];

/** Where a page finds the module with the calls of web/native/testing. */
export const testingModuleUrl = `/${relative(root, testingModule)}`;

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

/** Runs a function that fills `stage.list`, in a view 100 by 100, and gives what is then shown. */
export async function show(page: Page, fill: string | (() => unknown)): Promise<Picture> {
  await page.evaluate(() => stage.list.begin({ min: [0, 0], max: [100, 100] }));
  await page.evaluate(fill);
  await page.evaluate(() => stage.renderer.draw(stage.list));
  return Picture.of(page);
}

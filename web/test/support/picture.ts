// Screenshots, and what can be measured in them.
import type { Page } from "playwright-core";
import { PNG } from "pngjs";
import { expect } from "vitest";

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

function shareOf({ png: { data } }: Picture, counts: (color: Rgb) => boolean): number {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    if (counts([data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0])) count++;
  }
  return count / (data.length / 4);
}

/** The share of a picture that is in the games' own colours, and not night sky, panel or text. */
export function colorful(picture: Picture): number {
  return shareOf(picture, (color) => Math.max(...color) - Math.min(...color) > 90);
}

/** The share of a rectangle of the page that is far lighter than any backdrop. */
export async function brightShare(page: Page, x: number, y: number, width: number, height: number) {
  const picture = new Picture(await page.screenshot({ clip: { x, y, width, height } }));
  return shareOf(picture, (color) => Math.max(...color) > 160);
}

/** The share of their pixels in which two pictures of one size differ. */
export function difference(a: Picture, b: Picture): number {
  const pixels = ({ png }: Picture) => new Uint32Array(Uint8Array.from(png.data).buffer);
  const [first, second] = [pixels(a), pixels(b)];
  return first.filter((pixel, at) => pixel !== second[at]).length / first.length;
}

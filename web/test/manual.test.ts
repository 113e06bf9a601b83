// Runs each ```js block of the manual as a module. Every `console.log(...); // TEXT` must print that
// text, and nothing else may be printed. A block that uses `document` runs in Chromium, on a page
// with a canvas, and any other in Node. Comments that start a line add to the block below them:
//
//   <!-- js continues -->      it has the variables of the one before
//   <!-- js setup: CODE -->    runs first, unseen by the reader
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { describe, expect, test } from "vitest";
import { root } from "../tools/paths.js";
import { output } from "./support/command.js";
import { theatre } from "./support/theatre.js";

const patient = { timeout: 120_000 };

interface Example {
  place: string;
  code: string;
}

function examplesOf(page: string): Example[] {
  const text = readFileSync(join(root, page), "utf8");
  const examples: Example[] = [];
  const pieces = /^(?:<!-- js (continues) -->|<!-- js setup:([^]*?)-->|```js\n([^]*?)^```)/gm;
  let next: Example | undefined;
  for (const { 1: continues, 2: setup, 3: block, index } of text.matchAll(pieces)) {
    const line = text.slice(0, index).split("\n").length;
    next ??= (continues && examples.pop()) || { place: `${page}:${line}`, code: "" };
    next.code += `${setup ?? block ?? ""}\n`;
    if (block === undefined) continue;
    examples.push(next);
    next = undefined;
  }
  return examples;
}

const promisedBy = (code: string) =>
  [...code.matchAll(/console\.log.*; \/\/ (.*\n)/g)].map(([, line]) => line).join("");

const manual = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
const pages = ["README.md", "web/README.md", ...manual.map((name) => `docs/${name}`)];
const examples = pages.flatMap(examplesOf);
const needsPage = ({ code }: Example) => /\bdocument\./.test(code);

describe("in Node", () => {
  const scripts = examples.filter((example) => !needsPage(example));

  test.each(scripts)("$place prints what its comments say", async ({ code }) => {
    expect(promisedBy(code)).not.toBe("");
    const args = ["--input-type=module", "--eval", code];
    const printed = await output(process.execPath, args, join(root, "web"));
    expect(stripVTControlCharacters(printed)).toBe(promisedBy(code));
  });
});

describe("in Chromium", () => {
  const house = theatre("canvas");

  test.each(examples.filter(needsPage))("$place runs, and shows something", async ({ code }) => {
    const page = await house.visit("web/test/fixtures/imports.html");
    const blank = await page.screenshot();
    let printed = "";
    page.on("console", (message) => {
      if (message.type() === "log") printed += `${message.text()}\n`;
    });
    const module = `data:text/javascript,${encodeURIComponent(code)}`;
    await page.evaluate(`import(${JSON.stringify(module)}).then(() => {})`);
    await page.mouse.click(160, 60);
    await expect.poll(async () => blank.equals(await page.screenshot()), patient).toBe(false);
    expect(printed).toBe(promisedBy(code));
    await page.close();
  });
});

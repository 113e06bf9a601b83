import { readFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { root } from "../tools/paths.js";
import { output } from "./support/command.js";

const examples = ["README.md", "docs/web.md", "web/README.md"].flatMap((page) => {
  const blocks = readFileSync(join(root, page), "utf8").matchAll(/^```js\n([^]*?)^```/gm);
  return [...blocks].map(([, code = ""], index) => ({ page, number: index + 1, code }));
});

test.each(examples)("example $number of $page prints what its comments say", async ({ code }) => {
  const promised = [...code.matchAll(/console\.log.*; \/\/ (.*\n)/g)].map(([, line]) => line);
  expect(promised).not.toEqual([]);
  const args = ["--input-type=module", "--eval", code];
  const printed = await output(process.execPath, args, join(root, "web"));
  expect(stripVTControlCharacters(printed)).toBe(promised.join(""));
});

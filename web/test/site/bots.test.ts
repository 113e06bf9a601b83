import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Cabinet } from "../../shell/cabinet.js";
import { openGame } from "../../shell/calls.js";
import { Engine } from "../../src/engine/engine.js";
import { headless, scratchFolder } from "../support/command.js";
import { arcade, gamesModule, verdictOf } from "./visitor.js";

const folder = await scratchFolder();

test.each(arcade.games)(
  "the bot of $name plays the very game that it does natively",
  async ({ name }) => {
    const file = join(folder, name);
    const native = await headless("play", name, "--bot", "--seed", "7", "--record", file);

    // `Arcade.openGame` would decode any images, which Node cannot.
    const engine = await Engine.create(gamesModule);
    const cabinet = new Cabinet(engine, engine.call(openGame, name, 7n, {}, true));
    while (cabinet.phase !== "over" && cabinet.outcome.steps <= native.steps) cabinet.advance(0.25);

    expect(verdictOf(cabinet.outcome)).toEqual(native);
    expect(Buffer.from(cabinet.replayFile() ?? []).equals(await readFile(file))).toBe(true);
  },
);

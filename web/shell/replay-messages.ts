// What is wrong with a replay, in a player's words.
import { CairnError } from "../src/errors.js";
import type { Arcade } from "./arcade.js";
import type { Claim, Outcome } from "./calls.js";
import type { Message } from "./notice.js";
import { messageOf } from "./page.js";

/** For a file that could not be read as a replay at all. */
export function unreadable(name: string, error: unknown): Message {
  return { heading: `Cannot show ${name}`, text: fault(name, error), cause: messageOf(error) };
}

function fault(name: string, error: unknown): string {
  if (!(error instanceof CairnError)) return "The browser could not read it. Try opening it again.";
  if (error.code === "too_new") return "It was saved by a newer version of Cairn than this one.";
  if (/\.replay$/i.test(name)) return "It is damaged, or a part of it is missing.";
  return "It is not a replay. Replays come from “Save replay”, and their names end in .replay.";
}

/** For a sound replay that this release cannot play. */
export function unplayable(arcade: Arcade, name: string, claim: Claim, error: unknown): Message {
  const game = arcade.games.find(({ name }) => name === claim.game);
  const reason = game
    ? `It was saved by another version of ${game.title}, which plays differently.`
    : `It is of a game that is not on this site: ${claim.game}.`;
  const text = `${reason}\nIt records ${tell(claim.outcome)}.`;
  return { heading: `Cannot show ${name}`, text, cause: messageOf(error) };
}

/** For a replay that has been watched to its end. Nothing if it ended as it says. */
export function untrue(claimed: Outcome, actual: Outcome): Message | undefined {
  const fields = ["standing", "score", "steps", "hash"] as const;
  if (fields.every((field) => claimed[field] === actual[field])) return undefined;
  const ending = tell(claimed) === tell(actual) ? "another game with that score" : tell(actual);
  return {
    heading: "This replay’s result is not true",
    text: `It records ${tell(claimed)}, but its moves lead to ${ending}.`,
  };
}

function tell({ standing, score }: Outcome): string {
  const game = { playing: "an unfinished game", won: "a win", lost: "a lost game" }[standing];
  return `${game} with a score of ${String(score)}`;
}

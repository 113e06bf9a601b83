// One game: play.html?game=NAME, with &seed=N for a chosen seed and &bot to watch its bot.
import { Arcade, randomSeed } from "../shell/arcade.js";
import type { Cabinet } from "../shell/cabinet.js";
import type { Claim, Outcome } from "../shell/calls.js";
import { acceptFiles, readUpTo, save } from "../shell/files.js";
import { describe, element, messageOf, Notice } from "../shell/page.js";
import { ScorecardStore } from "../shell/scorecards.js";
import { Stage } from "../shell/stage.js";

/** A cabinet of one of the catalogue's games. */
interface Show {
  readonly game: string;
  readonly cabinet: Cabinet;
  readonly store: ScorecardStore;
  /** For a replay, what it says of itself, until that has been checked. */
  claim?: Claim;
}

const notice = new Notice();
const canvas = element("canvas", HTMLCanvasElement);
const tray = element(".tray", HTMLElement);
const backButton = element("#back", HTMLElement);
const saveButton = element("#save", HTMLElement);

const [arcade, stage] = await Promise.all([Arcade.load(), Stage.create(canvas)]);
/** The visitor's game, which waits while they watch a replay. */
const own = await openGame(new URLSearchParams(location.search)).catch((error: unknown) => {
  notice.show("This address is not right", messageOf(error));
  return openGame(new URLSearchParams());
});
let shown = own;
let hasReplay = false;

show(own);
stage.start(arcade, afterFrame);
backButton.addEventListener("click", () => show(own));
saveButton.addEventListener("click", saveReplay);
acceptFiles(element("#open", HTMLElement), watch);

async function openGame(query: URLSearchParams): Promise<Show> {
  const game = query.get("game") ?? arcade.games[0]?.name ?? "";
  const store = new ScorecardStore(arcade, game);
  const seed = seedFrom(query.get("seed"));
  const options = { seed, scorecard: store.load(), bot: query.has("bot") };
  return { game, store, cabinet: await arcade.openGame(game, options) };
}

function seedFrom(text: string | null): bigint {
  if (text === null) return randomSeed();
  if (/^\d+$/.test(text) && BigInt(text) < 2n ** 64n) return BigInt(text);
  throw new Error(`seed must be a whole number from 0 to ${String(2n ** 64n - 1n)}, not "${text}"`);
}

function show(next: Show): void {
  shown = next;
  stage.show(next.cabinet);
  document.title = `${arcade.titleOf(next.game)}: Cairn`;
}

function afterFrame(): void {
  const { game, cabinet, store, claim } = shown;
  const { phase, outcome, scorecard } = cabinet;
  store.save(scorecard);
  if (claim && phase === "over") check(claim, outcome);

  hasReplay ||= shown === own && outcome.steps > 0;
  tray.hidden = phase === "playing";
  backButton.hidden = shown === own;
  saveButton.hidden = shown !== own || !hasReplay;
  const state = phase === "over" && outcome.standing !== "playing" ? outcome.standing : phase;
  const scores = `Score ${String(outcome.score)}, best ${String(scorecard.best)}`;
  describe(canvas, `${arcade.titleOf(game)}: ${state}. ${scores}.`);
}

function saveReplay(): void {
  const file = own.cabinet.replayFile();
  if (file) save(`${own.game}-${String(arcade.readClaim(file).outcome.score)}.replay`, file);
  else notice.show("There is no replay", "This game is too long to be recorded.");
  canvas.focus();
}

async function watch(file: File): Promise<void> {
  let claim: Claim | undefined;
  try {
    const replay = await readUpTo(arcade.largestReplay, file);
    claim = arcade.readClaim(replay);
    const store = new ScorecardStore(arcade, claim.game);
    show({
      game: claim.game,
      store,
      claim,
      cabinet: await arcade.openReplay(replay, store.load()),
    });
    notice.hide();
  } catch (error) {
    const recorded = claim
      ? `\nIt records ${arcade.titleOf(claim.game)}: ${tell(claim.outcome)}.`
      : "";
    notice.show(`Cannot show ${file.name}`, messageOf(error) + recorded);
  }
}

function check({ outcome: claimed }: Claim, actual: Outcome): void {
  shown.claim = undefined;
  if (tell(claimed) === tell(actual) && claimed.hash === actual.hash) return;
  const text = `It records: ${tell(claimed)}.\nIts input leads to another game: ${tell(actual)}.`;
  notice.show("This replay's result is not true", text);
}

function tell({ standing, score, steps }: Outcome): string {
  const end = standing === "playing" ? "unfinished" : standing;
  return `${end} with a score of ${String(score)} after ${steps} steps`;
}

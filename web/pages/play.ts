// One game: play.html?game=NAME, with &seed=N for a chosen seed and &bot to watch its bot.
import { parameter, quoted, readSeed, spells } from "../shell/address.js";
import { Arcade, randomSeed } from "../shell/arcade.js";
import { acceptDrops, chooseFile, save } from "../shell/files.js";
import { Notice } from "../shell/notice.js";
import { create, describe, element, finishLoading } from "../shell/page.js";
import { Session } from "../shell/session.js";
import { Stage } from "../shell/stage.js";
import { CairnError } from "../src/errors.js";

const notice = new Notice();
const canvas = element("canvas", HTMLCanvasElement);
const tray = element(".tray", HTMLElement);
const saveButton = element("#save", HTMLElement);
const saveLastButton = element("#save-last", HTMLElement);

const [arcade, stage] = await Promise.all([Arcade.load(), Stage.create(canvas)]);
const wanted = parameter("game");
const listing = arcade.games.find(({ name }) => wanted === undefined || spells(wanted, name));
if (listing) play(await start(listing.name));
else offerGames(wanted ?? "");
finishLoading();

function offerGames(unknown: string): void {
  const links = arcade.games.map(({ name, title }) =>
    create("a", { className: "pill", href: `play.html?game=${name}` }, title),
  );
  element("#unknown h2", HTMLElement).textContent = `There is no game called ${quoted(unknown)}`;
  element("#unknown nav", HTMLElement).append(...links);
  element("#unknown", HTMLElement).hidden = false;
}

/** Starts the game, without whatever else in the address cannot be had. */
async function start(game: string): Promise<Session> {
  const host = { arcade, stage, notice };
  const seed = chosenSeed() ?? randomSeed();
  const bot = new URLSearchParams(location.search).has("bot");
  return Session.start(host, game, { seed, bot }).catch((error: unknown) => {
    if (!(bot && error instanceof CairnError)) throw error;
    notice.show({ heading: "This game has no bot", text: "You can play it yourself." });
    return Session.start(host, game, { seed });
  });
}

function chosenSeed(): bigint | undefined {
  const typed = parameter("seed");
  if (typed === undefined) return undefined;
  const seed = readSeed(typed);
  if (seed !== undefined) return seed;
  notice.show({
    heading: "This link’s seed is not right",
    text: `A seed is a whole number such as 7, not ${quoted(typed)}. Here is a random game instead.`,
  });
  return undefined;
}

function play(session: Session): void {
  const { cabinet } = session.own;
  saveButton.addEventListener("click", () => saveReplay(cabinet.replayFile()));
  saveLastButton.addEventListener("click", () => saveReplay(cabinet.finishedReplayFile()));
  element("#open", HTMLElement).addEventListener("click", () => {
    chooseFile(({ file }) => session.watch(file));
  });
  acceptDrops(({ file }) => session.watch(file));

  stage.start(arcade, () => {
    session.update();
    showTray(session);
    tellState(session);
  });
}

function showTray({ own, shown, hasFinishedGame }: Session): void {
  const { menuReady, phase, outcome } = shown.cabinet;
  tray.hidden = !menuReady;
  saveButton.hidden = shown !== own || outcome.steps === 0;
  saveLastButton.hidden = shown !== own || phase === "over" || !hasFinishedGame;
}

function tellState({ shown: { game, cabinet } }: Session): void {
  const { phase, outcome, scorecard } = cabinet;
  const title = arcade.titleOf(game);
  const state = phase === "over" && outcome.standing !== "playing" ? outcome.standing : phase;
  const scores = `Score ${String(outcome.score)}, best ${String(scorecard.best)}`;
  describe(canvas, `${title}: ${state}. ${scores}.`);
  if (document.title !== `${title}: Cairn`) document.title = `${title}: Cairn`;
}

function saveReplay(file: Uint8Array<ArrayBuffer> | null): void {
  if (file) {
    const { game, outcome } = arcade.readClaim(file);
    save(`${game}-${String(outcome.score)}.replay`, file);
  } else {
    notice.show({ heading: "There is no replay", text: "This game was too long to be recorded." });
  }
}

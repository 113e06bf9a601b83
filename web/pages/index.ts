// The landing page: a card for each game of the catalogue, on which its bot plays.
import { Arcade, randomSeed } from "../shell/arcade.js";
import type { Cabinet } from "../shell/cabinet.js";
import type { Listing } from "../shell/calls.js";
import { Display } from "../shell/display.js";
import { element, finishLoading } from "../shell/page.js";
import { startLoop } from "../src/draw/loop.js";
import { CairnError } from "../src/errors.js";
import type { Vec2 } from "../src/index.js";

/** The screen that a card stands for, in points. */
const sizes = { tall: [400, 576], wide: [1080, 480] } satisfies Record<string, Vec2>;
/** Seconds that a bot has already played when it is first seen. The first game shows its start. */
const headStarts = { first: 0.75, others: 30 };
/** Where there is room, the first game has a row to itself. index.css has the same width. */
const roomy = matchMedia("(min-width: 48rem)");

const arcade = await Arcade.load();
finishLoading();
await Promise.all(arcade.games.map((game, index) => preview(game, addCard(game), index === 0)));

function addCard({ name, title, summary }: Listing): HTMLCanvasElement {
  const card = document.importNode(element("template", HTMLTemplateElement).content, true);
  element("a", HTMLAnchorElement, card).href = `play.html?game=${name}`;
  element("h2", HTMLElement, card).textContent = title;
  element("p", HTMLElement, card).textContent = summary;
  const canvas = element("canvas", HTMLCanvasElement, card);
  element("#games", HTMLElement).append(card);
  return canvas;
}

/** A game with no bot shows its start screen. */
async function open(name: string): Promise<Cabinet> {
  const seed = randomSeed();
  return arcade.openGame(name, { seed, bot: true }).catch((error: unknown) => {
    if (error instanceof CairnError) return arcade.openGame(name, { seed });
    throw error;
  });
}

async function preview(
  { name }: Listing,
  canvas: HTMLCanvasElement,
  first: boolean,
): Promise<void> {
  const size = (): Vec2 => (first && roomy.matches ? sizes.wide : sizes.tall);
  const headStart = first ? headStarts.first : headStarts.others;
  // Canvas 2D starts sooner than a GPU device for each card would.
  const display = await Display.create(canvas, { size, webgpu: false });
  const cabinet = await open(name);
  for (let seconds = 0; seconds < headStart; seconds += 0.25) cabinet.advance(0.25);
  display.show(cabinet, 0);

  let inView = true;
  new IntersectionObserver((entries) => {
    for (const { isIntersecting } of entries) inView = isIntersecting;
  }).observe(canvas);
  const still = matchMedia("(prefers-reduced-motion: reduce)");

  startLoop({
    draw(_, elapsed) {
      if (!inView) return;
      if (cabinet.phase === "over") {
        cabinet.press("KeyR");
        cabinet.release("KeyR");
      }
      display.show(cabinet, still.matches ? 0 : elapsed);
    },
  });
}

// Telling the visitor something that need not stop them.
import { isShortcut } from "../src/draw/input/events.js";
import { create, details } from "./page.js";

export interface Message {
  heading: string;
  text: string;
  /** The engine's or the browser's own words. */
  cause?: string;
}

/** Keys that move about the page or the desktop, and so do not mean that the visitor has gone on. */
const travelKeys = ["Tab", "Shift"];

/** A message over the page. It goes when the visitor goes on, or has had the time to read it. */
export class Notice {
  #box: HTMLElement | undefined;

  constructor() {
    const goOn = ({ target }: Event) => {
      if (!(target instanceof Node && this.#box?.contains(target))) this.hide();
    };
    addEventListener("pointerdown", goOn);
    addEventListener("keydown", (event) => {
      if (!event.repeat && !isShortcut(event) && !travelKeys.includes(event.key)) goOn(event);
    });
    // A scene's author reads the message from their editor's window.
    addEventListener("blur", () => this.#box?.classList.add("waiting"));
    addEventListener("focus", () => this.#box?.classList.remove("waiting"));
  }

  show({ heading, text, cause }: Message): void {
    const box = create(
      "aside",
      // The style sheet has the time to read, as an animation.
      { className: "notice passing", onanimationend: () => this.hide() },
      create("h2", {}, heading),
      create("p", {}, text),
      cause === undefined ? "" : details(cause),
      create("button", { onclick: () => this.hide() }, "Dismiss"),
    );
    box.setAttribute("role", "alert");
    box.classList.toggle("waiting", !document.hasFocus());
    this.hide();
    document.body.append((this.#box = box));
  }

  hide(): void {
    this.#box?.remove();
    this.#box = undefined;
  }
}

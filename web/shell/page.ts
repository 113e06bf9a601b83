// A page's elements, and telling its visitor things. All that is shown is set as text.

/** The element that the page's HTML promises. */
export function element<Kind extends Element>(
  selector: string,
  kind: new () => Kind,
  within: ParentNode = document,
): Kind {
  const found = within.querySelector(selector);
  if (found instanceof kind) return found;
  throw new Error(`The page has no ${kind.name} at ${selector}`);
}

/** Says what a canvas shows, for those who cannot see it. */
export function describe(canvas: HTMLCanvasElement, words: string): void {
  if (canvas.getAttribute("aria-label") !== words) canvas.setAttribute("aria-label", words);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A message over the page, until it is dismissed. Any error that nothing catches ends up here. */
export class Notice {
  readonly #box = document.createElement("aside");
  readonly #heading = document.createElement("h2");
  readonly #text = document.createElement("p");

  constructor() {
    const dismiss = Object.assign(document.createElement("button"), { textContent: "Dismiss" });
    dismiss.addEventListener("click", () => this.hide());
    this.#box.className = "notice";
    this.#box.setAttribute("role", "alert");
    this.#box.append(this.#heading, this.#text, dismiss);
    this.hide();
    document.body.append(this.#box);

    const fail = (error: unknown) => this.show("This page has stopped", messageOf(error));
    addEventListener("error", ({ error }) => error instanceof Error && fail(error));
    addEventListener("unhandledrejection", ({ reason }) => fail(reason));
  }

  show(heading: string, text: string): void {
    this.#heading.textContent = heading;
    this.#text.textContent = text;
    this.#box.hidden = false;
  }

  hide(): void {
    this.#box.hidden = true;
  }
}

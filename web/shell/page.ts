// A page's elements.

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

/** A new element. A string among its children is text, and never markup. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** The technical cause of a message, folded away for those who want it. */
export function details(cause: string): HTMLElement {
  return create("details", {}, create("summary", {}, "Details"), cause);
}

/** Says what a canvas shows, for those who cannot see it. */
export function describe(canvas: HTMLCanvasElement, words: string): void {
  if (canvas.getAttribute("aria-label") !== words) canvas.setAttribute("aria-label", words);
}

/** Takes away the message that every page's HTML begins with. */
export function finishLoading(): void {
  element("#loading", HTMLElement).hidden = true;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

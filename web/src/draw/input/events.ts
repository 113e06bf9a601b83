// What the browser's events mean.

/** By `PointerEvent.button`, with each one's bit in `PointerEvent.buttons`. */
export const pointerButtons = [
  { control: "Pointer", bit: 1 },
  { control: "PointerMiddle", bit: 4 },
  { control: "PointerRight", bit: 2 },
];

/** Whether a key is meant for a field, a button or a link that has the focus. */
export function isForThePage(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  if (!(target instanceof HTMLElement)) return false;
  if (target.isContentEditable || target.matches("input, textarea, select")) return true;
  return [" ", "Enter"].includes(event.key) && target.matches("button, a[href], summary");
}

/** Whether a key is pressed along with one that the browser's shortcuts use. */
export function isShortcut({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

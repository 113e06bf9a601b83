// Chromium answers for a key or a mouse once the page has handled it. For a cancelled touch, a
// wheel or a new size it can answer sooner, so whatever is not a key, a mouse or a tap comes here.
import type { Page } from "playwright-core";

/** Sends input, and returns when the page has handled the events of one type that it causes. */
export async function deliver(
  page: Page,
  type: keyof WindowEventMap,
  send: () => Promise<unknown>,
  count = 1,
): Promise<void> {
  const watch = await page.evaluateHandle(
    ([type, left]) => ({
      arrival: new Promise<void>((resolve) => {
        addEventListener(type, () => --left === 0 && resolve(), { capture: true, passive: true });
      }),
    }),
    [type, count] as const,
  );
  await send();
  await watch.evaluate(({ arrival }) => arrival);
}

// Debian's Firefox ESR, over WebDriver BiDi.
import { setTimeout } from "node:timers/promises";
import { firefox } from "playwright-core";
import { findProgram } from "../support/command.js";
import type { Browser } from "./browser.js";

export async function launchFirefox(): Promise<Browser> {
  const context = await firefox.launchPersistentContext("", {
    // This is Playwright's name for a Firefox that it has not patched.
    channel: "moz-firefox",
    executablePath: findProgram("firefox-esr", "FIREFOX"),
    // The pages are at a numeric address, and none of Firefox's own services is.
    firefoxUserPrefs: { "network.dns.disabled": true },
    viewport: { width: 640, height: 480 },
    timeout: 0,
  });
  context.setDefaultTimeout(0);
  const page = context.pages()[0] ?? (await context.newPage());
  return {
    visit: (url) => page.goto(url),
    evaluate: (run, argument) => page.evaluate(run as never, argument),
    press: (key) => page.keyboard.press(key),
    click: (selector) => page.click(selector),
    screenshot: () => page.screenshot(),
    async hideFor(milliseconds) {
      // Playwright's own pages are windows, which hide nothing.
      const other = await page.evaluateHandle(() => open());
      await setTimeout(milliseconds);
      await other.evaluate((tab) => tab?.close());
    },
    close: () => context.close(),
  };
}

// WebKitGTK, which has Safari's engine, over WebDriver. It has no headless mode.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import { Builder, By, Key, type WebDriver } from "selenium-webdriver";
import { vi } from "vitest";
import { findProgram, output } from "../support/command.js";
import type { Browser } from "./browser.js";

const keys = { Space: Key.SPACE, Escape: Key.ESCAPE };

/** Starts an X server on a display that is free. */
async function startScreen() {
  const args = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x768x24"];
  const server = spawn("Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] });
  await once(server, "spawn");
  const [number] = (await once(server.stdout, "data")) as [Buffer];
  return { display: `:${String(number).trim()}`, server };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function connect(url: string): Promise<WebDriver> {
  await vi.waitFor(() => fetch(`${url}/status`), { timeout: 120_000 });
  return new Builder()
    .disableEnvironmentOverrides()
    .usingServer(url)
    .withCapabilities({ browserName: "MiniBrowser", timeouts: { script: 300_000 } })
    .build();
}

/** `home` is an empty folder. */
export async function launchWebKit(home: string): Promise<Browser> {
  const program = findProgram("WebKitWebDriver", "WEBKIT_DRIVER");
  const [screen, port] = await Promise.all([startScreen(), freePort()]);
  const service = spawn(program, ["--host=127.0.0.1", `--port=${port}`], {
    // With no more than this, it finds nothing of the user's desktop, and no proxy.
    env: { PATH: process.env.PATH, HOME: home, DISPLAY: screen.display, NO_AT_BRIDGE: "1" },
    stdio: "ignore",
  });
  const stop = () => [service, screen.server].forEach((child) => child.kill());

  const driver = await connect(`http://127.0.0.1:${port}`).catch((error: unknown) => {
    stop();
    throw error;
  });
  const tab = await driver.getWindowHandle();
  return {
    visit: (url) => driver.get(url),
    evaluate: (run, argument) => driver.executeScript(run, argument),
    press: (key) => driver.actions().sendKeys(keys[key]).perform(),
    click: (selector) => driver.findElement(By.css(selector)).click(),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
    async hideFor(milliseconds) {
      await driver.switchTo().newWindow("tab");
      // The driver leaves that tab in the background.
      await output("env", [`DISPLAY=${screen.display}`, "xdotool", "key", "ctrl+Next"]);
      await setTimeout(milliseconds);
      await driver.close();
      await driver.switchTo().window(tab);
    },
    close: () => driver.quit().finally(stop),
  };
}

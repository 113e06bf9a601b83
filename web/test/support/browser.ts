// Real Chromium, on pages served from loopback.
import { type Browser, chromium, type Page } from "playwright-core";
import { findProgram } from "./command.js";

/** Headless Chromium draws WebGPU to a canvas only with all of these. */
const webgpuFlags = [
  "--enable-unsafe-webgpu",
  "--enable-features=Vulkan",
  "--use-vulkan=swiftshader",
  "--use-angle=swiftshader",
];

/** Starts Chromium. Without `webgpu`, `navigator.gpu` exists but gives no adapter. */
export function launchChromium({ webgpu = false, args = [] as string[] } = {}): Promise<Browser> {
  return chromium.launch({
    executablePath: findProgram("chromium", "CHROMIUM"),
    args: ["--disable-quic", ...(webgpu ? webgpuFlags : []), ...args],
  });
}

/** A list that fills with the page's uncaught errors and with what it logs as an error. */
export function collectErrors(page: Page): string[] {
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(message.text());
  });
  return errors;
}

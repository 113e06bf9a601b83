// What each page says while its files are on their way, and when they do not come.
import { afterAll, describe, expect, test } from "vitest";
import { siteFolder } from "../../tools/paths.js";
import { serve } from "../../tools/server.js";
import { launchChromium } from "../support/browser.js";
import { desktop, finishAnimations, notice, takeOverFrames, wait } from "./visitor.js";

// These pages log errors, which a theatre does not allow.
const [site, browser] = await Promise.all([serve(siteFolder), launchChromium()]);
afterAll(() => Promise.all([browser.close(), site.close()]));

async function newPage() {
  const page = await browser.newPage(desktop);
  page.setDefaultTimeout(240_000);
  await page.addInitScript(takeOverFrames);
  return page;
}

const pages = ["index.html", "play.html", "playground.html", "merge/index.html", "particles.html"];

describe.each(pages)("%s", (path) => {
  test("says that it is loading, and then advises a reload, until it is ready", async () => {
    const page = await newPage();
    let arrive: (value?: unknown) => void = () => undefined;
    const arrival = new Promise((resolve) => (arrive = resolve));
    await page.route("**/*.wasm", (route) => arrival.then(() => route.continue()));
    await page.goto(site.url + path, { waitUntil: "commit" });

    await page.getByRole("status").getByRole("heading", { name: "Loading" }).waitFor();
    await finishAnimations(page);
    expect(await page.getByRole("link", { name: "reload the page" }).isVisible()).toBe(true);
    arrive();
    await page.locator("#loading").waitFor({ state: "hidden" });
    expect(await page.getByRole("alert").count()).toBe(0);
    await page.close();
  });

  test("offers a reload when its WebAssembly is blocked, and that works", async () => {
    const page = await newPage();
    await page.route("**/*.wasm", (route) => route.abort());
    await page.goto(site.url + path);
    expect(await notice(page)).toMatch(/could not load\s+Check your connection, and reload/);
    expect(await page.isVisible("#loading")).toBe(false);

    await page.unrouteAll();
    await Promise.all([
      page.waitForEvent("load"),
      page.getByText("Reload", { exact: true }).click(),
    ]);
    await wait(page);
    expect(await page.locator("#loading, [role=alert]").locator("visible=true").count()).toBe(0);
    await page.close();
  });
});

test.each([
  ["play.html", "**/chunk-*.js"],
  ["merge/index.html", "**/cairn2d/index.js"],
  ["playground.html", "**/scenes/*"],
])("%s says so when %s is missing", async (path, files) => {
  const page = await newPage();
  await page.route(files, (route) => route.fulfill({ status: 404 }));
  await page.goto(site.url + path);
  expect(await notice(page)).toContain("could not load");
  await page.close();
});

test("a browser with no WebAssembly is told that it may be the cause", async () => {
  const page = await newPage();
  await page.addInitScript("delete window.WebAssembly");
  await page.goto(site.url + "play.html");
  expect(await notice(page)).toContain("may block WebAssembly");
  await page.close();
});

test("a page that fails later says that it has stopped, with the cause folded away", async () => {
  const page = await newPage();
  await page.goto(site.url + "play.html");
  await wait(page);
  await page.evaluate("setTimeout(() => { throw new Error('<b>broken'); })");
  expect(await notice(page)).toMatch(/has stopped\s+Something went wrong. Reload/);
  expect(await notice(page)).not.toContain("broken");
  await page.getByText("Details").click();
  expect(await notice(page)).toContain("<b>broken");
  await page.close();
});

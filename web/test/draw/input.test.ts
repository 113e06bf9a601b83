// Each event here is a real one from the browser, except where a test says otherwise.
import type { Input } from "cairn2d/draw";
import type { JSHandle, Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { backends, canvasOf, theatre, type Theatre } from "../support/theatre.js";
import { fingers } from "../support/touch.js";

const bindings = {
  fire: ["Pointer"],
  menu: ["PointerRight"],
  jump: ["Space", "GamepadA"],
  left: ["ArrowLeft", "KeyA", "GamepadLeftStickLeft"],
};
type Action = keyof typeof bindings;
type Handle = JSHandle<Input<Action>>;

async function start(house: Theatre, html?: string): Promise<[Page, Handle]> {
  const page = await house.open(html, { hasTouch: true });
  return [page, await page.evaluateHandle((all) => new stage.Input(stage.renderer, all), bindings)];
}

/** What each of several polls in a row sees of an action. */
function polls(input: Handle, action: Action, count: number): Promise<string[]> {
  return input.evaluate(
    (input, [action, count]) =>
      Array.from({ length: count }, () => {
        input.poll();
        const states = ["pressed", "down", "released"] as const;
        return states.filter((state) => input[state](action)).join(" ");
      }),
    [action, count] as const,
  );
}

const pointer = (input: Handle) => input.evaluate(({ pointer }) => pointer?.map(Math.round));

describe.each(backends)("with %s", (backend) => {
  const house = theatre(backend);

  test("the pointer is right on a canvas that is scaled, bordered, scrolled and letterboxed", async () => {
    const style =
      "margin: 600px 20px; border: 4px solid; padding: 6px; scale: 0.5; transform-origin: 0 0";
    const [page, input] = await start(house, canvasOf(400, 200, style));
    await page.evaluate(() => scrollTo(0, 570));
    // The picture starts at (25, 35) of the window, and the view 50 further right.
    await page.mouse.click(75 + 30, 35 + 10);
    expect(await polls(input, "fire", 1)).toEqual(["pressed down"]);
    expect(await pointer(input)).toEqual([30, 90]);
    await page.touchscreen.tap(75 - 20, 35 + 75);
    expect(await polls(input, "fire", 2)).toEqual(["released", "pressed down"]);
    expect(await pointer(input)).toEqual([-20, 25]);
  });
});

describe("with any renderer", () => {
  const house = theatre("canvas");

  test("two taps between frames are two presses, each in its own place", async () => {
    const [page, input] = await start(house);
    await page.mouse.click(10, 10);
    await page.mouse.click(80, 10);
    await page.mouse.move(50, 50);
    const seen = [];
    for (let poll = 0; poll < 5; poll++) {
      seen.push([...(await polls(input, "fire", 1)), await pointer(input)]);
    }
    expect(seen).toEqual([
      ["pressed down", [10, 90]],
      ["released", [10, 90]],
      ["pressed down", [80, 90]],
      ["released", [80, 90]],
      ["", [50, 50]],
    ]);
  });

  test("a second button is its own control, and a release outside the canvas arrives", async () => {
    const [page, input] = await start(house);
    await page.mouse.move(50, 50);
    await page.mouse.down();
    await page.mouse.down({ button: "right" });
    expect(await polls(input, "menu", 2)).toEqual(["", "pressed down"]);
    await page.mouse.up({ button: "right" });
    await page.mouse.move(200, 200);
    await page.mouse.up();
    expect(await polls(input, "fire", 2)).toEqual(["down", "released"]);
    expect(await pointer(input)).toEqual([200, -100]);
  });

  test("fingers are followed one by one, and a cancelled touch lets go", async () => {
    const [page, input] = await start(house);
    const touch = await fingers(page);
    const held = () => input.evaluate(({ fingers }) => fingers.map(({ position }) => position));
    await touch([10, 20], [70, 40]);
    await touch([10, 90], [70, 40]);
    expect(await polls(input, "fire", 3)).toEqual(["pressed down", "pressed down", "down"]);
    expect(await held()).toEqual([
      [10, 10],
      [70, 60],
    ]);

    await touch.cancel();
    expect(await polls(input, "fire", 2)).toEqual(["down", "released"]);
    expect(await held()).toEqual([]);
  });

  test("a key's tap is seen, a held key does not repeat, and the page does not scroll", async () => {
    const [page, input] = await start(house, canvasOf(100, 1000));
    const prevented = await page.evaluateHandle(() => {
      const answers: boolean[] = [];
      addEventListener("keydown", (event) => answers.push(event.defaultPrevented));
      return answers;
    });
    await page.keyboard.press("Space");
    expect(await prevented.jsonValue()).toEqual([true]);
    expect(await polls(input, "jump", 3)).toEqual(["pressed down", "released", ""]);

    for (const key of ["KeyA", "KeyA", "ArrowLeft"]) await page.keyboard.down(key);
    expect(await polls(input, "left", 2)).toEqual(["pressed down", "down"]);
    await page.keyboard.up("KeyA");
    expect(await polls(input, "left", 1)).toEqual(["down"]);
  });

  test("keys are released when the focus goes, and typing in a field is not play", async () => {
    const [page, input] = await start(house, `${canvasOf(100, 100)}<input><iframe></iframe>`);
    await page.keyboard.down("ArrowLeft");
    expect(await polls(input, "left", 1)).toEqual(["pressed down"]);
    await page.$eval("iframe", (frame) => frame.contentWindow?.focus());
    expect(await polls(input, "left", 2)).toEqual(["released", ""]);

    await page.focus("input");
    await page.keyboard.type("a a");
    expect(await polls(input, "jump", 1)).toEqual([""]);
    expect(await page.inputValue("input")).toBe("a a");
  });

  // No browser lets a test plug one in, so this one is made up.
  test("a gamepad has buttons, a dead zone, and lets go when it is unplugged", async () => {
    const [page, input] = await start(house);
    const hold = (value: number, x: number) =>
      page.evaluate(
        ([value, x]) => {
          const pad = { index: 1, mapping: "standard", buttons: [{ value }], axes: [x, 0] };
          navigator.getGamepads = () => [null, pad as unknown as Gamepad];
        },
        [value, x],
      );
    const tilt = () => input.evaluate((input) => input.value("left"));

    await hold(1, -0.15);
    expect(await polls(input, "jump", 2)).toEqual(["pressed down", "down"]);
    expect(await tilt()).toBe(0);
    await hold(1, -0.8);
    expect(await polls(input, "left", 1)).toEqual(["pressed down"]);
    expect(await tilt()).toBeCloseTo(0.75);
    await page.evaluate(() => void (navigator.getGamepads = () => []));
    expect(await polls(input, "jump", 1)).toEqual(["released"]);
  });

  test("a gamepad whose layout the browser does not know presses and steers nothing", async () => {
    const [page, input] = await start(house);
    await page.evaluate(() => {
      const pad = { index: 0, mapping: "", buttons: [{ value: 1 }], axes: [-1, 0] };
      navigator.getGamepads = () => [pad as unknown as Gamepad];
    });
    expect(await polls(input, "jump", 1)).toEqual([""]);
    expect(await input.evaluate((input) => input.value("left"))).toBe(0);
  });

  test("a misspelt control or action is named", async () => {
    const [page, input] = await start(house);
    const bind = page.evaluate(() => new stage.Input(stage.renderer, { go: ["w"] }));
    await expect(bind).rejects.toThrow(/bindings.go must name controls such as "KeyA".*not "w"/);
    await expect(polls(input, "jmup" as Action, 1)).rejects.toThrow('not "jmup"');
  });

  // A headless tab is never hidden, so the frames and that one event are made up.
  test("a loop shows each press to one step, and does not catch up after a hidden tab", async () => {
    const [page, input] = await start(house);
    await page.keyboard.press("Space");
    const counts = await input.evaluate((input) => {
      let next: FrameRequestCallback | undefined;
      window.requestAnimationFrame = (callback) => ((next = callback), 0);
      let [steps, presses] = [0, 0];
      const step = () => ([steps, presses] = [steps + 1, presses + Number(input.pressed("jump"))]);
      const loop = stage.startLoop({ input, step });
      const frame = (time: number) => (next?.(time), [steps, presses]);

      const shown = [frame(0), frame(7), frame(50)];
      document.dispatchEvent(new Event("visibilitychange"));
      const back = [frame(60_000), frame(60_050)];
      loop.stop();
      return [...shown, ...back, frame(60_100)].join(" ");
    });
    expect(counts).toBe("0,0 0,0 3,1 3,1 6,1 6,1");
  });
});

// Real touches with several fingers, which Playwright has no call for.
import type { Page } from "playwright-core";
import { deliver } from "./delivery.js";

type Point = [x: number, y: number];

export interface Fingers {
  /** Takes where each finger now is: either more of them, or some moved, or none to lift them all. */
  (...points: Point[]): Promise<void>;
  /** Takes them all away, as the system does for a gesture of its own. */
  cancel(): Promise<void>;
}

const pointerEvents = {
  touchStart: "pointerdown",
  touchMove: "pointermove",
  touchEnd: "pointerup",
  touchCancel: "pointercancel",
} as const;

/** Each call returns when the page has heard from every finger that changed. */
export async function fingers(page: Page): Promise<Fingers> {
  const browser = await page.context().newCDPSession(page);
  let down: Point[] = [];

  function send(type: keyof typeof pointerEvents, points: Point[]): Promise<void> {
    const changed = points.filter((point, id) => String(point) !== String(down[id])).length;
    const count = points.length === 0 ? down.length : changed;
    down = points;
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    const dispatch = () => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    return deliver(page, pointerEvents[type], dispatch, count);
  }

  function touch(...points: Point[]): Promise<void> {
    if (points.length === 0) return send("touchEnd", points);
    return send(points.length > down.length ? "touchStart" : "touchMove", points);
  }

  return Object.assign(touch, { cancel: () => send("touchCancel", []) });
}

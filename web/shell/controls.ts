// Passing keys, pointers and gamepads to a cabinet.
import { isForThePage, isShortcut, pointerButtons } from "../src/draw/input/events.js";
import { buttons, connected } from "../src/draw/input/gamepad.js";
import type { Vec2 } from "../src/index.js";
import type { Cabinet } from "./cabinet.js";
import type { Pointing } from "./calls.js";

/** By `PointerEvent.button`. */
const buttonNames = ["primary", "middle", "secondary"] as const;
/** How far one notch turns a wheel, by `WheelEvent.deltaMode`: in pixels, lines and pages. */
const notches = [100, 3, 1];

export interface ControlOptions {
  /** Whether to take a trackpad's pinch, and Control with the wheel, from the browser's own zoom. */
  pinch?: boolean;
}

export class Controls {
  readonly #canvas: HTMLCanvasElement;
  #cabinet: Cabinet | undefined;
  /** The keys that are down and that the cabinet wanted. */
  readonly #keys = new Set<string>();
  #gamepadButtons = new Set<string>();
  #focused = true;
  /** A control of the page that has the focus only because it was clicked. */
  #clicked: Element | null = null;

  constructor(canvas: HTMLCanvasElement, { pinch = false }: ControlOptions = {}) {
    this.#canvas = canvas;
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => this.#keyUp(event));
    addEventListener("blur", () => this.#leave());
    addEventListener("focus", () => (this.#focused = true));
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#leave();
      else this.#focused = document.hasFocus();
    });

    // The page's controls hand the keys back when they have been used.
    addEventListener("pointerdown", (event) => (this.#clicked = around(event, "a, select")));
    addEventListener("click", (event) => around(event, "button, summary") && this.#takeKeys());
    addEventListener("change", () => this.#takeKeys());

    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
      canvas.addEventListener(type, (event) => this.#point(event));
    }
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("wheel", (event) => this.#wheel(event, pinch), { passive: false });
    // Safari zooms and magnifies on a second tap, whatever `touch-action` says.
    canvas.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  }

  /** Sends all that follows, and the keys, to this cabinet. The last one lets go of what it held. */
  connect(cabinet: Cabinet): void {
    this.#cabinet?.loseFocus();
    this.#keys.clear();
    this.#cabinet = cabinet;
    this.#takeKeys();
  }

  /** Gamepads send no events, so call this once a frame. Returns whether a button went down. */
  pollGamepads(): boolean {
    if (!this.#focused) return false;
    const pads = connected();
    const isHeld = (_: string, index: number) => pads.some((pad) => pad.buttons[index]?.pressed);
    const held = new Set(buttons.filter(isHeld).map((name) => `Gamepad${name}`));
    const pressed = [...held].filter((name) => !this.#gamepadButtons.has(name));
    for (const name of pressed) this.#cabinet?.press(name);
    for (const name of this.#gamepadButtons) if (!held.has(name)) this.#cabinet?.release(name);
    this.#gamepadButtons = held;

    const sticks = pads.map(({ axes: [x = 0, y = 0] }): Vec2 => [x, -y]);
    const [furthest] = sticks.sort((a, b) => Math.hypot(...b) - Math.hypot(...a));
    this.#cabinet?.tilt(furthest ?? [0, 0]);
    return pressed.length > 0;
  }

  #takeKeys(): void {
    this.#canvas.focus({ preventScroll: true });
  }

  #keyDown(event: KeyboardEvent): void {
    if (isShortcut(event)) return;
    if (event.key === "Tab") this.#clicked = null;
    // A list that closes with no new choice sends no event, so it loses the keys only here.
    if (event.target === this.#clicked) {
      event.preventDefault();
      this.#takeKeys();
    } else if (isForThePage(event)) return;

    if (!event.repeat && this.#cabinet?.press(event.code)) this.#keys.add(event.code);
    if (this.#keys.has(event.code)) event.preventDefault();
  }

  #keyUp({ code, key }: KeyboardEvent): void {
    // macOS reports no release of a key that comes up while Command is down.
    for (const released of key === "Meta" ? [...this.#keys, code] : [code]) {
      this.#keys.delete(released);
      this.#cabinet?.release(released);
    }
  }

  #point(event: PointerEvent): void {
    if (event.type === "pointerdown") {
      // With the pointer captured, a drag is followed off the canvas and out of the window.
      if (event.isTrusted) this.#canvas.setPointerCapture(event.pointerId);
      this.#takeKeys();
    }
    const { x, y } = this.#canvas.getBoundingClientRect();
    this.#cabinet?.point({
      type: typeOf(event),
      position: [event.clientX - x, event.clientY - y],
      button: buttonNames[event.button] ?? "primary",
      finger: event.pointerType === "mouse" ? null : BigInt(event.pointerId),
    });
  }

  #wheel(event: WheelEvent, pinch: boolean): void {
    if (event.ctrlKey && !pinch) return;
    event.preventDefault();
    const turn = -event.deltaY / (notches[event.deltaMode] ?? 1);
    // A pinch comes as a wheel that turns a tenth as far.
    this.#cabinet?.scroll(event.ctrlKey ? Math.max(-1, Math.min(1, 10 * turn)) : turn);
  }

  #leave(): void {
    this.#focused = false;
    this.#keys.clear();
    this.#cabinet?.loseFocus();
  }
}

/** The element of a kind in which an event happened. */
function around({ target }: Event, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}

function typeOf({ type, button, buttons }: PointerEvent): Pointing["type"] {
  if (type === "pointercancel") return "cancel";
  const changed = pointerButtons[button];
  if (!changed) return "move";
  // While one button is down, the others change in events that are called moves.
  return type === "pointerdown" || buttons & changed.bit ? "down" : "up";
}

// Keys, pointers and gamepads, as the actions of a game.
import type { Vec2 } from "../../index.js";
import { mistyped, refuse } from "../refusal.js";
import type { Renderer } from "../renderer.js";
import { isForThePage, isShortcut, pointerButtons } from "./events.js";
import { gamepadControls, readGamepads } from "./gamepad.js";
import { type Finger, Timeline } from "./timeline.js";

/** How far a trigger or a stick must be pushed to count as down. */
const pressThreshold = 0.5;

/** What a new input is like. */
export interface InputOptions {
  /** The index of the one gamepad to follow, for games with several players. All if not given. */
  gamepad?: number;
}

/**
 * What the player is doing, as of the latest `poll`. However short a tap is, one poll sees it down
 * and a later one sees it released. Everything is released when the window loses focus.
 */
export class Input<Action extends string = string> {
  readonly #renderer: Renderer;
  readonly #bindings: Map<string, readonly string[]>;
  readonly #bound: Set<string>;
  readonly #gamepad: number | undefined;
  readonly #timeline = new Timeline();
  readonly #listening = new AbortController();
  #focused = true;
  #analog = new Map<string, number>();
  #down = new Set<string | undefined>();
  #wasDown = this.#down;

  /**
   * `bindings` gives the controls of each action: values of `KeyboardEvent.code`, "Pointer",
   * "PointerMiddle", "PointerRight", and names such as "GamepadA" and "GamepadLeftStickUp".
   */
  constructor(
    renderer: Renderer,
    bindings: Readonly<Record<Action, readonly string[]>>,
    options: InputOptions = {},
  ) {
    this.#renderer = renderer;
    this.#bindings = new Map(Object.entries<readonly string[]>(bindings));
    for (const [action, controls] of this.#bindings) checkControls(action, controls);
    this.#bound = new Set([...this.#bindings.values()].flat());
    this.#gamepad = options.gamepad;
    this.#listen(renderer.canvas);
  }

  /** The point of the view under the latest mouse, finger or pen, if there has been one. */
  get pointer(): Vec2 | undefined {
    return this.#timeline.pointer;
  }

  /** Whether the pointer moved, went down or came up in the latest poll. */
  get pointerActive(): boolean {
    return this.#timeline.pointerActive;
  }

  /** Every finger or pen that is down, and the mouse while its main button is. */
  get fingers(): Finger[] {
    const held = this.#timeline.held.filter(({ control }) => control === "Pointer");
    return held.flatMap(({ pointer }) => pointer ?? []);
  }

  /** Whether any of an action's controls is down. */
  down(action: Action): boolean {
    return this.#any(action, this.#down);
  }

  /** Whether one of an action's controls went down in the latest poll. A held key does not repeat. */
  pressed(action: Action): boolean {
    return this.#any(action, this.#timeline.pressed);
  }

  /** Whether the action stopped being down in the latest poll. */
  released(action: Action): boolean {
    return this.#any(action, this.#wasDown) && !this.down(action);
  }

  /** How far an action is pushed, from 0 to 1. Only sticks and triggers give values in between. */
  value(action: Action): number {
    const valueOf = (control: string) => this.#analog.get(control) ?? +this.#down.has(control);
    return Math.max(0, ...this.#controls(action).map(valueOf));
  }

  /** Takes in what has happened. Call it once before each step, unless `startLoop` does. */
  poll(): void {
    if (this.#focused) this.#analog = readGamepads(this.#gamepad);
    for (const [control, value] of this.#analog) {
      if (this.#bound.has(control)) this.#timeline.push({ control, down: value > pressThreshold });
    }
    this.#timeline.poll();
    this.#wasDown = this.#down;
    this.#down = new Set(this.#timeline.held.map(({ control }) => control));
  }

  /** Stops listening, and releases everything. */
  dispose(): void {
    this.#listening.abort();
    this.#blur();
  }

  #controls(action: string): readonly string[] {
    const controls = this.#bindings.get(action);
    if (controls) return controls;
    const known = [...this.#bindings.keys()].join(", ");
    refuse("out_of_range", "action", `be one of those bound (${known}), not "${action}"`);
  }

  #any(action: string, controls: ReadonlySet<string | undefined>): boolean {
    return this.#controls(action).some((control) => controls.has(control));
  }

  #listen(canvas: HTMLCanvasElement): void {
    const options = { signal: this.#listening.signal };
    const first = { ...options, capture: true }; // No other listener can swallow a release.
    addEventListener("keydown", (event) => this.#keyDown(event), options);
    addEventListener("keyup", (event) => this.#keyUp(event), first);
    addEventListener("blur", () => this.#blur(), options);
    addEventListener("focus", () => (this.#focused = true), options);
    document.addEventListener(
      "visibilitychange",
      () => this.#timeline.release(() => true),
      options,
    );

    canvas.style.touchAction = "none"; // Or the browser takes a drag for scrolling.
    canvas.addEventListener("pointerdown", (event) => this.#pointer(event), options);
    addEventListener("pointermove", (event) => this.#pointerAnywhere(event), first);
    addEventListener("pointerup", (event) => this.#pointerAnywhere(event), first);
    addEventListener("pointercancel", (event) => this.#cancel(event), first);
    canvas.addEventListener("contextmenu", (event) => this.#contextMenu(event), options);
  }

  #keyDown(event: KeyboardEvent): void {
    if (!this.#bound.has(event.code) || isForThePage(event)) return;
    // A bound key must not scroll the page, but the browser keeps its shortcuts.
    if (!isShortcut(event)) event.preventDefault();
    this.#timeline.push({ control: event.code, down: true });
  }

  #keyUp(event: KeyboardEvent): void {
    this.#timeline.push({ control: event.code, down: false });
    // macOS reports no release of a key that comes up while Command is down.
    if (event.key === "Meta") this.#timeline.release(({ pointer }) => !pointer);
  }

  /** A drag that began on the canvas is followed off it. */
  #pointerAnywhere(event: PointerEvent): void {
    const onCanvas = event.composedPath().includes(this.#renderer.canvas);
    if (onCanvas || this.#timeline.isDragging(event.pointerId)) this.#pointer(event);
  }

  #pointer(event: PointerEvent): void {
    const starts = event.type === "pointerdown";
    // With the pointer captured, its release arrives even from over another frame.
    if (starts && event.isTrusted) this.#renderer.canvas.setPointerCapture(event.pointerId);
    // While one button is down, the others change in events that are called moves.
    const button = pointerButtons[event.button];
    this.#timeline.push({
      control: button?.control,
      down: starts || (event.buttons & (button?.bit ?? 0)) !== 0,
      pointer: { id: event.pointerId, position: this.#renderer.pointUnder(event) },
    });
  }

  #cancel({ pointerId }: PointerEvent): void {
    this.#timeline.release(({ pointer }) => pointer?.id === pointerId);
  }

  #contextMenu(event: MouseEvent): void {
    const longPress = event instanceof PointerEvent && event.pointerType === "touch";
    if (longPress || this.#bound.has("PointerRight")) event.preventDefault();
    else this.#timeline.release(() => true); // An open menu swallows releases.
  }

  #blur(): void {
    this.#focused = false;
    this.#analog.clear();
    this.#timeline.release(() => true);
  }
}

function checkControls(action: string, controls: readonly string[]): void {
  const field = `bindings.${action}`;
  if (!Array.isArray(controls)) mistyped(field, "an array of controls");
  for (const control of controls as readonly string[]) {
    const known = /^(Pointer|Gamepad)/.test(control)
      ? gamepadControls.includes(control) ||
        pointerButtons.some((button) => button.control === control)
      : /^[A-Z]\w+$/.test(control);
    if (known) continue;
    const examples = '"KeyA", "ArrowLeft", "Pointer" or "GamepadA"';
    refuse("out_of_range", field, `name controls such as ${examples}, not "${control}"`);
  }
}

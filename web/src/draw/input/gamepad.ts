// Gamepads, by the names of the standard layout.

/** In the order of `Gamepad.buttons`. */
// prettier-ignore
export const buttons = [
  "A", "B", "X", "Y", "LeftBumper", "RightBumper", "LeftTrigger", "RightTrigger", "Back", "Start",
  "LeftStick", "RightStick", "Up", "Down", "Left", "Right",
];
const sticks = ["LeftStick", "RightStick"];
const directions = ["Left", "Right", "Up", "Down"];

/** A stick at rest reads up to about this far from its centre. */
const deadZone = 0.2;

/** Every control's name: the buttons, then each stick's four directions. */
export const gamepadControls = [
  ...buttons,
  ...sticks.flatMap((stick) => directions.map((direction) => stick + direction)),
].map((name) => `Gamepad${name}`);

/** How far each control is pushed, from 0 to 1, on one gamepad or the furthest on any. */
export function readGamepads(only: number | undefined): Map<string, number> {
  const pads = connected()
    .filter((pad) => only === undefined || pad.index === only)
    .map(valuesOf);
  const furthest = (index: number) => Math.max(0, ...pads.map((values) => values[index] ?? 0));
  return new Map(gamepadControls.map((name, index) => [name, furthest(index)]));
}

/**
 * The gamepads whose layout the browser knows. On any other, a number may mean any button, and an
 * axis may be a trigger that rests at one end.
 */
export function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === "standard");
  } catch {
    return []; // A page can be denied gamepads, as in a frame or on plain HTTP.
  }
}

function valuesOf(pad: Gamepad): number[] {
  return [
    ...buttons.map((_, index) => pad.buttons[index]?.value ?? 0),
    ...sticks.flatMap((_, index) => tilt(pad.axes[2 * index], pad.axes[2 * index + 1])),
  ];
}

/** A stick's four directions. The dead zone is round, so that it bends no diagonal. */
function tilt(x = 0, y = 0): number[] {
  const length = Math.hypot(x, y);
  const gain = length > deadZone ? Math.min(1, (length - deadZone) / (1 - deadZone)) / length : 0;
  return [-x * gain, x * gain, -y * gain, y * gain];
}

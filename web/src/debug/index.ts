// "cairn2d/debug": a picture of any world, for seeing what the physics sees.
import type { Bounds, Given, Vec2 } from "../math.js";
import { WorldView } from "../world-view.js";
import { Camera, checkView, viewOf } from "./camera.js";
import { figuresOf } from "./figures.js";
import { type Context, paint } from "./paint.js";

/** How a world is shown. */
export interface DebugOptions {
  /**
   * The part of the world to show, as large as fits without stretching. By default that is its
   * bounds, or with none all that is in it.
   */
  view?: Given<Bounds> | null;
  /** A CSS colour. With `null`, the world is drawn over what the canvas already shows. */
  background?: string | null;
}

/** How a world lies on the canvas that it was drawn on. */
export interface DebugPicture {
  /** What the whole canvas shows. Give it as the next `view`, and the picture holds still. */
  view: Bounds;
  /** The point of the world that lies under a pointer event of the canvas. */
  pointUnder(event: { offsetX: number; offsetY: number }): Vec2;
}

/**
 * Draws all that is in a world, the right way up for its `yDown`. It fills the canvas at the size
 * that it has, and leaves the context's settings as they were.
 */
export function drawWorld(
  world: WorldView,
  target: HTMLCanvasElement | OffscreenCanvas | Context,
  options: DebugOptions = {},
): DebugPicture {
  if (!(world instanceof WorldView)) throw new TypeError("world must be a World");
  const context = contextOf(target);
  const { view, background = "#171a2b", ...others } = options;
  for (const key of Object.keys(others)) {
    throw new TypeError(`options has no "${key}"; its keys are view, background`);
  }

  const figures = figuresOf(world);
  const shown = view ? checkView(view) : viewOf(world.bounds, figures);
  const camera = new Camera(shown, context.canvas, world.yDown);
  paint(context, camera, figures, background);
  return {
    view: camera.visible,
    pointUnder: ({ offsetX, offsetY }) => camera.fromCssPixels([offsetX, offsetY]),
  };
}

/** It asks what a thing can do, and not its class, which differs in a worker or another frame. */
function contextOf(target: unknown): Context {
  const given = Object(target) as Partial<Context & OffscreenCanvas>;
  if (given.fillRect) return given as Context;
  if (!given.getContext) throw new TypeError("target must be a canvas, or the 2D context of one");
  const context = given.getContext("2d");
  if (context) return context;
  throw new TypeError("target is a canvas for WebGL or WebGPU; lay another canvas over it");
}

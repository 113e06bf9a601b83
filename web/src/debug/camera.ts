// Choosing what to show, and where that lies on the canvas.
import { CairnError } from "../errors.js";
import type { Bounds, Given, Point, Vec2 } from "../math.js";
import type { Figure } from "./figures.js";
import { extentOf, mix, plus } from "./geometry.js";

/** The room around a view that is not given, as a share of its longer side. */
const margin = 0.04;

/** A view of the bounds, or with none of all the figures. */
export function viewOf(bounds: Bounds | null, figures: readonly Figure[]): Bounds {
  const extents = bounds
    ? [bounds]
    : figures.map((figure) => extentOf(figure.points, "radius" in figure ? figure.radius : 0));
  const corners = extents.flatMap(({ min, max }) => [min, max]);
  const { min, max } = extentOf(corners.length > 0 ? corners : [[0, 0]]);
  const longer = Math.max(...plus(max, min, -1));
  return extentOf([min, max], longer > 0 ? margin * longer : 1);
}

/** A caller's view, once it is sure to have an area. */
export function checkView(view: Given<Bounds>): Bounds {
  const [min, max] = [checkPoint(view.min, "view.min"), checkPoint(view.max, "view.max")];
  if (min[0] < max[0] && min[1] < max[1]) return { min, max };
  throw new CairnError("inverted_bounds", "view", "view.min must be below view.max in x and in y");
}

function checkPoint(point: Point | undefined, field: string): Vec2 {
  const { 0: first, 1: second, x = first, y = second } = Object(point) as Record<string, unknown>;
  if (typeof x !== "number" || typeof y !== "number") {
    throw new TypeError(`${field} must be [x, y] or {x, y}`);
  }
  if (Number.isFinite(x + y)) return [x, y];
  throw new CairnError("not_finite", field, `${field} must be finite`);
}

/** A view in the middle of a canvas, as large as fits. */
export class Camera {
  /** The canvas's pixels for each unit of the world. */
  readonly scale: number;
  /** The canvas's pixels for each CSS pixel, across and down. */
  readonly density: Vec2;
  readonly #size: Vec2;
  readonly #center: Vec2;
  readonly #down: number;

  constructor({ min, max }: Bounds, canvas: HTMLCanvasElement | OffscreenCanvas, yDown: boolean) {
    // A canvas with no pixels shows nothing, but its view must still be one that can be given back.
    const [width, height] = [canvas.width || 1, canvas.height || 1];
    const onPage = "clientWidth" in canvas && canvas.clientWidth > 0 && canvas.clientHeight > 0;
    this.density = onPage ? [width / canvas.clientWidth, height / canvas.clientHeight] : [1, 1];
    this.scale = Math.min(width / (max[0] - min[0]), height / (max[1] - min[1]));
    this.#size = [width, height];
    this.#center = mix(min, max, 0.5);
    this.#down = yDown ? 1 : -1;
  }

  /** What the whole canvas shows. */
  get visible(): Bounds {
    const corner = (sign: number) => plus(this.#center, this.#size, sign / 2 / this.scale);
    return { min: corner(-1), max: corner(1) };
  }

  toPixels(point: Vec2): Vec2 {
    const [x, y] = plus(point, this.#center, -1);
    return plus([x * this.scale, y * this.scale * this.#down], this.#size, 0.5);
  }

  /** The angle on the canvas of a direction in the world. */
  toHeading([x, y]: Vec2): number {
    return Math.atan2(y * this.#down, x);
  }

  fromCssPixels([left, top]: Vec2): Vec2 {
    const [x, y] = plus([left * this.density[0], top * this.density[1]], this.#size, -0.5);
    return plus(this.#center, [x, y * this.#down], 1 / this.scale);
  }
}

// Putting figures on a canvas. Points go to pixels here and not by the context's transform, whose
// 32-bit floats are too coarse far from the origin.
import type { Vec2 } from "../math.js";
import type { Camera } from "./camera.js";
import type { Figure } from "./figures.js";
import { cornersOf, extentOf, mix, plus, turned } from "./geometry.js";
import { traceArea, traceLine } from "./outline.js";

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** In CSS pixels: the width of a line, and the radius of a joint's mark. */
const [lineWidth, markSize] = [1.5, 3.5];
/** Shapes are seen through, so that overlap shows. */
const fillOpacity = 0.3;
const coilTurns = 8;

export function paint(
  context: Context,
  camera: Camera,
  figures: readonly Figure[],
  background: string | null,
): void {
  const { width, height } = context.canvas;
  const pixel = Math.max(1, camera.density[0]);
  context.save();
  context.resetTransform();
  context.globalAlpha = 1;
  context.globalCompositeOperation = "source-over";
  if (background !== null) {
    context.clearRect(0, 0, width, height);
    context.fillStyle = background;
    context.fillRect(0, 0, width, height);
  }

  context.lineWidth = lineWidth * pixel;
  context.lineJoin = "round";
  for (const figure of figures) {
    context.beginPath();
    trace(context, figure, camera, markSize * pixel);
    context.fillStyle = context.strokeStyle = figure.color;
    if (hasInside(figure)) {
      context.globalAlpha = fillOpacity;
      context.fill();
      context.globalAlpha = 1;
    }
    context.setLineDash(figure.dashed ? [4 * pixel, 3 * pixel] : []);
    context.stroke();
  }
  context.beginPath();
  context.restore();
}

function hasInside(figure: Figure): boolean {
  return figure.form === "solid" || ("radius" in figure && figure.radius > 0);
}

function trace(path: CanvasPath, figure: Figure, camera: Camera, mark: number): void {
  const points = figure.points.map((point) => camera.toPixels(point));
  const [at = [0, 0], to = at] = points;
  const heading = "direction" in figure ? camera.toHeading(figure.direction) : 0;
  /** A point of a mark, whose x runs along the figure's direction. */
  const near = (x: number, y: number) => plus(at, turned([x, y], heading), mark);
  switch (figure.form) {
    case "line":
    case "loop":
    case "solid":
      traceArea(path, { form: figure.form, points, radius: figure.radius * camera.scale });
      break;
    case "dot":
      path.arc(...at, mark / 6, 0, 2 * Math.PI);
      break;
    case "ring":
      path.arc(...at, mark, 0, 2 * Math.PI);
      break;
    case "square":
      traceArea(path, { form: "loop", points: cornersOf(extentOf([at], mark)), radius: 0 });
      break;
    case "axis":
      traceLine(path, [near(-4, 0), near(4, 0)]);
      break;
    case "arrow":
      traceLine(path, [at, near(3, 0), near(2, -0.8), near(3, 0), near(2, 0.8)]);
      break;
    case "coil":
      traceLine(path, coil(at, to, mark));
      break;
  }
}

function coil(from: Vec2, to: Vec2, width: number): Vec2[] {
  const across = turned([0, width], Math.atan2(to[1] - from[1], to[0] - from[0]));
  const bends = Array.from({ length: 2 * coilTurns }, (_, index) =>
    plus(mix(from, to, (index + 0.5) / (2 * coilTurns)), across, index % 2 ? 1 : -1),
  );
  return [from, ...bends, to];
}

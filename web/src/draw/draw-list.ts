// Fills the same bytes as `cairn::kit::DrawList`.
import { pointsAlong } from "../arc-points.js";
import type { Bounds, Given, Point, Shape, Vec2 } from "../index.js";
import { alphaOf, byKind, type Color, pack } from "./color.js";
import { checkImage } from "./image.js";
import {
  aligns,
  blankItem,
  Figure,
  type Frame,
  type Item,
  lineSpacing,
  type ParticleLayer,
} from "./layout.js";
import type { Particles } from "./particles.js";
import { Recording } from "./recording.js";
import { checkBounds, checkVector, isFloat, mistyped, refuse } from "./refusal.js";
import type * as Shapes from "./shapes.js";
import { flipBounds, flipPoint } from "./viewport.js";

/**
 * A picture under construction. Later items cover earlier ones. Whichever way y points, a positive
 * angle turns +x towards +y, and text and sprites are upright until they are turned.
 *
 * A call that is refused adds nothing. It throws a `CairnError` for a number that is not finite or
 * a negative size, and a `TypeError` for an unknown colour or a value of the wrong type.
 */
export class DrawList {
  readonly #recording = new Recording();
  readonly #images = new Map<ImageBitmap, number>();
  #layers: ParticleLayer[] = [];
  #view: Bounds = { min: [0, 0], max: [1, 1] };
  #background = 0;
  #yDown = false;
  // The transform, and then the flip of a view whose y is down.
  #offset: Vec2 = [0, 0];
  #scale = 1;
  #ySign = 1;

  /**
   * Empties the list for a new picture, and resets the transform. `view` is shown as large as fits
   * without stretching. Without a background, the page shows through.
   */
  begin(view: Given<Bounds>, background?: Color, { yDown = false }: Shapes.ViewOptions = {}): void {
    if (typeof yDown !== "boolean") mistyped("yDown", "true or false");
    [this.#view, this.#background] = [checkBounds(view, "view"), pack(background, "background")];
    this.#yDown = yDown;
    this.#recording.clear();
    this.#images.clear();
    this.#layers = [];
    this.setTransform();
  }

  /** Applies to everything that is added from now on, in place of the last transform. */
  setTransform({ offset = [0, 0], scale = 1, flipY = false }: Given<Shapes.Transform> = {}): void {
    const [x, y] = checkVector(offset, "transform.offset");
    if (!isFloat(scale)) refuse("not_finite", "transform.scale", "be finite");
    if (scale <= 0) refuse("not_positive", "transform.scale", "be more than 0");
    if (typeof flipY !== "boolean") mistyped("transform.flipY", "true or false");
    this.#offset = this.#yDown ? flipPoint([x, y]) : [x, y];
    this.#scale = scale;
    this.#ySign = flipY === this.#yDown ? 1 : -1;
  }

  /** Adds a circle. */
  circle({ position, radius, angle = 0 }: Given<Shapes.CircleShape>, paint: Shapes.Paint): void {
    const [x, y] = checkVector(position, "circle.position");
    this.#addCircle(this.#painted(Figure.circle, paint), x, y, radius, angle);
  }

  /**
   * Adds all of a world's circles, or those in some arrays. Given several paints, each takes the
   * one at its kind, modulo their number.
   */
  circles(
    circles: Shapes.CircleSource | Shapes.CircleArrays,
    paints: Shapes.Paint | readonly Shapes.Paint[],
  ): void {
    const { positions, radii, angles, kinds } = arraysOf(circles);
    const items = [paints].flat().map((paint) => this.#painted(Figure.circle, paint));
    if (items.length === 0) refuse("out_of_range", "paints", "not be empty");

    this.#recording.atomically(() => {
      for (let i = 0; i < radii.length; i++) {
        const x = positions[2 * i] ?? NaN;
        const y = positions[2 * i + 1] ?? NaN;
        this.#addCircle(byKind(items, kinds?.[i] ?? 0), x, y, radii[i] ?? NaN, angles?.[i] ?? 0);
      }
    });
  }

  /** Adds a capsule or a line. */
  capsule({ from, to, radius = 0 }: Given<Shapes.CapsuleShape>, paint: Shapes.Paint): void {
    const [x0, y0] = checkVector(from, "capsule.from");
    const [x1, y1] = checkVector(to, "capsule.to");
    const item = this.#painted(Figure.capsule, paint);
    const halfLength = Math.hypot(x1 - x0, y1 - y0) / 2;
    this.#place(item, (x0 + x1) / 2, (y0 + y1) / 2, halfLength + radius, radius);
    item.angle = this.#turned(Math.atan2(y1 - y0, x1 - x0));
    item.cornerRadius = item.halfHeight;
    this.#recording.add(item);
  }

  /** Adds a box. */
  box(
    { min, max, cornerRadius = 0, angle = 0 }: Given<Shapes.BoxShape>,
    paint: Shapes.Paint,
  ): void {
    const item = this.#painted(Figure.box, paint);
    this.#cover(item, checkVector(min, "box.min"), checkVector(max, "box.max"));
    item.angle = this.#turned(angle);
    item.cornerRadius = Math.min(cornerRadius * this.#scale, item.halfWidth, item.halfHeight);
    this.#recording.add(item);
  }

  /**
   * Adds a polygon of three corners or more, in either order. It need not be convex. A radius grows
   * it by that much on all sides, which rounds its corners.
   */
  polygon(corners: readonly Point[], paint: Shapes.Paint, radius = 0): void {
    if (!(corners.length >= 3)) refuse("out_of_range", "polygon.corners", "number three or more");
    const points = corners.map((corner) => checkVector(corner, "polygon.corners"));
    const { min, max } = extentOf(points);
    if (!isFloat(radius)) refuse("not_finite", "polygon.radius", "be finite");
    if (radius < 0) refuse("out_of_range", "polygon.radius", "not be negative");
    const item = this.#painted(Figure.polygon, paint);
    this.#cover(item, [min[0] - radius, min[1] - radius], [max[0] + radius, max[1] + radius]);
    item.cornerRadius = radius * this.#scale;
    const [dx, dy] = this.#offset;
    const placed = points.flatMap(([x, y]) => [
      x * this.#scale + dx,
      y * this.#ySign * this.#scale + dy,
    ]);
    this.#recording.addWithPoints(item, placed);
  }

  /** Adds one of the engine's shapes as one item, or a chain or an arc as a capsule for each segment. */
  shape(shape: Given<Shape>, paint: Shapes.Paint, placement: Given<Shapes.Placement> = {}): void {
    const { position = [0, 0], angle = 0 } = placement;
    const place = placer(position, angle);
    const radius = ("radius" in shape ? shape.radius : undefined) ?? 0;
    switch (shape.type) {
      case "box": {
        const [x0, y0] = checkVector(shape.min, "box.min");
        const [x1, y1] = checkVector(shape.max, "box.max");
        const [x, y] = place([(x0 + x1) / 2, (y0 + y1) / 2]);
        const [dx, dy] = [(x1 - x0) / 2 + radius, (y1 - y0) / 2 + radius];
        const [min, max] = [[x - dx, y - dy] as const, [x + dx, y + dy] as const];
        this.box({ min, max, cornerRadius: radius, angle }, paint);
        break;
      }
      case "segment":
        this.capsule({ from: place(shape.from), to: place(shape.to), radius }, paint);
        break;
      case "disc":
        this.circle({ position: place(shape.center), radius, angle }, paint);
        break;
      case "polygon":
        this.polygon(shape.points.map(place), paint, radius);
        break;
      case "chain":
        this.#addChain(shape.points.map(place), shape.loop ?? false, radius, paint);
        break;
      case "arc": {
        const points = pointsAlong({ ...shape, center: checkVector(shape.center, "arc.center") });
        this.#addChain(points.map(place), false, (shape.thickness ?? 0) / 2, paint);
        break;
      }
      default:
        mistyped("shape.type", '"box", "segment", "disc", "polygon", "chain" or "arc"');
    }
  }

  /** Adds each part of a body where it is, in their order. */
  body(body: Given<Shapes.BodyShape>, paint: Shapes.Paint): void {
    this.#recording.atomically(() => {
      for (const { shape } of body.parts) this.shape(shape, paint, body);
    });
  }

  /** Adds a sprite. */
  sprite(sprite: Given<Shapes.Sprite>): void {
    const { image, frame, angle = 0, tint = "#fff", pixelated = false } = sprite;
    const [x, y] = checkVector(sprite.position, "sprite.position");
    const [width, height] = checkVector(sprite.size, "sprite.size");
    if (!this.#images.has(image)) checkImage(image);

    const item = blankItem(Figure.sprite);
    this.#place(item, x, y, width / 2, height / 2);
    item.angle = this.#turned(angle);
    item.pixelated = Number(pixelated);
    item.fill = pack(tint, "sprite.tint", sprite.opacity);
    item.image = this.#images.get(image) ?? this.#images.size;
    if (frame) this.#recording.addWithPoints(item, coordinatesOf(frame));
    else this.#recording.add(item);
    this.#images.set(image, item.image);
  }

  /** Adds text. */
  text(text: Given<Shapes.Text>): void {
    const { size, angle = 0, align = "center", bold = false, color = "#fff" } = text;
    const [x, y] = checkVector(text.position, "text.position");
    if (!aligns.includes(align)) refuse("out_of_range", "text.align", `be ${aligns.join(" or ")}`);
    if (!isFloat(size)) refuse("not_finite", "text.size", "be finite");
    if (!isFloat(angle)) refuse("not_finite", "text.angle", "be finite");

    const item = blankItem(Figure.text);
    item.angle = this.#turned(angle);
    item.align = aligns.indexOf(align);
    item.bold = Number(bold);
    item.fill = pack(color, "text.color", text.opacity);
    for (const [row, line] of String(text.text).split("\n").entries()) {
      const drop = row * lineSpacing * size * this.#ySign;
      this.#place(item, x + drop * Math.sin(angle), y - drop * Math.cos(angle), 0, size / 2);
      if (line !== "") this.#recording.addWithText(item, line);
    }
  }

  /**
   * Adds a batch of particles, as it will be when the list is drawn. Given several colours, each
   * particle takes the one at its kind, modulo their number.
   */
  particles(particles: Particles, colors: Color | readonly Color[]): void {
    const packed = [colors].flat().map((color) => pack(color, "colors"));
    if (packed.length === 0) refuse("out_of_range", "colors", "not be empty");
    const transform = {
      offset: this.#offset,
      scale: [this.#scale, this.#ySign * this.#scale] as const,
    };
    this.#layers.push({ after: this.#recording.itemCount, particles, colors: packed, transform });
  }

  /** The picture, for a renderer of your own. It is valid until the list changes. */
  frame(): Frame {
    return {
      view: this.#yDown ? flipBounds(this.#view) : this.#view,
      yDown: this.#yDown,
      background: this.#background,
      ...this.#recording.views(),
      images: [...this.#images.keys()],
      layers: this.#layers,
    };
  }

  #painted(figure: number, { fill, outline, outlineWidth = 1, mark, opacity }: Shapes.Paint): Item {
    const item = blankItem(figure);
    item.fill = pack(fill, "paint.fill", opacity);
    item.outline = pack(outline, "paint.outline", opacity);
    if (alphaOf(item.outline) > 0) item.outlineWidth = outlineWidth * this.#scale;
    if (figure === Figure.circle) item.mark = pack(mark, "paint.mark", opacity);
    return item;
  }

  #place(item: Item, x: number, y: number, halfWidth: number, halfHeight: number): void {
    item.x = x * this.#scale + this.#offset[0];
    item.y = y * this.#ySign * this.#scale + this.#offset[1];
    item.halfWidth = halfWidth * this.#scale;
    item.halfHeight = halfHeight * this.#scale;
  }

  #turned(angle: number): number {
    // What is no number is left as it is, to be refused.
    return this.#ySign < 0 && isFloat(angle) ? 0 - angle : angle;
  }

  #cover(item: Item, [x0, y0]: Vec2, [x1, y1]: Vec2): void {
    this.#place(item, (x0 + x1) / 2, (y0 + y1) / 2, (x1 - x0) / 2, (y1 - y0) / 2);
  }

  #addChain(points: readonly Vec2[], loop: boolean, radius: number, paint: Shapes.Paint): void {
    this.#recording.atomically(() => {
      points.forEach((from, index) => {
        const to = points[loop ? (index + 1) % points.length : index + 1];
        if (to) this.capsule({ from, to, radius }, paint);
      });
    });
  }

  #addCircle(item: Item, x: number, y: number, radius: number, angle: number): void {
    this.#place(item, x, y, radius, radius);
    item.angle = this.#turned(angle);
    item.cornerRadius = item.halfWidth;
    this.#recording.add(item);
  }
}

/** Takes the points of a shape's own frame to where they are. */
function placer(position: Point, angle: number): (point: Point) => Vec2 {
  const [dx, dy] = checkVector(position, "placement");
  if (!isFloat(angle)) refuse("not_finite", "placement", "be finite");
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return (point) => {
    const [x, y] = checkVector(point, "shape");
    return [dx + x * cos - y * sin, dy + x * sin + y * cos];
  };
}

function arraysOf(circles: Shapes.CircleSource | Shapes.CircleArrays): Shapes.CircleArrays {
  if (isSource(circles)) {
    const [positions, radii] = [circles.positions(), circles.radii()];
    return { positions, radii, angles: circles.angles(), kinds: circles.kinds() };
  }
  const { positions, radii, angles = radii, kinds = radii } = circles;
  if ([positions.length / 2, angles.length, kinds.length].some((count) => count !== radii.length)) {
    refuse("out_of_range", "circles", "have an x, a y, and any angle and kind for each radius");
  }
  return circles;
}

function isSource(circles: { positions: unknown }): circles is Shapes.CircleSource {
  return typeof circles.positions === "function";
}

function extentOf(points: readonly Vec2[]): Bounds {
  let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [bottom, top] = [Math.min(bottom, y), Math.max(top, y)];
  }
  return { min: [left, bottom], max: [right, top] };
}

function coordinatesOf({ x, y, width, height }: Shapes.ImageFrame): number[] {
  if (!isFloat(x + y + width + height)) refuse("not_finite", "sprite.frame", "be finite");
  if (width <= 0 || height <= 0) {
    refuse("not_positive", "sprite.frame", "have a width and a height");
  }
  return [x, y, width, height];
}

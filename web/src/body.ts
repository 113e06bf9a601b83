// Rigid bodies of any shape.
import type { Circle, CircleOptions, Material } from "./circle.js";
import type { BodyId } from "./ids.js";
import type { Vec2 } from "./math.js";
import type { Arc, Chain, Shape } from "./shape.js";

/** A shape with an inside: any but a chain. A segment needs a radius, which makes it a capsule. */
export type PartShape = Exclude<Shape, Chain | Arc>;

/** One shape of a body. Parts may overlap, and then both have their full mass. */
export interface Part {
  /** In the body's own frame. */
  shape: PartShape;
  /** The body's if not given. */
  density?: number | null;
  /** It takes what it leaves out from the body's material. */
  material?: Partial<Material> | null;
}

/** A copy of one part of a body. Its density and its material are null if they are the body's. */
export interface PartState extends Part {
  shape: Required<PartShape>;
  density: number | null;
  material: Material | null;
}

/**
 * What a new body is like. It needs either `shape` or `parts`, from which its mass, its centre and
 * its inertia follow.
 */
export interface BodyOptions extends Omit<CircleOptions, "radius" | "roll"> {
  /** Of the origin of its own frame, which need not be its centre. */
  position?: Vec2;
  /** The short way to give one part. */
  shape?: PartShape | null;
  /** Up to 1,000, whose polygons have up to 100,000 points together. */
  parts?: readonly Part[];
  /** Of its centre of mass. */
  velocity?: Vec2;
  /** A body's size is that of its shapes, and a rounding belongs to one of those. */
  radius?: never;
}

/** A copy of one body's state. It serves as the `BodyOptions` for another like it. */
export interface Body extends Omit<Circle, "radius" | "roll"> {
  id: BodyId;
  /** Of the origin of its own frame. */
  position: Vec2;
  /** A point p of one is now at `where(body, p)`. */
  parts: PartState[];
  /** Of mass, in the world. */
  center: Vec2;
  /** Of that centre. */
  velocity: Vec2;
  /** Of the parts that have none of their own. */
  density: number;
  /** About its centre. */
  inertia: number;
  /** Of the parts that have none of their own. */
  material: Material;
}

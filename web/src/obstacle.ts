// Obstacles: shapes that push circles and bodies, and are never pushed back.
import type { Material } from "./circle.js";
import type { Field } from "./field.js";
import type { Filter } from "./filter.js";
import type { ObstacleId } from "./ids.js";
import type { Vec2 } from "./math.js";
import type { Shape } from "./shape.js";
import type { UserValue } from "./user.js";

/** What a new obstacle is like. With no velocity and no spin it is fixed. */
export interface ObstacleOptions {
  /** Where it is to begin with, in world coordinates. */
  shape: Shape;
  velocity?: Vec2;
  /** Radians a second, about the pivot. */
  spin?: number;
  /** It takes what it leaves out from the world's material. */
  material?: Partial<Material> | null;
  /** The point that it turns about, and that its position names. Default: the shape's centre. */
  pivot?: Vec2 | null;
  /**
   * Makes it solid only to circles that come from this direction, which turns with it: [0, 1] for a
   * platform. A circle that is passing through it is left alone until it is wholly clear.
   */
  oneWay?: Vec2 | null;
  /** If so, it stops nothing, and `Events` tells what enters and leaves it. */
  sensor?: boolean;
  filter?: Partial<Filter>;
  /** 64 bits that are yours to define. */
  user?: UserValue;
  /** Takes the pivot there, and the shape with it. */
  position?: Vec2 | null;
  /** Turns the shape about the pivot. */
  angle?: number;
  /**
   * Runs its surface round it, as a conveyor's belt. At more than 0, the side that faces +y goes
   * towards +x.
   */
  surfaceSpeed?: number;
  /** The least speed at which whatever touches it leaves, as from a bumper or a spring. */
  kick?: number;
  /** Makes it a sensor that acts on what is in it. */
  field?: Field | null;
}

/** A copy of one obstacle's state. It serves as the `ObstacleOptions` for another like it. */
export interface Obstacle {
  id: ObstacleId;
  /** As it was added. A point p of it is now at `where(obstacle, p)`. */
  shape: Required<Shape>;
  /** Where the pivot is now. */
  position: Vec2;
  /** How far the shape has turned about the pivot, from -π to π. */
  angle: number;
  /** After `World.moveTo`, this and the spin are those of its way there. */
  velocity: Vec2;
  spin: number;
  material: Material;
  /** Where the pivot was when it was added. */
  pivot: Vec2;
  /** As it was added. */
  oneWay: Vec2 | null;
  sensor: boolean;
  filter: Filter;
  user: bigint;
  surfaceSpeed: number;
  kick: number;
  field: Required<Field> | null;
}

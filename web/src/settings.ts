// What a world as a whole takes and reports.
import type { Material } from "./circle.js";
import type { Side } from "./events.js";
import type { Layers } from "./filter.js";
import type { Bounds, Vec2 } from "./math.js";

/** What one side of the bounds does to a circle. */
export type Wall =
  /** Sends it back, as the materials say. This is the default. */
  | "bounce"
  /** Takes all of its speed towards the wall, whatever the materials say. */
  | "stop"
  /** Lets it leave. Remove what has left for good, or it is simulated for ever. */
  | "open";

/** The four sides of the bounds. */
export type Walls = Record<Side, Wall>;

/** What a new world is like. Lengths are in any unit; time is in seconds. */
export interface WorldOptions {
  gravity?: Vec2;
  /** Unbounded if not given. */
  bounds?: Bounds | null;
  walls?: Partial<Walls>;
  /** For the walls, and for whatever is added without its own. */
  material?: Partial<Material>;
  /** Steps a second, 10 to 1000. Default 60. */
  hz?: number;
  /**
   * The closing speed from which an impact gets its full restitution; slower ones get less, in
   * proportion. 0 turns this ramp off. If not given, 0.06 s × the strength of gravity.
   */
  impactVelocity?: number | null;
  /** Whether circles that have come to rest fall asleep. Default true. */
  sleep?: boolean;
  /**
   * Says that the y axis points down the screen, as on a canvas. No number changes. Words and
   * pictures do: top and bottom, a mover's left and right, and which way up the world is drawn.
   */
  yDown?: boolean;
  /** Whether to time the stages, for `World.profile`. */
  profile?: boolean;
}

/** A copy of a world's options. */
export interface WorldState extends Required<WorldOptions> {
  walls: Walls;
  material: Material;
}

/** What the world of a scene is like, beyond what its file says. */
export interface SceneOptions {
  /** Whether to time the stages, for `World.profile`. */
  profile?: boolean;
}

/** A push outward from a point, on every circle within reach. Nothing gives shelter from it. */
export interface Blast {
  center: Vec2;
  radius: number;
  /**
   * For a circle whose edge is at the centre. It falls evenly to nothing for one whose edge is at
   * `radius`. Less than 0 pulls inward.
   */
  impulse: number;
  /** Only circles on one of these layers feel it. Default `allLayers`. */
  mask?: Layers;
}

/** The wall time spent in one stage of the step. */
export interface StageTime {
  /** For people. The stages may change from release to release. */
  name: string;
  seconds: number;
}

/** Totals over all steps since the world was made with `WorldOptions.profile`. */
export interface Profile {
  stages: StageTime[];
  steps: number;
  substeps: number;
  /** How often the contacts had to be found anew. */
  searches: number;
  /** Pairs near enough to be solved, counted once in each step. */
  contacts: number;
  /** Those that were reported as events. */
  impacts: number;
}

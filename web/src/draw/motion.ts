// Drawing between steps.
import type { CircleId, CircleIds } from "../index.js";
import type { CircleShape, CircleSource } from "./shapes.js";

/** Circles at one moment. Element i of each array, or pair i of `positions`, is one circle's. */
export interface Pose {
  readonly ids: CircleIds;
  readonly positions: Float32Array;
  readonly radii: Float32Array;
  readonly angles: Float32Array;
  readonly kinds: Int32Array;
}

/** One circle of a pose. */
export interface PosedCircle extends Required<CircleShape> {
  id: CircleId;
  kind: number;
}

/** A point in a world's history. */
interface Moment {
  readonly stepCount: number;
  readonly jumpTime: number;
}

/**
 * Remembers a world's last two steps, to show it moving smoothly at any frame rate. It follows
 * circles by id, so adding, removing and merging make nothing jump. A circle that is teleported
 * does jump, and so do all when the world is restored to another time.
 */
export class Motion {
  readonly #world: CircleSource;
  #latest: Pose;
  #recordedAt: Moment;
  /** Where the circles of `#latest` were a step earlier, in its order. */
  #earlier: Pick<Pose, "positions" | "angles">;

  constructor(world: CircleSource) {
    this.#world = world;
    this.#earlier = this.#latest = poseOf(world);
    this.#recordedAt = momentOf(world);
  }

  /** Call this after each step, also after one in which the game is paused. */
  record(): void {
    const [before, now] = [this.#latest, poseOf(this.#world)];
    const positions = now.positions.slice();
    const angles = now.angles.slice();
    const moved = displaced(before.ids, now.ids);
    const jumped = jumpsSince(this.#recordedAt, this.#world);
    now.ids.forEach((id, index) => {
      const old = before.ids[index] === id ? index : moved.get(id);
      if (old === undefined || jumped(id as CircleId)) return;
      positions[2 * index] = before.positions[2 * old] ?? 0;
      positions[2 * index + 1] = before.positions[2 * old + 1] ?? 0;
      angles[index] = before.angles[old] ?? 0;
    });
    this.#earlier = { positions, angles };
    this.#latest = now;
    this.#recordedAt = momentOf(this.#world);
  }

  /** The circles at `blend` of the way from the step before last to the last. */
  at(blend: number): Pose {
    const { positions, angles } = this.#earlier;
    const rest = 1 - blend;
    // Working back from the latest value leaves a circle at rest exactly where it is.
    return {
      ...this.#latest,
      positions: this.#latest.positions.map((to, i) => to - rest * (to - (positions[i] ?? to))),
      angles: this.#latest.angles.map((to, i) => to - rest * shortest(to - (angles[i] ?? to))),
    };
  }

  /** The same as an object for each circle, which is handier where there are few. */
  circles(blend: number): PosedCircle[] {
    const { ids, positions, radii, angles, kinds } = this.at(blend);
    return [...ids].map((id, i) => ({
      id,
      position: [positions[2 * i] ?? 0, positions[2 * i + 1] ?? 0],
      radius: radii[i] ?? 0,
      angle: angles[i] ?? 0,
      kind: kinds[i] ?? 0,
    }));
  }
}

function poseOf(world: CircleSource): Pose {
  return {
    ids: world.ids(),
    positions: world.positions(),
    radii: world.radii(),
    angles: world.angles(),
    kinds: world.kinds(),
  };
}

function momentOf({ stepCount = 0, jumps }: CircleSource): Moment {
  return { stepCount, jumpTime: jumps?.time ?? 0 };
}

/** Tells which circles did not travel from where they were then to where they are now. */
function jumpsSince(then: Moment, { stepCount, jumps }: CircleSource): (id: CircleId) => boolean {
  // A rollback also restores the world, but catches up again, and is to look smooth.
  if (jumps?.loadedSince(then.jumpTime) && stepCount !== then.stepCount + 1) return () => true;
  return (id) => jumps?.teleportedSince(then.jumpTime, id) ?? false;
}

/** The old index of each id that is no longer there. Few circles change places in a step. */
function displaced(before: Float64Array, now: Float64Array): Map<number, number> {
  const indices = new Map<number, number>();
  before.forEach((id, index) => {
    if (now[index] !== id) indices.set(id, index);
  });
  return indices;
}

/** The same turn, by the short way round. */
function shortest(turn: number): number {
  return turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI));
}

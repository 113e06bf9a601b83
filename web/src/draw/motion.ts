// Drawing between steps.
import type { Body, CircleId, CircleIds, Vec2 } from "../index.js";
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

/** Where some circles, or the origins of some bodies, are. */
type Places = Pick<Pose, "ids" | "positions" | "angles">;

/** A point in a world's history. */
interface Moment {
  readonly stepCount: number;
  readonly jumpTime: number;
}

/**
 * Remembers a world's last two steps, to show it moving smoothly at any frame rate. It follows
 * circles and bodies by id, so adding, removing and merging make nothing jump. One that is
 * teleported does jump, and so do all when the world is restored to another time.
 */
export class Motion {
  readonly #world: CircleSource;
  #latest: Pose;
  #recordedAt: Moment;
  /** Where the circles of `#latest` were a step earlier, in its order. */
  #earlier: Places;
  /** The same two for bodies, and each one's index in them once that is asked for. */
  #bodies: { latest: Places; earlier: Places; indices?: Map<number, number> };

  constructor(world: CircleSource) {
    this.#world = world;
    this.#earlier = this.#latest = poseOf(world);
    const bodies = bodyPlacesOf(world);
    this.#bodies = { latest: bodies, earlier: bodies };
    this.#recordedAt = momentOf(world);
  }

  /** Call this after each step, also after one in which the game is paused. */
  record(): void {
    const [circles, bodies] = [poseOf(this.#world), bodyPlacesOf(this.#world)];
    const jumped = jumpsSince(this.#recordedAt, this.#world);
    this.#earlier = tracedBack(circles, this.#latest, jumped);
    this.#latest = circles;
    this.#bodies = { latest: bodies, earlier: tracedBack(bodies, this.#bodies.latest, jumped) };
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

  /**
   * A copy of a body, moved to where it was at `blend`, for `DrawList.body`. It turns about its
   * centre of mass. What is given may have been read in any step since its parts last changed.
   */
  body(body: Body, blend: number): Body {
    const { latest, earlier } = this.#bodies;
    this.#bodies.indices ??= new Map([...latest.ids].map((id, index) => [id, index]));
    const index = this.#bodies.indices.get(body.id);
    if (index === undefined) return body;

    const [from, to] = [earlier.angles[index] ?? 0, latest.angles[index] ?? 0];
    const rest = 1 - blend;
    const angle = to - rest * shortest(to - from);
    const [dx, dy] = [body.center[0] - body.position[0], body.center[1] - body.position[1]];
    const armAt = (then: number): Vec2 => {
      const [cos, sin] = [Math.cos(then - body.angle), Math.sin(then - body.angle)];
      return [dx * cos - dy * sin, dx * sin + dy * cos];
    };
    const [first, last, arm] = [armAt(from), armAt(to), armAt(angle)];
    const originAlong = (axis: 0 | 1) => {
      const origin = latest.positions[2 * index + axis] ?? 0;
      const travel = origin - (earlier.positions[2 * index + axis] ?? 0) + last[axis] - first[axis];
      return origin + (last[axis] - arm[axis]) - rest * travel;
    };
    const [x, y] = [originAlong(0), originAlong(1)];
    return { ...body, position: [x, y], center: [x + arm[0], y + arm[1]], angle };
  }
}

/** Where the things of `now` were before, in its order. One that is new or has jumped stays. */
function tracedBack(now: Places, before: Places, jumped: (id: CircleId) => boolean): Places {
  const positions = now.positions.slice();
  const angles = now.angles.slice();
  const moved = displaced(before.ids, now.ids);
  now.ids.forEach((id, index) => {
    const old = before.ids[index] === id ? index : moved.get(id);
    if (old === undefined || jumped(id as CircleId)) return;
    positions[2 * index] = before.positions[2 * old] ?? 0;
    positions[2 * index + 1] = before.positions[2 * old + 1] ?? 0;
    angles[index] = before.angles[old] ?? 0;
  });
  return { ids: now.ids, positions, angles };
}

function bodyPlacesOf(world: CircleSource): Places {
  return {
    ids: world.bodyIds?.() ?? (new Float64Array() as CircleIds),
    positions: world.bodyPositions?.() ?? new Float32Array(),
    angles: world.bodyAngles?.() ?? new Float32Array(),
  };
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

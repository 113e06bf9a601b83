import type { AimOptions, Shot, Trajectory } from "./aim.js";
import * as calls from "./engine/calls.js";
import type { Call, Engine } from "./engine/engine.js";
import { engineWithRoom, inEngineWithRoom } from "./engine/load.js";
import { Simulation } from "./engine/simulation.js";
import type { Contact } from "./events.js";
import type { CircleId, ObstacleId } from "./ids.js";
import type { Given } from "./math.js";
import type { Crush, Ground, Mover } from "./mover.js";
import { type PairFilter, type PairRule, tiersOfRule } from "./pair-rule.js";
import type { Cast, CastHit, QueryFilter, Region } from "./query.js";
import type { SceneOptions, WorldOptions } from "./settings.js";
import { Snapshot } from "./snapshot.js";
import { WorldEditor } from "./world-editor.js";

/** `Uint8Array<ArrayBuffer>`, which TypeScript before 5.7 cannot spell. */
type FileBytes = ReturnType<Uint8Array["slice"]>;

/**
 * Circles, bodies, obstacles, joints, links and walls that advance together in fixed steps. The
 * same calls give the same bits here as in C++, on any machine.
 *
 * A call that is refused throws a `CairnError` and leaves the world as it was.
 */
export class World extends WorldEditor {
  /** @internal */
  readonly native: Simulation;

  private constructor(native: Simulation) {
    super();
    if (!(native instanceof Simulation)) {
      throw new TypeError("use `await World.create(options)`, or `World.createSync` after `load`");
    }
    this.native = native;
  }

  /** Makes an empty world. */
  static async create(options: Given<WorldOptions> = {}): Promise<World> {
    return inEngineWithRoom((engine) => World.#make(engine, calls.create, options));
  }

  /** The same without waiting, once `load` or the making of any other world has finished. */
  static createSync(options: Given<WorldOptions> = {}): World {
    return World.#make(engineWithRoom(), calls.create, options);
  }

  /**
   * Makes the world of a scene file, from what `JSON.parse` gives for it. Each step first applies
   * the scene's actions that are due.
   */
  static async fromScene(scene: object, { profile = false }: SceneOptions = {}): Promise<World> {
    return inEngineWithRoom((engine) => World.#make(engine, calls.fromScene, profile, scene));
  }

  /** The same without waiting, as for `createSync`. */
  static fromSceneSync(scene: object, { profile = false }: SceneOptions = {}): World {
    return World.#make(engineWithRoom(), calls.fromScene, profile, scene);
  }

  static #make(engine: Engine, call: Call<number>, ...values: unknown[]): World {
    return new World(new Simulation(engine, engine.call(call, ...values)));
  }

  /** Makes a world with the same state, ids, events and pair rule. */
  clone(): World {
    this.native.refuseInsideRule("cloned");
    const copy = new Simulation(this.native.engine, this.native.call(calls.clone));
    copy.rule = this.native.rule;
    return new World(copy);
  }

  /** Frees the world's memory now, and not when it is collected. Any other call then throws. */
  dispose(): void {
    this.native.refuseInsideRule("disposed of");
    this.native.dispose();
  }

  /** The same as `dispose`, for `using`. */
  [Symbol.dispose](): void {
    this.dispose();
  }

  /** Advances time by `stepDuration`. Afterwards no body's edge is past a closed side. */
  step(): void {
    this.native.refuseInsideRule("stepped");
    // It gives the circles that a scene's actions have teleported.
    for (const id of this.native.run(calls.step)) this.jumps.noteTeleport(id);
  }

  /**
   * What would happen if the shot were taken now and the world then only stepped, bit for bit and
   * with the same ids. The world is untouched, and a scene's actions are left out. The pair rule is
   * asked about the meetings of the preview too, so keep score from `events` and not in the rule.
   */
  preview(shot: Given<Shot>, options: AimOptions = {}): Trajectory {
    this.native.refuseInsideRule("previewed");
    return this.native.run(calls.preview, this.native.filled(shot), options);
  }

  /**
   * Replaces the rule for circles that meet. With none, all pairs bounce. A call of your function
   * is dear, so say which pairs it cares about.
   */
  setPairRule(rule: Given<PairRule> | null, pairs: PairFilter = {}): void {
    if (rule !== null && typeof rule !== "function") {
      throw new TypeError("rule must be a function or null");
    }
    const tiers = rule && tiersOfRule.get(rule);
    if (tiers) this.native.call(calls.setTiers, tiers, pairs);
    else this.native.call(calls.setHostRule, rule !== null, pairs);
    this.native.rule = rule ?? undefined;
  }

  // Queries. They wake nothing, and `find` and `cast` see every change at once. The middle of a step
  // has no answer to them, so a pair rule may not ask.

  /** The circles and bodies, and then the obstacles, that touch a point, a box or a disc. */
  find(region: Given<Region>, filter: QueryFilter = {}): (CircleId | ObstacleId)[] {
    return this.native.call(calls.find, region, filter) as (CircleId | ObstacleId)[];
  }

  /**
   * The first thing in the way of a ray or a swept circle. What it touches at the start is hit at
   * once, unless it is moving out. A one-way obstacle is hit only from its solid side.
   */
  cast(cast: Given<Cast>, filter: QueryFilter = {}): CastHit | null {
    return this.native.call(calls.cast, cast, filter);
  }

  /** What a circle touches, asleep or not. It is empty for one that no step has seen yet. */
  contacts(id: CircleId): Contact[] {
    return this.native.call(calls.contacts, id);
  }

  /** What a character stands on now, if anything. */
  ground(mover: Mover): Ground | null {
    return this.native.call(calls.ground, mover);
  }

  /** What crushes a character now, if it lacks room by more than a tenth of its size. */
  crushed(mover: Mover): Crush | null {
    return this.native.call(calls.crushed, mover);
  }

  // Saving. A saved state holds everything but the profile, the events and the pair rule. A world
  // that takes it keeps its own rule, so set that first: a state that was saved with a rule is
  // refused by a world with none. The state's ids are then valid again, there are no events, and
  // the same calls give the same bits as they did the first time.

  /** Copies the state into a snapshot, and returns that. Using one again reuses its memory. */
  save(into = new Snapshot()): Snapshot {
    if (!(into instanceof Snapshot)) throw new TypeError("into must be a Snapshot");
    into.fill(this.native.engine, (address) => this.native.call(calls.save, address));
    return into;
  }

  /** Replaces the state with a snapshot's, which may come from any world. */
  restore(snapshot: Snapshot): void {
    if (!(snapshot instanceof Snapshot)) {
      throw new TypeError("snapshot must be a Snapshot; the bytes of a file go to deserialize");
    }
    const saved = snapshot.native;
    if (saved?.engine === this.native.engine) this.native.call(calls.restore, saved.address);
    else if (saved) this.deserialize(saved.call(calls.serializeSnapshot));
    else throw new Error("snapshot is empty");
    this.jumps.noteLoad();
  }

  /** The state as the bytes of a file: those that `cairn run --save` writes on any platform. */
  serialize(): FileBytes {
    return this.native.call(calls.serialize).slice();
  }

  /** Replaces the state with that of a file, from this release or any earlier one. */
  deserialize(bytes: Uint8Array | ArrayBuffer): void {
    this.native.call(calls.deserialize, bytes);
    this.jumps.noteLoad();
  }
}

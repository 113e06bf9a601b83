// Many entities in one block of memory.
import type { Entity, Given } from "../index.js";
import { checkVector, isFloat, refuse } from "./refusal.js";

/** The size of a `cairn::Entity`, and where each of its fields starts. */
export const entitySize = 28;
const offsets = { x: 0, y: 4, vx: 8, vy: 12, radius: 16, kind: 20, restingTime: 24 };

/** A fixed number of entities, packed as the GPU and C++ hold them. */
export class EntityArray implements Iterable<Entity> {
  /** How many there are. */
  readonly length: number;
  /** @internal */
  readonly bytes: Uint8Array;
  readonly #view: DataView;

  /** Makes entities with no radius, which are not drawn. */
  constructor(length: number) {
    if (!Number.isInteger(length) || length < 0) {
      refuse("out_of_range", "length", "be a whole number, 0 or more");
    }
    this.length = length;
    this.bytes = new Uint8Array(length * entitySize);
    this.#view = new DataView(this.bytes.buffer);
  }

  /** Makes `length` entities from a function of the index, with no array of objects in between. */
  static generate(length: number, make: (index: number) => Given<Partial<Entity>>): EntityArray {
    const array = new EntityArray(length);
    for (let index = 0; index < length; index++) array.set(index, make(index));
    return array;
  }

  /** A copy of one entity. */
  get(index: number): Entity {
    const at = this.#start(index);
    const float = (offset: number) => this.#view.getFloat32(at + offset, true);
    return {
      position: [float(offsets.x), float(offsets.y)],
      velocity: [float(offsets.vx), float(offsets.vy)],
      radius: float(offsets.radius),
      kind: this.#view.getInt32(at + offsets.kind, true),
      restingTime: float(offsets.restingTime),
    };
  }

  /** Replaces one entity. What it leaves out is 0. */
  set(index: number, entity: Given<Partial<Entity>>): void {
    const { position = [0, 0], velocity = [0, 0], radius = 0, kind = 0, restingTime = 0 } = entity;
    const at = this.#start(index);
    const [x, y] = checkVector(position, "entity.position");
    const [vx, vy] = checkVector(velocity, "entity.velocity");
    if (!isFloat(radius)) refuse("not_finite", "entity.radius", "be finite");
    if (radius < 0) refuse("out_of_range", "entity.radius", "not be negative");
    if (!isFloat(restingTime)) refuse("not_finite", "entity.restingTime", "be finite");

    this.#view.setFloat32(at + offsets.x, x, true);
    this.#view.setFloat32(at + offsets.y, y, true);
    this.#view.setFloat32(at + offsets.vx, vx, true);
    this.#view.setFloat32(at + offsets.vy, vy, true);
    this.#view.setFloat32(at + offsets.radius, radius, true);
    this.#view.setInt32(at + offsets.kind, kind, true);
    this.#view.setFloat32(at + offsets.restingTime, restingTime, true);
  }

  /** Gives a copy of each entity in turn. */
  *[Symbol.iterator](): Iterator<Entity> {
    for (let index = 0; index < this.length; index++) yield this.get(index);
  }

  /** @internal What drawing needs of each entity, with no objects made. */
  forEachDisc(visit: (x: number, y: number, radius: number, kind: number) => void): void {
    const view = this.#view;
    for (let at = 0; at < view.byteLength; at += entitySize) {
      visit(
        view.getFloat32(at + offsets.x, true),
        view.getFloat32(at + offsets.y, true),
        view.getFloat32(at + offsets.radius, true),
        view.getInt32(at + offsets.kind, true),
      );
    }
  }

  #start(index: number): number {
    if (!Number.isInteger(index) || index < 0 || index >= this.length) {
      refuse("out_of_range", "index", `be a whole number below ${this.length}, not ${index}`);
    }
    return index * entitySize;
  }
}

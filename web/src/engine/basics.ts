// The layout of what all records are made of: vectors, ids and results.
import { CairnError, type ErrorCode } from "../errors.js";
import * as ids from "../ids.js";
import type { Vec2 } from "../math.js";
import {
  bool,
  type Codec,
  enumeration,
  f32,
  isList,
  isRecord,
  nothing,
  readAs,
  record,
  text,
  u32,
  u64,
  variant,
  writeAt,
} from "./codecs.js";

/** Whether a value is meant as a point. Its `x` and `y` may be inherited getters, as Pixi's are. */
export function isPoint(value: unknown): value is ArrayLike<unknown> | Record<string, unknown> {
  return isList(value) || (isRecord(value) && ("x" in value || "y" in value));
}

export const vec2: Codec<Vec2> = {
  signature: "Vec2",
  read: (from) => [f32.read(from), f32.read(from)],
  write(to, value) {
    if (isList(value) && value.length === 2) {
      writeAt(to, 0, f32, value[0]);
      writeAt(to, 1, f32, value[1]);
    } else if (isRecord(value) && isPoint(value)) {
      writeAt(to, "x", f32, value.x);
      writeAt(to, "y", f32, value.y);
    } else {
      throw to.mismatch("[x, y] or {x, y}", value);
    }
  },
};

const sorts = [
  [ids.isCircle, "a circle or a body"],
  [ids.isObstacle, "an obstacle"],
  [ids.isLink, "a link"],
  [ids.isJoint, "a joint"],
] as const;

function handle<Id extends number>(
  signature: string,
  type: number,
  isId: (value: unknown) => value is Id,
  expected: string,
): Codec<Id> {
  return {
    signature,
    read: (from) => ids.packId(type, u32.read(from), u32.read(from)) as Id,
    write(to, value) {
      if (!isId(value)) {
        const other =
          typeof value === "number" &&
          ids.unpackId(value).generation > 0 &&
          sorts.find(([isSort]) => isSort(value));
        if (other) throw to.fault(`must be the id of ${expected}, not of ${other[1]}`);
        throw to.mismatch(`the id of ${expected}`, value);
      }
      const { index, generation } = ids.unpackId(value);
      u32.write(to, index);
      u32.write(to, generation);
    },
  };
}

export const circleId = handle("CircleId", ids.idTypes.circle, ids.isCircle, "a circle");
export const bodyId = handle("CircleId", ids.idTypes.circle, ids.isCircle, "a body");
export const obstacleId = handle("ObstacleId", ids.idTypes.obstacle, ids.isObstacle, "an obstacle");
export const linkId = handle("LinkId", ids.idTypes.link, ids.isLink, "a link");
export const jointId = handle("JointId", ids.idTypes.joint, ids.isJoint, "a joint");

export const anyId = variant<ids.Id>(
  "an id",
  [circleId, ids.isCircle],
  [obstacleId, ids.isObstacle],
  [linkId, ids.isLink],
  [jointId, ids.isJoint],
);

/** A 64-bit counter, which no run is long enough to take past the safe integers. */
export const count = readAs(u64, Number);

export const error = readAs(
  record<{ code: ErrorCode; field: string; message: string }>({
    code: enumeration(
      "not_finite",
      "not_positive",
      "out_of_range",
      "inverted_bounds",
      "stale_handle",
      "unsupported",
      "inside_step",
      "malformed",
      "bad_shape",
      "conflict",
      "too_new",
    ),
    field: text,
    message: text,
  }),
  ({ code, field, message }) => new CairnError(code, field, message),
);

/** A value, or else an error that reading throws. */
export function result<T>(value: Codec<T>): Codec<T> {
  return {
    ...nothing,
    signature: `result(${value.signature})`,
    read(from) {
      if (!bool.read(from)) throw error.read(from);
      return value.read(from);
    },
  };
}

export const status = result(nothing);

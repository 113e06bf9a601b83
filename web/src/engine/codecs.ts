// How values cross between TypeScript and C++. web/native/bridge/wire.hpp has the other half.
//
// Callers may be plain JavaScript, so every codec checks the type of what it writes. Whether the
// value makes sense is for the engine to say.
import type { Reader, Writer } from "./bytes.js";

export interface Codec<T> {
  /** The layout, spelled as C++ spells its own. */
  readonly signature: string;
  read(from: Reader): T;
  write(to: Writer, value: unknown): void;
}

/** Writes a value that its container knows by this key. */
export function writeAt(to: Writer, key: string | number, codec: Codec<unknown>, value: unknown) {
  to.path.push(key);
  codec.write(to, value);
  to.path.pop();
}

/** The same layout, read as something else. */
export function readAs<T, U>(codec: Codec<T>, convert: (value: T) => U): Codec<U> {
  return { ...codec, read: (from) => convert(codec.read(from)) };
}

function isInteger(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

export const nothing: Codec<undefined> = {
  signature: "void",
  read: () => undefined,
  write: () => undefined,
};

export function readByte(from: Reader): number {
  return from.view.getUint8(from.advance(1));
}

export function writeByte(to: Writer, byte: number): void {
  const at = to.advance(1);
  to.bytes[at] = byte;
}

export const bool: Codec<boolean> = {
  signature: "bool",
  read: (from) => readByte(from) !== 0,
  write(to, value) {
    if (typeof value !== "boolean") throw to.mismatch("true or false", value);
    writeByte(to, Number(value));
  },
};

export const f32: Codec<number> = {
  signature: "f32",
  read: (from) => from.view.getFloat32(from.advance(4), true),
  write(to, value) {
    if (typeof value !== "number") throw to.mismatch("a number", value);
    const at = to.advance(4);
    to.view.setFloat32(at, value, true);
  },
};

export const f64: Codec<number> = {
  signature: "f64",
  read: (from) => from.view.getFloat64(from.advance(8), true),
  write(to, value) {
    if (typeof value !== "number") throw to.mismatch("a number", value);
    const at = to.advance(8);
    to.view.setFloat64(at, value, true);
  },
};

export const i32: Codec<number> = {
  signature: "i32",
  read: (from) => from.view.getInt32(from.advance(4), true),
  write(to, value) {
    if (!isInteger(value, -(2 ** 31), 2 ** 31 - 1)) throw to.mismatch("a 32-bit integer", value);
    const at = to.advance(4);
    to.view.setInt32(at, value, true);
  },
};

/** It takes negative numbers too, because that is what `~mask` and `1 << 31` are. */
export const u32: Codec<number> = {
  signature: "u32",
  read: (from) => from.view.getUint32(from.advance(4), true),
  write(to, value) {
    if (!isInteger(value, -(2 ** 31), 2 ** 32 - 1)) throw to.mismatch("a 32-bit integer", value);
    const at = to.advance(4);
    to.view.setUint32(at, value, true);
  },
};

/** It takes digits as text too, because that is how JSON holds the largest. */
export const u64: Codec<bigint> = {
  signature: "u64",
  read: (from) => from.view.getBigUint64(from.advance(8), true),
  write(to, value) {
    const isDigits = typeof value === "string" && /^\d{1,20}$/.test(value);
    const isExact = isDigits || isInteger(value, 0, Number.MAX_SAFE_INTEGER);
    const whole = isExact ? BigInt(value) : value;
    if (typeof whole !== "bigint" || whole !== BigInt.asUintN(64, whole)) {
      throw to.mismatch("a safe integer from 0, or a bigint from 0 to 2n ** 64n - 1n", value);
    }
    const at = to.advance(8);
    to.view.setBigUint64(at, whole, true);
  },
};

/** Where an object lives in the module's memory. */
export const address: Codec<number> = { ...u32, signature: "address" };

/** What it reads is a view of the module's memory: copy it before the next call. */
export const bytes: Codec<Uint8Array> = {
  signature: "bytes",
  read(from) {
    const size = u32.read(from);
    return new Uint8Array(from.view.buffer, from.advance(size), size);
  },
  write(to, value) {
    const view = value instanceof ArrayBuffer ? new Uint8Array(value) : value;
    if (!ArrayBuffer.isView(view)) throw to.mismatch("a Uint8Array or an ArrayBuffer", value);
    u32.write(to, view.byteLength);
    const at = to.advance(view.byteLength);
    to.bytes.set(new Uint8Array(view.buffer, view.byteOffset, view.byteLength), at);
  },
};

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export const text: Codec<string> = {
  signature: "text",
  read: (from) => decoder.decode(bytes.read(from)),
  write(to, value) {
    if (typeof value !== "string") throw to.mismatch("a string", value);
    bytes.write(to, encoder.encode(value));
  },
};

/** Whether a value is an array or a typed array. */
export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export function list<T>(item: Codec<T>): Codec<T[]> {
  return {
    signature: `list(${item.signature})`,
    read(from) {
      const items: T[] = [];
      for (let left = u32.read(from); left > 0; left--) items.push(item.read(from));
      return items;
    },
    write(to, value) {
      if (!isList(value)) throw to.mismatch("an array", value);
      const { length } = value;
      u32.write(to, length);
      for (let index = 0; index < length; index++) writeAt(to, index, item, value[index]);
    },
  };
}

/** A list whose length both sides know. */
export function array<T>(item: Codec<T>, length: number): Codec<T[]> {
  return {
    signature: `array(${item.signature}, ${length})`,
    read: (from) => Array.from({ length }, () => item.read(from)),
    write(to, value) {
      if (!isList(value) || value.length !== length) {
        throw to.mismatch(`an array of ${length}`, value);
      }
      for (let index = 0; index < length; index++) writeAt(to, index, item, value[index]);
    },
  };
}

export function pair<T>(item: Codec<T>): Codec<[T, T]> {
  return {
    ...nothing,
    signature: `pair(${item.signature})`,
    read: (from) => [item.read(from), item.read(from)],
  };
}

export function optional<T>(item: Codec<T>): Codec<T | null> {
  return {
    signature: `optional(${item.signature})`,
    read: (from) => (bool.read(from) ? item.read(from) : null),
    write(to, value) {
      const present = value !== null && value !== undefined;
      bool.write(to, present);
      if (present) item.write(to, value);
    },
  };
}

export function enumeration<const Name extends string>(...names: Name[]): Codec<Name> {
  return {
    signature: `enum(${names.join(", ")})`,
    read: (from) => names[readByte(from)] as Name,
    write(to, value) {
      const index = names.indexOf(value as Name);
      if (index < 0) throw to.mismatch(`one of "${names.join('", "')}"`, value);
      writeByte(to, index);
    },
  };
}

/** One of a variant's types, and how to recognise a value of it. */
export type Alternative<T> = readonly [codec: Codec<T>, matches: (value: unknown) => boolean];

export function variant<T>(expected: string, ...alternatives: Alternative<T>[]): Codec<T> {
  const codecAt = (index: number) => (alternatives[index] as Alternative<T>)[0];
  return {
    signature: `variant(${alternatives.map(([codec]) => codec.signature).join(", ")})`,
    read: (from) => codecAt(readByte(from)).read(from),
    write(to, value) {
      const index = alternatives.findIndex(([, matches]) => matches(value));
      if (index < 0) throw to.mismatch(expected, value);
      writeByte(to, index);
      codecAt(index).write(to, value);
    },
  };
}

/** Whether a value is an object with named fields. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !isList(value) && !("then" in value);
}

/** A codec for each field of `T`, in the order of the C++ struct. */
export type Fields<T> = { [Key in keyof T]-?: Codec<T[Key]> };

/** How a record differs from one whose keys are just its fields, all optional. */
export interface RecordRules<T> {
  required?: readonly (keyof T)[];
  /** Keys that are let pass, such as those that reading adds to what was given. */
  ignored?: readonly string[];
}

/** A field that is left out keeps its default in C++. An unknown key is an error. */
export function record<T>(fields: Fields<T>, rules: RecordRules<T> = {}): Codec<T> {
  const entries = Object.entries<Codec<unknown>>(fields);
  const keys = Object.keys(fields);
  const known = new Set([...keys, ...(rules.ignored ?? [])]);
  const required = new Set<unknown>(rules.required);
  // Copying an object that has all the keys is several times faster than adding them one by one.
  const blank = Object.fromEntries<unknown>(keys.map((key) => [key, undefined]));
  return {
    signature: `{${entries.map(([key, codec]) => `${key}: ${codec.signature}`).join(", ")}}`,
    read(from) {
      const value = { ...blank };
      for (const [key, codec] of entries) value[key] = codec.read(from);
      return value as T;
    },
    write(to, value) {
      if (!isRecord(value)) throw to.mismatch("an object", value);
      for (const key of Object.keys(value)) {
        if (!known.has(key)) throw to.fault(`has no "${key}"; its keys are ${keys.join(", ")}`);
      }
      for (const [key, codec] of entries) {
        const field = value[key];
        const given = field !== undefined || required.has(key);
        bool.write(to, given);
        if (given) writeAt(to, key, codec, field);
      }
    },
  };
}

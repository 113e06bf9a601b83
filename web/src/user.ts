// The 64 bits of each circle, body, obstacle, joint and link that are the program's own.

/** A user value as input: a bigint, a safe integer, or the digits that JSON has for a larger one. */
export type UserValue = bigint | number | `${bigint}`;

const toJSON: PropertyDescriptor = {
  configurable: true,
  writable: true,
  value(this: { user: UserValue }) {
    const number = Number(this.user);
    return { ...this, user: Number.isSafeInteger(number) ? number : String(this.user) };
  },
};

/**
 * @internal JSON has no bigint, so this makes it write `user` as a scene file does: as a number, or
 * from 2^53 up as text. The method is not enumerable, which leaves the object plain data.
 */
export function fitForJson<T extends { user: bigint }>(thing: T): T {
  return Object.defineProperty(thing, "toJSON", toJSON);
}

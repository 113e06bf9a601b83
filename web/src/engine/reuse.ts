// Filling the caller's typed arrays again.

export type Numbers = Float32Array | Float64Array | Int32Array;

export interface NumbersType<T extends Numbers> {
  new (length: number): T;
  readonly name: string;
  readonly BYTES_PER_ELEMENT: number;
}

/**
 * For each part that has been handed out, the array that it was cut from. The part's own buffer
 * would not do, as the caller may keep other things in the rest of that.
 */
const wholes = new WeakMap<Numbers, Numbers>();

/** An array of this length, which is the front of `into` if there is room. */
export function withLength<T extends Numbers>(type: NumbersType<T>, length: number, into?: T): T {
  if (into === undefined) return new type(length);
  if (Object.prototype.toString.call(into) !== `[object ${type.name}]`) {
    throw new TypeError(`into must be of type ${type.name}`);
  }
  if (into.length === length) return into;
  const whole = wholes.get(into) ?? into;
  if (whole.length < length) return new type(length);
  const part = whole.subarray(0, length);
  wholes.set(part, whole);
  return part as T;
}

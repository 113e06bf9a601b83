/** Why the engine refused a call. */
export type ErrorCode =
  /** A number is NaN or infinite. */
  | "not_finite"
  /** A radius or density is zero or less. */
  | "not_positive"
  /** A finite number lies outside its supported range. */
  | "out_of_range"
  /** A rectangle's `min` is not below its `max`. */
  | "inverted_bounds"
  /** What the id names is gone, or never existed. */
  | "stale_handle"
  /** This build lacks what was asked for. */
  | "unsupported"
  /** A pair rule made a call on its own world that is not one of `WorldView`. */
  | "inside_step"
  /** A scene or a file does not follow its format, or is damaged. */
  | "malformed"
  /** An outline crosses itself, has no area, or has too few points or too many. */
  | "bad_shape"
  /** Each value is good, but they cannot hold together. */
  | "conflict"
  /** A file is in a later version of its format than this release knows. */
  | "too_new";

/**
 * The engine refused a call, and the world is as it was. A value of the wrong type never reaches
 * the engine, and is a `TypeError`.
 */
export class CairnError extends Error {
  override readonly name = "CairnError";
  readonly code: ErrorCode;
  /** The option or argument at fault, as the engine spells it: "material.rolling_resistance". */
  readonly field: string;

  constructor(code: ErrorCode, field: string, message: string) {
    super(message);
    this.code = code;
    this.field = field;
  }

  /** For `JSON.stringify`, which leaves out the message of any other error. */
  toJSON(): Pick<CairnError, "name" | "code" | "field" | "message"> {
    return { name: this.name, code: this.code, field: this.field, message: this.message };
  }
}

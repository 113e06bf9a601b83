// The layouts of what a pair rule is given and answers.
import type { PairFilter, PairOutcome, Tiers } from "../../pair-rule.js";
import {
  bool,
  type Codec,
  enumeration,
  f32,
  isRecord,
  list,
  optional,
  readAs,
  record,
  u32,
} from "../codecs.js";
import { bodyOptions, circleOptions, part } from "./bodies.js";

/** C++ has a field for each type of replacement. The caller has one key, which messages must name. */
const replacingBody: typeof bodyOptions = {
  ...bodyOptions,
  write(to, value) {
    to.path.splice(-1, 1, "replacement");
    bodyOptions.write(to, value);
  },
};

const action = enumeration("bounce", "pass", "consume");
const verdict = record({
  action,
  replacement: optional(circleOptions),
  body: optional(replacingBody),
});

export const pairOutcome: Codec<PairOutcome> = {
  ...readAs(verdict, ({ action, replacement, body }) => {
    const child = replacement ?? body;
    return child ? { replacement: child } : action;
  }),
  write(to, value = "bounce") {
    if (isRecord(value) && isRecord(value.replacement)) {
      const { shape, parts } = value.replacement;
      const field = shape === undefined && parts === undefined ? "replacement" : "body";
      verdict.write(to, { action: "consume", [field]: value.replacement });
    } else if (value === "bounce" || value === "pass" || value === "consume") {
      verdict.write(to, { action: value });
    } else {
      throw to.mismatch('"bounce", "pass", "consume" or {replacement: {...}}', value);
    }
  },
};

export const tiers = record<Tiers>(
  {
    radii: list(f32),
    last: enumeration("bounce", "vanish", "wrap"),
    parts: list(list(part)),
    keepUser: bool,
  },
  { required: ["radii"] },
);

export const pairFilter = record<PairFilter>({ one: u32, other: u32, sameKind: bool });

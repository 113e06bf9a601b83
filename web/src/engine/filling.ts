// Options that leave keys out, filled in from what a world holds. Whatever has the wrong type passes
// through, for its codec to name.
import type { Material } from "../circle.js";
import { isList, isRecord } from "./codecs.js";

/** The keys whose values are filled in key by key. Any other is replaced as a whole. */
const groups = new Set(["material", "filter", "field", "walls"]);

/** `state`, with the keys that `changes` gives. */
export function changed(state: object, changes: unknown): unknown {
  if (!isRecord(changes)) return changes;
  const result: Record<string, unknown> = { ...state };
  for (const [key, value] of Object.entries(changes)) {
    const old = result[key];
    if (value === undefined) continue;
    result[key] = groups.has(key) && isRecord(old) ? changed(old, value) : value;
  }
  return result;
}

/** Options whose material takes what it leaves out from `usual()`, and their parts' from that. */
export function withMaterials(options: unknown, usual: () => Material): unknown {
  if (!isRecord(options)) return options;
  const { material, parts } = options;
  const own = isRecord(material) ? (changed(usual(), material) as Material) : undefined;
  const filled = own ? { ...options, material: own } : options;
  if (!isList(parts)) return filled;
  return {
    ...filled,
    parts: Array.from(parts, (part) => withMaterials(part, () => own ?? usual())),
  };
}

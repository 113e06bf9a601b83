// A scene as a stream of tokens, for web/native/package/document.cpp and the engine's own reader.
import type { Writer } from "./bytes.js";
import { bool, type Codec, enumeration, f64, isList, isRecord, nothing, text } from "./codecs.js";

const token = enumeration("null", "boolean", "number", "text", "[", "{", "]", "}", "end");

/** The format's limit, which also ends a cycle. */
const deepestNesting = 32;

/** Takes what `JSON.parse` gives. As with `JSON.stringify`, undefined members are left out. */
export const document: Codec<undefined> = {
  ...nothing,
  signature: "Document",
  write(to, value) {
    writeValue(to, value);
    token.write(to, "end");
  },
};

function writeValue(to: Writer, value: unknown): void {
  if (value === null) token.write(to, "null");
  else if (typeof value === "boolean") writeLeaf(to, "boolean", bool, value);
  else if (typeof value === "number") writeLeaf(to, "number", f64, value);
  else if (typeof value === "string") writeLeaf(to, "text", text, value);
  else if (isList(value)) writeContainer(to, "[", Array.from(value).entries(), "]");
  else if (isRecord(value)) writeContainer(to, "{", Object.entries(value), "}");
  else throw to.mismatch("something that JSON can hold", value);
}

function writeLeaf(to: Writer, type: string, codec: Codec<unknown>, value: unknown): void {
  token.write(to, type);
  codec.write(to, value);
}

type Entries = Iterable<[key: string | number, value: unknown]>;

function writeContainer(to: Writer, start: string, entries: Entries, end: string): void {
  if (to.path.length > deepestNesting) throw to.fault(`is over ${deepestNesting} deep`);
  token.write(to, start);
  for (const [key, value] of entries) {
    if (typeof key === "string") {
      if (value === undefined) continue;
      writeLeaf(to, "text", text, key);
    }
    to.path.push(key);
    writeValue(to, value);
    to.path.pop();
  }
  token.write(to, end);
}

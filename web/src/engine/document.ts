import { type Codec, nothing, text } from "./codecs.js";

export const document: Codec<undefined> = {
  ...nothing,
  signature: "Document",
  write: (to, value) => text.write(to, JSON.stringify(value)),
};

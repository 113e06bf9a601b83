// "cairn2d" for bundlers, such as esbuild, that leave behind a file which a script names by its URL.
// `exports` in package.json chooses it. The module travels in a script, gzipped so that the download
// is no larger.
import gzipped from "./cairn.wasm.js";
import { setUsualSource } from "./engine/load.js";

export * from "./index.js";

setUsualSource(() => {
  const unzipped = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipped).arrayBuffer();
});

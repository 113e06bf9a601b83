// Where the build leaves things.
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The repository's root. */
export const root = join(fileURLToPath(import.meta.url), "../../..");
/** Where build-site.js writes. */
export const siteFolder = join(root, "build/site");
/** Where write-scenes.js writes. */
export const sceneFolder = join(root, "build/wasm/scenes");
/** Every call of the package and the site, with its signature, and those of web/native/testing. */
export const testingModule = join(root, "build/wasm/cairn_testing.wasm");

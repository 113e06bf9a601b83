// Writes the site: static files that refer to each other by relative paths, so any folder of any
// server will do.
import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { root, siteFolder } from "./paths.js";

const pages = join(root, "web/pages");
const fonts = process.env.CAIRN_FONT_DIR ?? "/usr/share/fonts/truetype/quicksand";
const fontLicence = "/usr/share/doc/fonts-quicksand/copyright";

/**
 * Copies a file or a folder into the site, without its TypeScript.
 * @param {string} from
 * @param {string} to
 */
function copy(from, to) {
  const filter = (/** @type {string} */ path) => !path.endsWith(".ts");
  cpSync(from, join(siteFolder, to), { recursive: true, dereference: true, filter });
}

/**
 * @param {string} folder
 * @param {string} ending
 */
function filesIn(folder, ending) {
  return readdirSync(folder)
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name))
    .sort();
}

const faces = ["Quicksand-Medium.ttf", "Quicksand-Bold.ttf"];
if (!faces.every((face) => existsSync(join(fonts, face)))) {
  console.error(`${faces.join(" and ")} are not in ${fonts}.`);
  console.error("Install fonts-quicksand, or set CAIRN_FONT_DIR to the folder that has them.");
  process.exit(1);
}

rmSync(siteFolder, { recursive: true, force: true });
copy(pages, ".");
copy(join(root, "build/wasm/games.wasm"), "games.wasm");
copy(join(root, "scenes"), "scenes");
copy(join(root, "LICENSE"), "LICENSE.txt");
for (const face of faces) copy(join(fonts, face), `fonts/${face}`);
if (existsSync(fontLicence)) copy(fontLicence, "fonts/LICENSE.txt");
// The demonstrations in JavaScript use the package as it is shipped, with no bundler.
copy(join(root, "web/dist"), "cairn2d");
copy(join(root, "examples/merge"), "merge");

const scenes = filesIn(join(root, "scenes"), ".json").map((file) => basename(file, ".json"));
/** @type {import("esbuild").BuildOptions} */
const options = {
  outdir: siteFolder,
  format: "esm",
  target: "es2022",
  minify: true,
  logLevel: "warning",
};
// This one reports the loss of any other file, so it must share no chunk with them.
const trouble = join(pages, "trouble.ts");
await build({ ...options, entryPoints: [trouble] });
await build({
  ...options,
  entryPoints: filesIn(pages, ".ts").filter((page) => page !== trouble),
  bundle: true,
  splitting: true,
  define: { shippedScenes: JSON.stringify(scenes) },
});

// "cairn2d/tiled" as it is built, since its source has no module beside it.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateSync, gzipSync } from "node:zlib";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { CairnError, World } from "../dist/index.js";
import { addMap, loadMap, type MapOptions, tileOf } from "../dist/tiled/index.js";
import { text } from "../src/engine/codecs.js";
import { call, Engine } from "../src/engine/engine.js";
import * as wire from "../src/tiled/wire.js";
import { compileFile } from "../tools/modules.js";
import { root, testingModule } from "../tools/paths.js";
import { serve } from "../tools/server.js";
import { launchChromium } from "./support/browser.js";
import { runNatively, scratchFolder } from "./support/command.js";

const maps = join(root, "docs/maps");
const yard = join(maps, "yard.tmx");
const folder = await scratchFolder();

const tmx = (inside: string) => `<map width="3" height="2" tilewidth="16" tileheight="16">
  <tileset firstgid="1" tilewidth="16" tileheight="16"/>${inside}</map>`;
const mapOf = (source: string, options: MapOptions = {}) =>
  loadMap("m.tmx", { read: () => source, fallback: "solid", ...options });

test("a map gives the same bits here as in the command", async () => {
  const world = await World.create({ gravity: [0, 1000], yDown: true });
  addMap(world, await loadMap(yard));
  for (let step = 0; step < 120; step++) world.step();
  expect(world.hash()).toBe((await runNatively(yard, 120)).hash);
});

test("objects, tiles and their properties reach the game", async () => {
  const map = await loadMap(pathToFileURL(yard), { layers: { Things: "bodies" } });
  const world = await World.create();
  const { bodyOf } = addMap(world, map);
  const hinge = map.objects.find(({ className }) => className === "hinge");
  expect(hinge).toMatchObject({ type: "point", position: [224, 100], properties: { holds: 3 } });
  expect(bodyOf.get(3)).toBe(world.bodies().find(({ user }) => user === 3n)?.id);
  expect(map.obstacles).toEqual([]);
  const flippedSlope = map.layers[0]?.chunks[0]?.gids[3 * 16] ?? 0;
  expect(tileOf(map, flippedSlope)?.className).toBe("slope");
});

const cells = Buffer.from(Uint32Array.of(1, 0, 0x8000_0002, 3, 4, 1).buffer);

test.each([
  ["zlib", deflateSync(cells).toString("base64")],
  ["gzip", gzipSync(cells).toString("base64")],
  ["zstd", "KLUv/SAYpQAAggEECPA5/y8npUwp6qrUTKGqHgA="],
])("it unpacks %s", async (compression, data) => {
  const map = await mapOf(
    tmx(`<layer><data encoding="base64" compression="${compression}">${data}</data></layer>`),
  );
  expect([...(map.layers[0]?.chunks[0]?.gids ?? [])]).toEqual([1, 0, 0x8000_0002, 3, 4, 1]);
});

describe("what is refused", () => {
  test("a missing tileset is named, with the reason", async () => {
    const path = join(folder, "lost.tmx");
    await writeFile(path, tmx('<tileset firstgid="9" source="gone.tsx"/>'));
    await expect(loadMap(path)).rejects.toThrow(CairnError);
    await expect(loadMap(path)).rejects.toThrow(/lost.tmx: cannot read .*gone.tsx: ENOENT/);
  });

  test("so is an unknown layer, role or option", async () => {
    await expect(mapOf(tmx(""), { layers: { Sky: "solid" } })).rejects.toThrow('called "Sky"');
    await expect(mapOf(tmx(""), { layers: { Sky: "hard" as "solid" } })).rejects.toThrow(TypeError);
    await expect(mapOf(tmx(""), { layer: {} } as MapOptions)).rejects.toThrow('has no "layer"');
  });

  test("a thing that the world refuses is named, and none is added", async () => {
    const map = await mapOf(
      tmx(`<objectgroup name="O"><object id="1" width="1" height="1"/>
        <object id="2"><polygon points="0,0 9,9 9,0 0,7"/></object></objectgroup>`),
    );
    const world = await World.create();
    expect(() => addMap(world, map)).toThrow(/^m.tmx: layer "O": object 2: .*crosses/);
    expect(world.obstacles()).toEqual([]);
  });

  test("a scene with a map says what to use", async () => {
    await expect(World.fromScene({ tiled: { file: "m.tmx" } })).rejects.toThrow("cairn2d/tiled");
  });
});

test("a bundled page fetches a map, its tileset and its template", async () => {
  for (const name of ["yard.tmx", "yard.tsx", "crate.tx"]) {
    // A name of a file is not a URL.
    const renamed = (words: string) => words.replaceAll("yard.tsx", "50% yard.tsx");
    await writeFile(join(folder, renamed(name)), renamed(await readFile(join(maps, name), "utf8")));
  }
  const contents = `import { loadMap } from "cairn2d/tiled";
    window.names = loadMap("yard.tmx?v=2").then((map) => map.bodies.map(({ name }) => name));`;
  const outfile = join(folder, "game.js");
  await build({
    stdin: { contents, resolveDir: join(root, "web") },
    bundle: true,
    outfile,
    tsconfigRaw: {},
  });
  await writeFile(join(folder, "index.html"), '<script src="game.js"></script>');

  const site = await serve(folder);
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(site.url);
    expect(await page.evaluate("window.names")).toEqual(["crate", "crate", "door"]);
  } finally {
    await browser.close();
    await site.close();
  }
});

test.each(Object.values(wire))("$name has one layout on both sides", async (declared) => {
  const engine = await Engine.create(await compileFile(testingModule));
  const exported = engine.call(call(`signature_of_${declared.name}`, {}, text));
  const parameters = declared.parameters.map(([, codec]) => codec.signature).join(", ");
  const plain = (signature: string) => signature.replaceAll("_", "").toLowerCase();
  expect(plain(`(${parameters}) -> ${declared.returns.signature}`)).toBe(plain(exported));
});

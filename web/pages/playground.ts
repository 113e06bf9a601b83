// The sandbox, on a shipped scene or the visitor's own: playground.html?scene=NAME.
import { parameter, quoted, setParameter, spells } from "../shell/address.js";
import { Arcade } from "../shell/arcade.js";
import type { Sandbox } from "../shell/cabinet.js";
import { acceptDrops, chooseFileToFollow, type LocalFile } from "../shell/files.js";
import { Notice } from "../shell/notice.js";
import { describe, element, finishLoading } from "../shell/page.js";
import { localScene, type SceneSource, shippedScene } from "../shell/scene-sources.js";
import { Stage } from "../shell/stage.js";

/** The names of the files in scenes/, without their endings. The site's build defines it. */
declare const shippedScenes: string[];
const firstScene = "pachinko";

interface Shown {
  readonly source: SceneSource;
  readonly sandbox: Sandbox;
  bytes: Uint8Array;
}

const notice = new Notice();
const canvas = element("canvas", HTMLCanvasElement);
const chooser = element("select", HTMLSelectElement);
const [arcade, stage] = await Promise.all([Arcade.load(), Stage.create(canvas, { pinch: true })]);

/** By the value of its option in the chooser. */
const sources = new Map<string, SceneSource>();
let shown: Shown | undefined;
/** Counts the scenes that were asked for, so that a slow one cannot replace a later one. */
let requests = 0;

for (const name of shippedScenes) list(shippedScene(name));
await openFirst();
finishLoading();

chooser.addEventListener("change", () => {
  const source = sources.get(chooser.value);
  if (source) void open(source);
});
element("#open", HTMLElement).addEventListener("click", () => chooseFileToFollow(openFile));
acceptDrops(openFile);
stage.start(arcade, () => {
  if (shown?.sandbox.takeRestart() && !shown.source.shipped) void refresh(shown);
});

/** A file that is opened again takes the place of the one with its name. */
function list(source: SceneSource): void {
  if (!sources.has(source.key)) chooser.add(new Option(source.title, source.key));
  sources.set(source.key, source);
}

/** If this fails there is nothing to show, and the page says that it could not load. */
async function openFirst(): Promise<void> {
  const wanted = parameter("scene") ?? firstScene;
  const name = shippedScenes.find((name) => spells(wanted.replace(/\.json$/i, ""), name));
  const source = shippedScene(name ?? firstScene);
  const bytes = await source.read();
  show({ source, bytes, sandbox: await arcade.openScene(bytes, source.title) });
  if (name !== undefined) return;
  notice.show({
    heading: `There is no scene called ${quoted(wanted)}`,
    text: `This is ${source.title}. The list above has the others.`,
  });
}

function openFile(file: LocalFile): Promise<void> {
  return open(localScene(arcade, file));
}

function open(source: SceneSource): Promise<void> {
  return request(source, async (bytes, isWanted) => {
    const sandbox = await arcade.openScene(bytes, source.title);
    if (isWanted()) show({ source, bytes, sandbox });
  });
}

/** The sandbox has restarted the scene that it knows, but the file may have changed since. */
function refresh(present: Shown): Promise<void> {
  return request(present.source, (bytes, isWanted) => {
    if (!isWanted() || areEqual(bytes, present.bytes)) return;
    present.sandbox.load(bytes, present.source.title);
    present.bytes = bytes;
  });
}

/** Reads a scene's file and uses it. If either fails, says why and keeps the present scene. */
async function request(
  source: SceneSource,
  use: (bytes: Uint8Array, isWanted: () => boolean) => Promise<void> | void,
): Promise<void> {
  const number = ++requests;
  const isWanted = () => number === requests;
  try {
    await use(await source.read(), isWanted);
  } catch (error) {
    if (!isWanted()) return;
    notice.show(source.explain(error));
    chooser.value = shown?.source.key ?? "";
  }
}

function show(next: Shown): void {
  const { source, sandbox } = (shown = next);
  stage.show(sandbox);
  notice.hide();
  list(source);
  chooser.value = source.key;
  setParameter("scene", source.shipped ? source.key : undefined);
  describe(canvas, `The scene ${source.title}`);
}

function areEqual(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}

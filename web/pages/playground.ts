// The sandbox, on a shipped scene or the visitor's own: playground.html?scene=NAME.
import { Arcade } from "../shell/arcade.js";
import { acceptFiles, download } from "../shell/files.js";
import { describe, element, messageOf, Notice } from "../shell/page.js";
import { Stage } from "../shell/stage.js";

/** The names of the files in scenes/, without their endings. The site's build defines it. */
declare const shippedScenes: string[];
const firstScene = "pachinko";

const notice = new Notice();
const canvas = element("canvas", HTMLCanvasElement);
const chooser = element("select", HTMLSelectElement);
const [arcade, stage] = await Promise.all([Arcade.load(), Stage.create(canvas, { pinch: true })]);

/** How to get the file of each of the chooser's options. */
const sources = new Map<HTMLOptionElement, () => Promise<Uint8Array>>();
let shown: HTMLOptionElement | undefined;
let wanted: HTMLOptionElement | undefined;

for (const name of shippedScenes) {
  const option = new Option(name.replaceAll("_", " "), name);
  sources.set(option, () => download(`scenes/${name}.json`));
  chooser.add(option);
}
chooser.value = new URLSearchParams(location.search).get("scene") ?? firstScene;
chooser.addEventListener("change", () => void open(chooser.selectedOptions[0]));
acceptFiles(element("#open", HTMLElement), (file) => {
  const option = new Option(file.name);
  let bytes: Promise<Uint8Array> | undefined;
  sources.set(option, () => (bytes ??= read(file)));
  return open(option);
});

await open(chooser.selectedOptions[0] ?? chooser.options[0]);
stage.start(arcade);

async function read(file: File): Promise<Uint8Array> {
  arcade.checkSceneSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

/** Shows a scene and lists it, or says why not and keeps the present one. */
async function open(option: HTMLOptionElement | undefined): Promise<void> {
  const source = option && sources.get(option);
  if (!source) return;
  wanted = option;
  try {
    const cabinet = await arcade.openScene(await source(), option.text);
    if (wanted !== option) return;
    stage.show(cabinet);
    notice.hide();
    describe(canvas, `The scene ${option.text}`);
    if (!option.isConnected) chooser.add(option);
    shown = option;
  } catch (error) {
    notice.show(`Cannot open ${option.text}`, messageOf(error));
    if (!option.isConnected) sources.delete(option);
  }
  if (shown) shown.selected = true;
}

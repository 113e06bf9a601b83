// Where the playground's scenes come from.
import { CairnError } from "../src/errors.js";
import type { Arcade } from "./arcade.js";
import { download, type LocalFile } from "./files.js";
import type { Message } from "./notice.js";
import { messageOf } from "./page.js";

export interface SceneSource {
  /** Tells scenes apart. A shipped scene's is its name in the address. */
  readonly key: string;
  readonly title: string;
  readonly shipped: boolean;
  /** The scene's file as it is now. */
  read(): Promise<Uint8Array>;
  /** What to say if it cannot be read, or is refused. */
  explain(error: unknown): Message;
}

export function shippedScene(name: string): SceneSource {
  const title = name.replaceAll("_", " ");
  return {
    key: name,
    title,
    shipped: true,
    read: () => download(`scenes/${name}.json`),
    explain: explainer(title, "It did not arrive. Check your connection, and choose it again."),
  };
}

export function localScene(arcade: Arcade, { file, reopen }: LocalFile): SceneSource {
  let reads = 0;
  return {
    key: `file/${file.name}`,
    title: file.name,
    shipped: false,
    async read() {
      const latest = reads++ === 0 ? file : await reopen();
      arcade.checkSceneSize(latest.size);
      return new Uint8Array(await latest.arrayBuffer());
    },
    explain: explainer(
      file.name,
      "It has changed or moved, and the browser will not read it until you open it again. " +
        "If you drop it on this page, Restart can follow its changes.",
    ),
  };
}

/** The reader's own message is for a scene's author, and names the place of the fault. */
function explainer(title: string, ifUnread: string): SceneSource["explain"] {
  const heading = `Cannot open ${title}`;
  return (error) =>
    error instanceof CairnError
      ? { heading, text: error.message }
      : { heading, text: ifUnread, cause: messageOf(error) };
}

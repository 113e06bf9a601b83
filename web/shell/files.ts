// Files in and out of a page.
import { create } from "./page.js";

declare global {
  interface Window {
    /** Only Chromium has it, and only on a secure page. */
    showOpenFilePicker?: () => Promise<[FileSystemFileHandle]>;
  }
}

/** A file on the visitor's disk. */
export interface LocalFile {
  /** As it was when they gave it. A browser may refuse to read this once the file has changed. */
  readonly file: File;
  /** As it is now, if the way that it came allows that. */
  readonly reopen: () => Promise<File>;
}

type Take = (file: LocalFile) => Promise<void>;

/** The bytes of one of the site's own files. */
export async function download(path: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** A visitor's file, up to one byte past a limit: enough for its reader to say that it is over. */
export async function readUpTo(limit: number, file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
}

/** Hands a file to the visitor. */
export function save(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // Safari reads it only after it has asked.
}

/** Kept, because a browser may collect an input that is in no page while its dialog is open. */
let chooser: HTMLInputElement | undefined;

/** Asks for a file. Call it from a click. */
export function chooseFile(take: Take): void {
  chooser = create("input", { type: "file" });
  chooser.addEventListener("change", function () {
    if (this.files?.[0]) void take(snapshotOf(this.files[0]));
  });
  chooser.click();
}

/** Asks for a file that is to be read again after it has changed, which an input does not allow. */
export function chooseFileToFollow(take: Take): void {
  if (!window.showOpenFilePicker) {
    chooseFile(take);
    return;
  }
  void window.showOpenFilePicker().then(
    async ([handle]) => take({ file: await handle.getFile(), reopen: () => handle.getFile() }),
    (error: unknown) => {
      // A frame of another site is denied this dialog, but not the other.
      if (!(error instanceof DOMException && error.name === "AbortError")) chooseFile(take);
    },
  );
}

/** Takes each file that is dropped on the page. */
export function acceptDrops(take: Take): void {
  const hover = (on: boolean) => document.body.classList.toggle("dropping", on);
  addEventListener("dragover", (event) => {
    if (hover(event.dataTransfer?.types.includes("Files") ?? false)) event.preventDefault();
  });
  addEventListener("dragleave", () => hover(false));
  addEventListener("drop", (event) => {
    event.preventDefault();
    hover(false);
    const item = Array.from(event.dataTransfer?.items ?? []).find(({ kind }) => kind === "file");
    const file = item?.getAsFile();
    if (!item || !file) return;
    // What is dragged from another page, and not from a disk, has no entry.
    const entry = item.webkitGetAsEntry() as FileSystemFileEntry | null;
    const reopen = () => new Promise<File>((resolve, reject) => entry?.file(resolve, reject));
    void take(entry?.isFile ? { file, reopen } : snapshotOf(file));
  });
}

function snapshotOf(file: File): LocalFile {
  return { file, reopen: () => Promise.resolve(file) };
}

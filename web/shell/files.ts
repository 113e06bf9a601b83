// Files in and out of a page.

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
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // Safari reads it only after it has asked.
}

/** Takes each file that is chosen after a click on the button, or dropped on the page. */
export function acceptFiles(button: HTMLElement, take: (file: File) => Promise<void>): void {
  const chooser = Object.assign(document.createElement("input"), { type: "file" });
  const takeFirst = (files?: FileList | null) => files?.[0] && void take(files[0]);
  button.addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    takeFirst(chooser.files);
    chooser.value = ""; // Or choosing the same file again would be no change.
  });

  const hover = (on: boolean) => document.body.classList.toggle("dropping", on);
  addEventListener("dragover", (event) => {
    if (hover(event.dataTransfer?.types.includes("Files") ?? false)) event.preventDefault();
  });
  addEventListener("dragleave", () => hover(false));
  addEventListener("drop", (event) => {
    event.preventDefault();
    hover(false);
    takeFirst(event.dataTransfer?.files);
  });
}

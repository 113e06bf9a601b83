// Tells the visitor when a page fails to load, or stops. Every page runs this before its own script.
// It imports nothing, so that it can report the loss of any other file.

const advice = {
  loading: [
    "This page could not load",
    "Check your connection, and reload it. If that does not help, this browser may be too old, or may block WebAssembly.",
  ],
  running: ["This page has stopped", "Something went wrong. Reload it to start again."],
} as const;

/** The first failure is the cause of those that follow. */
let reported = false;

// A script that does not arrive tells only its own element, so this listens on the way down.
addEventListener(
  "error",
  ({ target, error }) => {
    if (target instanceof HTMLScriptElement) report(`${target.src} did not load`);
    else if (error instanceof Error) report(error.message);
  },
  { capture: true },
);
addEventListener("unhandledrejection", ({ reason }) => {
  report(reason instanceof Error ? reason.message : String(reason));
});

function report(cause: string): void {
  const loading = document.getElementById("loading");
  if (reported || !loading) return;
  reported = true;

  const box = document.createElement("aside");
  const add = (parent: Element, tag: string, textContent = "") =>
    parent.appendChild(Object.assign(document.createElement(tag), { textContent }));
  const [heading, text] = loading.hidden ? advice.running : advice.loading;
  box.className = "notice";
  box.setAttribute("role", "alert");
  add(box, "h2", heading);
  add(box, "p", text);
  const details = add(box, "details");
  add(details, "summary", "Details");
  details.append(cause);
  add(box, "button", "Reload").onclick = () => location.reload();
  add(box, "button", "Dismiss").onclick = () => box.remove();

  loading.hidden = true;
  document.body.append(box);
}

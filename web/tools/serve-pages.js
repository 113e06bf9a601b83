// Serves the repository on loopback until it is stopped, and lists its pages.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { root, serve } from "./server.js";

const port = Number(process.argv[2] ?? 8080);
const site = await serve(root, port).catch((/** @type {Error} */ error) => {
  console.error(`Cannot serve on port ${process.argv[2] ?? port}: ${error.message}`);
  console.error("Choose another with: scripts/web serve PORT");
  process.exit(1);
});

console.log(`Serving at ${site.url} until Ctrl+C:`);
for (const folder of ["web/pages", "examples"].filter((name) => existsSync(join(root, name)))) {
  const files = readdirSync(join(root, folder), { recursive: true, encoding: "utf8" });
  for (const page of files.filter((file) => file.endsWith(".html")).sort()) {
    console.log(`  ${site.url}${folder}/${page}`);
  }
}

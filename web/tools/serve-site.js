// Serves the site on loopback until it is stopped.
import { siteFolder } from "./paths.js";
import { serve } from "./server.js";

const port = Number(process.argv[2] ?? 8080);
const site = await serve(siteFolder, port).catch((/** @type {Error} */ error) => {
  console.error(`Cannot serve on port ${process.argv[2] ?? port}: ${error.message}`);
  console.error("Choose another with: scripts/web serve PORT");
  process.exit(1);
});
console.log(`The games are at ${site.url} until Ctrl+C.`);

// A static file server on loopback, for `scripts/web` and the tests.
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * @typedef {object} Site
 * @property {string} url The address of the folder, ending in a slash.
 * @property {() => Promise<void>} close
 */

/**
 * Serves a folder, without its hidden files and with no cross-origin isolation.
 * @param {string} folder
 * @param {number} port 0 takes any that is free.
 * @returns {Promise<Site>}
 */
export async function serve(folder, port = 0) {
  // Without tags, files are sent as "no-store", which keeps a page out of the back/forward cache.
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (request.url === "/favicon.ico") response.writeHead(204).end();
    else if (/\/(\.|%2e)/i.test(request.url ?? "")) response.writeHead(404).end();
    else files(request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}/`,
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}

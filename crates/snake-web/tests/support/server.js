// A file server on loopback.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";

/** @import { IncomingMessage, ServerResponse } from "node:http" */
/** @import { AddressInfo } from "node:net" */

/** The site is served under a path, since it must work under any. */
export const FOLDER = "/any/path/";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

export class Server {
  url = "";
  /**
   * Paths that the server redirects, each with where to.
   * @type {Record<string, string>}
   */
  redirects = {};
  /**
   * Names of files whose answer never comes.
   * @type {string[]}
   */
  stalled = [];
  /** While this is set, each request's connection is cut. */
  isDown = false;
  #http = createServer((request, response) => this.#answer(request, response));

  /** @param {string} site */
  constructor(site) {
    this.site = site;
  }

  /**
   * Serves a folder. Like most hosts, it ignores a query and lets every file be cached for an hour.
   * @param {string} site
   */
  static async start(site) {
    const server = new Server(site);
    server.#http.listen(0, "127.0.0.1");
    await once(server.#http, "listening");
    const { port } = /** @type {AddressInfo} */ (server.#http.address());
    server.url = `http://127.0.0.1:${port}${FOLDER}`;
    return server;
  }

  close() {
    this.#http.close();
    this.#http.closeAllConnections();
  }

  /**
   * @param {IncomingMessage} request
   * @param {ServerResponse} response
   */
  async #answer(request, response) {
    const path = new URL(request.url ?? "", this.url).pathname;
    const name = path === FOLDER ? "index.html" : basename(path);
    if (this.stalled.includes(name)) return;
    if (this.isDown) {
      response.destroy();
      return;
    }
    const location = this.redirects[path];
    if (location) {
      response.writeHead(302, { location }).end();
      return;
    }
    const bytes = await readFile(join(this.site, name)).catch(() => null);
    if (!bytes || !path.startsWith(FOLDER)) {
      response.writeHead(404).end();
      return;
    }
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "cache-control": "max-age=3600" }).end(bytes);
  }
}

// A file server on loopback, Chromium, and a person at its page.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { deflateSync } from "node:zlib";
import { chromium } from "playwright-core";

/** @import { BrowserContextOptions, Page } from "playwright-core" */
/** @import { AddressInfo } from "node:net" */

/** @type {BrowserContextOptions} */
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
const FOLDER = "/any/path/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

/**
 * Serves a site under a path, and lets every file be cached for an hour.
 * @param {string} site
 */
export async function serve(site) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://127.0.0.1").pathname;
    const name = path === FOLDER ? "index.html" : basename(path);
    const bytes = path.startsWith(FOLDER) && (await readFile(join(site, name)).catch(() => null));
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(bytes ? 200 : 404, { "content-type": type, "cache-control": "max-age=3600" }).end(bytes || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${FOLDER}`, close: () => server.close().closeAllConnections() };
}

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * @param {"replay" | "level" | "rules"} kind
 * @param {string | Buffer} file
 */
export const fragment = (kind, file) => `#${kind}-${deflateSync(file).toString("base64url")}`;

export class Player {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /**
   * Waits for words, and gives their centre.
   * @param {string | RegExp} words
   */
  async sees(words) {
    const found = this.page.waitForFunction((words) => {
      const says = (/** @type {string} */ text) => (typeof words === "string" ? text === words : words.test(text));
      const box = [...document.querySelectorAll("#labels div")].reverse().find((it) => says(it.textContent))?.getBoundingClientRect();
      return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }, words);
    const centre = await found.then((it) => it.jsonValue()).catch(() => null);
    if (!centre) throw new Error(`no ${words} among ${await this.page.locator("#labels div").allTextContents()}`);
    return centre;
  }

  /** @param {string} words */
  async click(words) {
    const { x, y } = await this.sees(words);
    await this.page.mouse.click(x, y);
    await this.frames(2);
  }

  /** @param {string} words */
  async tap(words) {
    const { x, y } = await this.sees(words);
    await this.page.touchscreen.tap(x, y);
    await this.frames(2);
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.frames(2);
  }

  /**
   * Draws a finger through some points, and leaves it down.
   * @param {[number, number][]} points
   */
  async stroke(...points) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, [x, y]] of points.entries()) {
      await session.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [{ x, y }] });
    }
    return { lift: () => session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }) };
  }

  /** @param {number} count */
  async frames(count) {
    for (let frame = 0; frame < count; frame++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

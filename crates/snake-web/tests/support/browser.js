// Chromium, and a person at its page.
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

/** @type {BrowserContextOptions} */
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

/** The game takes a click on a page that has only just appeared for the rest of a double click. */
const READING_TIME_MS = 600;

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Runs in the page. Gives the centre of the topmost label with these words, if there is one.
 * @param {string | RegExp} words
 */
function findLabel(words) {
  const labels = [...document.querySelectorAll("#labels div")].reverse();
  const label = labels.find(({ textContent }) => (typeof words === "string" ? textContent === words : words.test(textContent)));
  if (!label) return null;
  const box = label.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export class Player {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** All the words on the screen. */
  words() {
    return this.page.locator("#labels div").allTextContents();
  }

  /**
   * Waits for words, and gives their centre.
   * @param {string | RegExp} words
   */
  async sees(words) {
    try {
      const found = await this.page.waitForFunction(findLabel, words);
      return /** @type {{ x: number, y: number }} */ (await found.jsonValue());
    } catch (cause) {
      const shown = await this.page.locator("#status, #labels div").allTextContents();
      throw new Error(`no ${words} among ${JSON.stringify(shown)}`, { cause });
    }
  }

  /**
   * Waits for words, and for as long as a person takes to read them. Gives their centre.
   * @param {string | RegExp} words
   */
  async reads(words) {
    await this.sees(words);
    await this.page.waitForTimeout(READING_TIME_MS);
    return this.sees(words);
  }

  /** @param {string | RegExp} words */
  async click(words) {
    const { x, y } = await this.reads(words);
    await this.page.mouse.click(x, y);
    await this.frames(2);
  }

  /** @param {string | RegExp} words */
  async tap(words) {
    const { x, y } = await this.reads(words);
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
      const type = index === 0 ? "touchStart" : "touchMove";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    }
    return { lift: () => session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }) };
  }

  /**
   * Opens a file through the title's button.
   * @param {string | { name: string, mimeType: string, buffer: Buffer }} file
   */
  async pick(file) {
    const opening = this.page.waitForEvent("filechooser");
    await this.click("Open a file");
    const chooser = await opening;
    await chooser.setFiles(file);
  }

  /**
   * Drops a text file on the page.
   * @param {string} name
   * @param {string} text
   */
  async drop(name, text) {
    await this.page.evaluate(
      ({ name, text }) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      { name, text },
    );
  }

  /**
   * Clicks a button, and gives the download that it starts.
   * @param {string} words
   */
  async download(words) {
    const download = this.page.waitForEvent("download");
    await this.click(words);
    return download;
  }

  /**
   * Tells the page that its tab is hidden or shown. A headless tab never is hidden.
   * @param {boolean} isHidden
   */
  async setHidden(isHidden) {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
  }

  /** @param {number} count */
  async frames(count) {
    for (let frame = 0; frame < count; frame++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

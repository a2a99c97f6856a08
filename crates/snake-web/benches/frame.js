// Times the game's frames in Chromium, at a phone's size and density: node benches/frame.js SITE
import { PHONE, Player, launch } from "../tests/support/browser.js";
import { fragment } from "../tests/support/games.js";
import { Server } from "../tests/support/server.js";

const WARM_UP_MS = 1000;
const SECONDS = 6;

const server = await Server.start(process.argv[2] ?? "site");
const browser = await launch();

/**
 * Runs in the page. Gives the milliseconds of work in each frame of the next seconds.
 * @param {number} seconds
 */
async function timeFrames(seconds) {
  /** @type {number[]} */
  const times = [];
  const ask = requestAnimationFrame;
  window.requestAnimationFrame = (frame) =>
    ask((now) => {
      const start = performance.now();
      frame(now);
      times.push(performance.now() - start);
    });
  await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
  return times;
}

/**
 * @param {number[]} sorted
 * @param {number} percent
 */
function percentile(sorted, percent) {
  const index = Math.floor((percent / 100) * sorted.length);
  return sorted[index]?.toFixed(1);
}

/**
 * Opens a link, taps some buttons, and prints the times of the screen that they lead to.
 * @param {string} name
 * @param {string} hash
 * @param {string[]} taps
 */
async function measure(name, hash, taps) {
  const page = await browser.newPage(PHONE);
  const player = new Player(page);
  await page.goto(server.url + hash);
  await player.sees(/./);
  for (const words of taps) await player.tap(words);
  await page.waitForTimeout(WARM_UP_MS);

  const times = await page.evaluate(timeFrames, SECONDS);
  times.sort((one, other) => one - other);
  const median = percentile(times, 50);
  const slow = percentile(times, 95);
  const rate = Math.round(times.length / SECONDS);
  console.log(`${name}: ${median} ms a frame, ${slow} ms at the 95th percentile, ${rate} frames a second`);
  await page.close();
}

/** Rules for a snake that starts in the top row of `classic`, and winds to and fro over all the others. */
function longSnake() {
  const COLUMNS = 30;
  const ROWS = 20;
  const body = [[0, 0]];
  for (let y = 1; y < ROWS; y++) {
    for (let step = 0; step < COLUMNS; step++) {
      const x = y % 2 === 1 ? step : COLUMNS - 1 - step;
      body.push([x, y]);
    }
  }
  return `pace = { per_second = 3 }\nsnakes = [{ body = ${JSON.stringify(body)}, facing = "up" }]`;
}

await measure("the title screen", "", []);
await measure("classic", "", ["Modes", "classic", "Watch the computer"]);
await measure("a snake of 571 cells", fragment("rules", longSnake()), ["Watch the computer"]);
server.close();
await browser.close();

// Times the game's frames in Chromium, at a phone's size and density: node benches/frame.js SITE
import { PHONE, Player, fragment, launch, serve } from "../tests/browser.js";

const SECONDS = 6;
const [server, browser] = await Promise.all([serve(process.argv[2] ?? "site"), launch()]);

/**
 * @param {string} name
 * @param {string} hash
 * @param {string[]} taps
 */
async function measure(name, hash, ...taps) {
  const page = await browser.newPage(PHONE);
  const player = new Player(page);
  await page.goto(server.url + hash);
  await player.sees(/./);
  for (const words of taps) await player.tap(words);
  await page.waitForTimeout(1000);
  const times = await page.evaluate((seconds) => {
    const [ask, times] = [requestAnimationFrame, /** @type {number[]} */ ([])];
    window.requestAnimationFrame = (frame) =>
      ask((now) => {
        const start = performance.now();
        frame(now);
        times.push(performance.now() - start);
      });
    return /** @type {Promise<number[]>} */ (new Promise((done) => setTimeout(() => done(times), seconds * 1000)));
  }, SECONDS);
  times.sort((one, other) => one - other);
  const [median, slow] = [0.5, 0.95].map((part) => times[Math.floor(part * times.length)]?.toFixed(1));
  console.log(`${name}: ${median} ms a frame, ${slow} ms at the 95th percentile, ${Math.round(times.length / SECONDS)} frames a second`);
  await page.close();
}

// It winds to and fro, over all but the top row.
const body = Array.from({ length: 570 }, (_, n) => [Math.floor(n / 30) % 2 ? 29 - (n % 30) : n % 30, 1 + Math.floor(n / 30)]);
const long = `pace = { per_second = 3 }\nsnakes = [{ body = ${JSON.stringify([[0, 0], ...body])}, facing = "up" }]`;

await measure("the title screen", "");
await measure("classic", "", "Modes", "classic", "Watch the computer");
await measure("a snake of 571 cells", fragment("rules", long), "Watch the computer");
await Promise.all([server.close(), browser.close()]);

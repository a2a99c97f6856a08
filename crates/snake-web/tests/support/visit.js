// What each test file shares: a server for the site in the folder $SITE, a browser, and a scratch folder.
// $SNAKE is the desktop game's binary.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { Player, launch } from "./browser.js";
import { Server } from "./server.js";

export const server = await Server.start(process.env.SITE);
export const scratch = await mkdtemp(join(tmpdir(), "snake-"));
const browser = await launch();

after(async () => {
  server.close();
  await browser.close();
  await rm(scratch, { recursive: true });
});

// Opens the site in a fresh profile. `prepare` runs in each page before the game does.
// The test fails on a request to anywhere else, and on an error in the page that `allowed` does not match.
export async function visit(t, hash = "", { prepare, allowed, url = server.url, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 640, height: 400 }, ...options });
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error()));
  context.on("console", (line) => {
    if (line.type() === "error" && !allowed?.test(line.text())) faults.push(line.text());
  });
  context.on("request", (request) => {
    const address = request.url();
    const isOurs = address.startsWith(url) || address.startsWith("blob:");
    if (!isOurs) faults.push(address);
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  if (prepare) await context.addInitScript(prepare);
  return openTab(context, url + hash);
}

// Opens the site in another tab of a player's profile.
export function anotherTab(player, hash = "") {
  return openTab(player.page.context(), server.url + hash);
}

async function openTab(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  return new Player(page);
}

// The files in a player's storage whose names start so. Each is a string with a character for each byte.
export async function storedFiles(player, start = "") {
  const items = await player.page.evaluate(() => Object.entries(localStorage));
  const files = {};
  for (const [key, base64] of items) {
    if (key.startsWith(`snake/${start}`)) files[key.slice("snake/".length)] = atob(base64);
  }
  return files;
}

// The scores of the one table that a player has.
export async function storedScores(player) {
  const files = await storedFiles(player);
  const tables = Object.values(JSON.parse(files["scores.json"]).tables);
  assert.equal(tables.length, 1);
  return tables[0].speeds.normal;
}

// Runs the desktop game's command line, and gives what it prints.
export function snake(...args) {
  return execFileSync(process.env.SNAKE, args, { encoding: "utf8" });
}

// Runs in the page, and leaves no room in its storage.
export function fillStorage() {
  let size = 1 << 22;
  for (let key = 0; size >= 1; key++) {
    try {
      localStorage[key] = "x".repeat(size);
    } catch {
      size /= 2;
    }
  }
}

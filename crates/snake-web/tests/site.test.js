// Plays the site in the folder $SITE. $SNAKE is the desktop game's binary.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { PHONE, Player, fragment, launch, serve } from "./browser.js";

const { SITE, SNAKE } = process.env;
const [server, browser, scratch] = await Promise.all([serve(SITE), launch(), mkdtemp(join(tmpdir(), "snake-"))]);
after(() => Promise.all([server.close(), browser.close(), rm(scratch, { recursive: true })]));

const rules = (name, millis, food) => `name = "${name}"
width = 8
height = 6
pace = { millis = ${millis} }
foods = [{ at = [${food}], kind = 0 }]
food_kinds = [{ keep = 0 }]
snakes = [{ body = [[1, 1], [0, 1]] }]`;
// The only food is straight down, and the edge lies beyond it.
const plunge = (name = "Plunge") => rules(name, 150, [1, 3]);
const PLUNGE = fragment("rules", plunge());
// Here it is one cell down and then to the right. The pace leaves a busy machine time to turn.
const CORNER = fragment("rules", rules("Corner", 600, [4, 2]));
const SCORED = "Score 1  ·  Length 3";

// A test also fails on an error in the page, or a request to anywhere else.
async function visit(t, hash = "", { prepare = () => {}, url = server.url, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 640, height: 400 }, ...options });
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error()));
  context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  context.on("request", (request) => request.url().replace("blob:", "").startsWith(url) || faults.push(request.url()));
  t.after(() => context.close().then(() => assert.deepEqual(faults, [])));
  await context.addInitScript(prepare);
  return open(context, url + hash);
}

async function open(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  return new Player(page);
}

async function eatAndDie(player) {
  await player.sees("Play");
  await player.press("Enter", "ArrowDown");
  await player.sees("You ran into the edge");
  await player.sees(SCORED);
}

const stored = ({ page }, name) => page.evaluate((name) => JSON.parse(atob(localStorage[`snake/${name}`])), name);

test("keys play to a food and a death, with sound, and the score outlasts a reload", async (t) => {
  const prepare = () => {
    const start = AudioBufferSourceNode.prototype.start;
    window.heard = [];
    AudioBufferSourceNode.prototype.start = function () {
      heard.push(this);
      start.call(this);
    };
  };
  const player = await visit(t, PLUNGE, { prepare });
  await player.sees("Play");
  assert.equal(await player.page.evaluate(() => heard.length), 0);
  await eatAndDie(player);
  const isHeard = () => heard.map((it) => it.context.state === "running" && it.buffer.getChannelData(0).some(Boolean));
  const sounds = await player.page.evaluate(isHeard);
  assert.ok(sounds.length >= 3 && sounds.every(Boolean), `${sounds}`);
  await player.page.reload();
  await player.click("Scores");
  await player.sees("Plunge (your own)");
});

test("on a phone, one stroke makes two turns before the finger lifts", async (t) => {
  const player = await visit(t, CORNER, PHONE);
  await player.tap("Play");
  const finger = await player.stroke([100, 300], [100, 340], [140, 340]);
  await player.sees(SCORED);
  await finger.lift();
  const size = () => player.page.evaluate(() => [game.width, game.height]);
  assert.deepEqual(await size(), [1080, 1920]);
  await player.page.setViewportSize({ width: 640, height: 360 });
  await player.frames(3);
  assert.deepEqual(await size(), [1920, 1080]);
  await player.tap("Main menu");
  await player.sees("Start");
});

test("a hidden tab pauses and saves, and Continue finishes the game after a reload", async (t) => {
  const player = await visit(t, CORNER);
  await player.click("Play");
  await player.press("ArrowDown", "ArrowRight");
  await player.page.waitForTimeout(1300);
  // A headless tab is never hidden.
  await player.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await player.sees("Paused");
  const other = await open(player.page.context(), server.url);
  await other.sees("Continue");
  await other.page.close();
  await player.page.reload();
  await player.click("Continue");
  await player.press("ArrowRight");
  await player.sees(SCORED);
});

test("a finished game goes through a link, and its ghost can be raced", async (t) => {
  const sender = await visit(t, PLUNGE, { permissions: ["clipboard-read", "clipboard-write"] });
  await eatAndDie(sender);
  await sender.click("Share link");
  await sender.sees("The link is copied");
  const link = await sender.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${server.url}#replay-`), link);

  const reader = await visit(t, new URL(link).hash, PHONE);
  await reader.sees("Verified score 1");
  await reader.tap("Race its ghost");
  await reader.stroke([100, 300], [100, 260]);
  await reader.sees("The ghost scored 1 in 5 moves");
});

test("a bad link gets a message, and a link's text stays text", async (t) => {
  const player = await visit(t, PLUNGE.slice(0, -9));
  await player.sees(/cannot be opened: the link is damaged/);
  for (const huge of [fragment("level", Buffer.alloc(40 << 20)), `#replay-${"A".repeat(1 << 20)}`]) {
    await player.press("Tab");
    await player.page.goto(server.url + huge);
    await player.sees(/too large for a link/);
  }
  await player.page.goto(server.url + fragment("rules", plunge("<img src=x>")));
  await player.sees("<img src=x>");
  assert.equal(await player.page.locator("img").count(), 0);
});

test("files cross over with the desktop game, by picker, drop and download", async (t) => {
  const player = await visit(t);
  const pick = async (file) => {
    const chooser = player.page.waitForEvent("filechooser");
    await player.click("Open a file");
    await (await chooser).setFiles(file);
  };
  await pick({ name: "plunge.toml", mimeType: "text/plain", buffer: Buffer.from(plunge()) });
  await eatAndDie(player);
  const download = player.page.waitForEvent("download");
  await player.click("Download");
  const report = execFileSync(SNAKE, ["verify", await (await download).path()], { encoding: "utf8" });
  assert.match(report, /^verified: 5 ticks of Plunge on 8x6\n.*\nscore: 1\n/);

  await player.press("Escape");
  await pick(new URL("../../snake-app/tests/fixtures/version-1/replays/last.replay", import.meta.url).pathname);
  await player.sees(/\/ 17$/);

  await player.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["; Dropped\r\n.>..\r\n....\r\n"], "level.txt"));
    game.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await player.sees("Dropped");
});

test("two tabs keep each other's scores", async (t) => {
  const first = await visit(t, PLUNGE);
  await first.sees("Play");
  const second = await open(first.page.context(), server.url + PLUNGE);
  await eatAndDie(second);
  await first.page.bringToFront();
  await eatAndDie(first);
  const [table] = Object.values((await stored(second, "scores.json")).tables);
  assert.equal(table.speeds.normal.length, 2);
});

const STORAGE_FAULTS = {
  "storage is full": () => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage[key] = "x".repeat(size);
      } catch {
        size /= 2;
      }
    }
  },
  "denies this page its storage": () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
};
for (const [words, prepare] of Object.entries(STORAGE_FAULTS)) {
  test(`it plays and says that the browser ${words}`, async (t) => {
    const player = await visit(t, PLUNGE, { prepare });
    await eatAndDie(player);
    await player.sees(new RegExp(words));
  });
}

test("the game's keys do not reach the browser, and the browser's do", async (t) => {
  const player = await visit(t, PLUNGE);
  await player.click("Play");
  await player.page.evaluate(() => addEventListener("keydown", (event) => (window.isTaken = event.defaultPrevented)));
  for (const key of ["ArrowDown", "Space", "Control+d", "Control+s", "Meta+l", "Alt+ArrowLeft", "F12", "Shift+Tab"]) {
    await player.page.keyboard.press(key);
    assert.equal(await player.page.evaluate(() => isTaken), ["ArrowDown", "Space"].includes(key), key);
  }
});

test("the browser's Back pauses, leads to the title, and then leaves", async (t) => {
  const player = await visit(t, fragment("rules", rules("Slow", 5000, [4, 2])), PHONE);
  const back = () => player.page.evaluate(() => history.back());
  await player.tap("Play");
  await player.stroke([100, 300], [100, 340]);
  await back();
  await player.sees("Paused");
  await back();
  await player.sees("Continue");
  await player.tap("Scores");
  await player.tap("Back");
  await back();
  await player.page.waitForURL("about:blank");
});

test("frames are asked for only while something moves", async (t) => {
  const prepare = () => {
    const ask = requestAnimationFrame;
    window.asked = 0;
    window.requestAnimationFrame = (frame) => (asked++, ask(frame));
  };
  const player = await visit(t, "", { prepare });
  const count = () => player.page.evaluate(() => new Promise((done) => ((asked = 0), setTimeout(() => done(asked), 700))));
  await player.sees("Start");
  assert.ok((await count()) > 0);
  await player.click("Scores");
  await player.frames(3);
  assert.equal(await count(), 0);
});

test("a gamepad chooses and steers", async (t) => {
  const prepare = () => {
    window.pad = { buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0] };
    navigator.getGamepads = () => [null, pad];
  };
  const player = await visit(t, CORNER, { prepare });
  await player.sees("Play");
  for (const move of ["pad.buttons[0].pressed = true", "pad.buttons[0].pressed = false, pad.buttons[13].pressed = true", "pad.buttons[13].pressed = false, pad.axes[0] = 1"]) {
    await player.page.evaluate(move);
    await player.frames(2);
  }
  await player.sees(SCORED);
});

test("it can be installed, plays offline after one visit, and picks up a new build", async (t) => {
  const site = join(scratch, "site");
  await cp(SITE, site, { recursive: true });
  const own = await serve(site);
  t.after(own.close);
  const player = await visit(t, "", { url: own.url });
  const { page } = player;
  await page.evaluate(() => navigator.serviceWorker.ready);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  const [, build] = (await readFile(join(site, "index.html"), "utf8")).match(/start\.js\?(\d+)/);
  for (const file of ["index.html", "offline.js", "start.js"]) {
    const text = (await readFile(join(site, file), "utf8")).replaceAll(build, "2");
    await writeFile(join(site, file), file === "start.js" ? `window.isNew = true;\n${text}` : text);
  }
  await page.goto("about:blank");
  await page.goto(own.url);
  await player.sees("Start");
  assert.ok(await page.evaluate(() => window.isNew));
  while ((await page.evaluate(() => caches.keys())).some((name) => !name.endsWith(" 2"))) await page.waitForTimeout(100);

  own.close();
  await session.send("Network.clearBrowserCache");
  await page.goto("about:blank");
  await page.goto(own.url + PLUNGE);
  await eatAndDie(player);
  assert.ok(await page.evaluate(() => window.isNew));
});

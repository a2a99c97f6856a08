// Offline play, and new builds that arrive whole or in part.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { PLUNGE, eatAndDie } from "./support/games.js";
import { FOLDER, Server } from "./support/server.js";
import { scratch, server, visit } from "./support/visit.js";

const ASSEMBLE = fileURLToPath(new URL("../assemble", import.meta.url));
const SECOND_RELEASE = fileURLToPath(new URL("fixtures/second-release", import.meta.url));
// The game starts from these files.
const GAME_FILES = ["index.html", "snake.js", "snake_bg.wasm"];
// These differ from one build to the next.
const BUILD_FILES = [...GAME_FILES, "offline.js"];
// The browser logs these for each file that does not arrive.
const FAILED_LOADS = /Failed to load resource|integrity|fetching the script|bad HTTP response code/;

async function copyOf(site) {
  const copy = await mkdtemp(join(scratch, "site-"));
  await cp(site, copy, { recursive: true });
  return copy;
}

// A copy of the site whose script and WebAssembly each carry a name. See `noteWasmName`.
async function namedBuild(name) {
  const site = await copyOf(server.site);
  await writeFile(join(site, "snake.js"), `\nwindow.scriptName = "${name}";\n`, { flag: "a" });
  // A custom section is a zero, its length, its title with that title's length, and its content.
  const section = Buffer.from(`\x05build${name}`);
  await writeFile(join(site, "snake_bg.wasm"), Buffer.from([0, section.length, ...section]), { flag: "a" });
  execFileSync(ASSEMBLE, [site]);
  return site;
}

// The same with the page and the service worker of the second release, commit 7a97a30.
async function releasedBuild(name) {
  const site = await namedBuild(name);
  for (const file of ["index.html", "start.js", "offline.js"]) {
    const text = await readFile(join(SECOND_RELEASE, file), "utf8");
    await writeFile(join(site, file), text.replaceAll("BUILD", "1"));
  }
  return site;
}

const OLD = await namedBuild("old");
const RELEASED = await releasedBuild("old");
const NEW = await namedBuild("new");

// Runs in the page, and notes the name of the WebAssembly that starts.
function noteWasmName() {
  for (const method of ["instantiate", "instantiateStreaming"]) {
    const instantiate = WebAssembly[method];
    WebAssembly[method] = async (...args) => {
      const result = await instantiate(...args);
      const [section] = WebAssembly.Module.customSections(result.module, "build");
      window.wasmName = new TextDecoder().decode(section);
      return result;
    };
  }
}

// A host of a test's own, and a player who has visited it once.
class Visitor {
  static async of(t, site, redirects = {}) {
    const visitor = new Visitor();
    const host = await Server.start(site);
    t.after(() => host.close());
    host.redirects = redirects;
    visitor.host = host;
    visitor.player = await visit(t, "", { url: host.url, prepare: noteWasmName, allowed: FAILED_LOADS });
    visitor.page = visitor.player.page;
    visitor.session = await visitor.page.context().newCDPSession(visitor.page);
    await visitor.page.evaluate(() => navigator.serviceWorker.ready);
    await visitor.finishUpdate();
    return visitor;
  }

  // Visits again, and checks that both files of the game are of the build with this name.
  async plays(name, when) {
    await this.page.goto("about:blank");
    await this.page.goto(this.host.url);
    await this.player.sees("Start").catch((error) => assert.fail(`${when}: ${error.message}`));
    const names = await this.page.evaluate(() => ({ scriptName, wasmName }));
    assert.deepEqual(names, { scriptName: name, wasmName: name }, when);
  }

  // Waits until the host's service worker has taken over, or has given up.
  async finishUpdate() {
    await this.page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update().catch(() => {});
      while (registration.installing || registration.waiting || registration.active.state !== "activated") {
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
    });
  }

  async goOffline() {
    this.host.isDown = true;
    await this.session.send("Network.clearBrowserCache");
  }

  // Puts a new build on the host, which the next visit must play and cache in place of the old one.
  async getsTheWholeNewBuild() {
    this.host.isDown = false;
    this.host.site = NEW;
    await this.plays("new", "with the whole new build");
    await this.finishUpdate();
    const caches = await this.page.evaluate(() => caches.keys());
    assert.equal(caches.length, 1, `${caches}`);
    await this.goOffline();
    await this.plays("new", "offline after the whole new build");
  }
}

// Every choice of some of the items, but not all and not none.
function properSubsets(items) {
  const subsets = [];
  // Each bit says whether one item is in, so 0b101 chooses the first and the third.
  for (let bits = 1; bits < 2 ** items.length - 1; bits++) {
    subsets.push(items.filter((_, index) => bits & (1 << index)));
  }
  return subsets;
}

test("it can be installed, and plays a link offline after one visit", async (t) => {
  const visitor = await Visitor.of(t, OLD);
  const { installabilityErrors } = await visitor.session.send("Page.getInstallabilityErrors");
  const errors = installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito");
  assert.deepEqual(errors, []);

  await visitor.goOffline();
  await visitor.page.goto("about:blank");
  await visitor.page.goto(`${visitor.host.url}index.html?from=chat${PLUNGE}`);
  await eatAndDie(visitor.player);
});

const PAGE = `${FOLDER}index.html`;
const REDIRECTS = { "index.html to its folder": { [PAGE]: FOLDER }, "its folder to index.html": { [FOLDER]: PAGE } };
for (const [what, redirects] of Object.entries(REDIRECTS)) {
  test(`it plays offline behind a host that redirects ${what}`, async (t) => {
    const visitor = await Visitor.of(t, OLD, redirects);
    await visitor.plays("old", "online");
    await visitor.goOffline();
    await visitor.plays("old", "offline");
    await visitor.getsTheWholeNewBuild();
  });
}

test("one visit mends the second release's cache behind a host that redirects index.html", async (t) => {
  const visitor = await Visitor.of(t, RELEASED, { [PAGE]: FOLDER });
  await visitor.getsTheWholeNewBuild();
});

const CACHED = { "the last build": OLD, "the second release": RELEASED };
for (const [cached, oldSite] of Object.entries(CACHED)) {
  for (const others of ["old", "missing"]) {
    test(`with ${cached} cached, it opens on any part of a new build whose other files are ${others}`, async (t) => {
      const visitor = await Visitor.of(t, oldSite);
      for (const arrived of properSubsets(BUILD_FILES)) {
        const site = await copyOf(oldSite);
        for (const file of BUILD_FILES) {
          if (arrived.includes(file)) await cp(join(NEW, file), join(site, file));
          else if (others === "missing") await rm(join(site, file));
        }
        visitor.host.site = site;
        const isPlayable = GAME_FILES.every((file) => arrived.includes(file));
        await visitor.plays(isPlayable ? "new" : "old", `with only ${arrived}`);
        await visitor.finishUpdate();
      }
      await visitor.goOffline();
      await visitor.plays("old", "offline after the parts");
      await visitor.getsTheWholeNewBuild();
    });
  }
}

test("the cached build plays if a new build's file is cut short, or never comes", async (t) => {
  const visitor = await Visitor.of(t, OLD);
  for (const file of GAME_FILES) {
    const site = await copyOf(NEW);
    const bytes = await readFile(join(site, file));
    await writeFile(join(site, file), bytes.subarray(0, bytes.length / 2));
    visitor.host.site = site;
    await visitor.plays("old", `with half of ${file}`);
    await visitor.finishUpdate();
  }
  visitor.host.site = NEW;
  for (const stalled of [["index.html"], ["snake_bg.wasm"]]) {
    visitor.host.stalled = stalled;
    await visitor.plays("old", `with no answer for ${stalled}`);
  }
});

test("the cached build plays if the host still gives the second release's page", async (t) => {
  const visitor = await Visitor.of(t, NEW);
  const site = await copyOf(NEW);
  await cp(join(RELEASED, "index.html"), join(site, "index.html"));
  visitor.host.site = site;
  await visitor.plays("new", "with the old page");
});

test("with nothing cached, a mix of two builds is not started, and the page says so", async (t) => {
  const site = await copyOf(NEW);
  await cp(join(OLD, "snake_bg.wasm"), join(site, "snake_bg.wasm"));
  const host = await Server.start(site);
  t.after(() => host.close());
  const player = await visit(t, "", { url: host.url, allowed: FAILED_LOADS });
  await player.page.getByText(/Snake cannot start: .*snake_bg.wasm/).waitFor();

  host.site = NEW;
  await player.page.reload();
  await player.sees("Start");
});

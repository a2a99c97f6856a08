// The browser's Back.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./support/browser.js";
import { PLUNGE, SLOW, drawALevel, eatAndDie, saveSlowGame } from "./support/games.js";
import { server, visit } from "./support/visit.js";

// Chromium's own Back skips a page's entries if it added one with no gesture since the history last moved.
// A script's way back is exempt, so this runs in the page and makes such an entry an error.
function enforceGestureRule() {
  let hasGesture = false;
  const isGesture = {
    keydown: (event) => event.key !== "Escape",
    pointerdown: (event) => event.pointerType === "mouse",
    pointerup: (event) => event.pointerType !== "mouse",
  };
  for (const [name, counts] of Object.entries(isGesture)) {
    const note = (event) => {
      hasGesture ||= counts(event);
    };
    addEventListener(name, note, { capture: true });
  }
  addEventListener("popstate", () => {
    hasGesture = false;
  });
  const pushState = history.pushState;
  history.pushState = (...args) => {
    if (!hasGesture) console.error("an entry was added with no gesture");
    pushState.apply(history, args);
  };
}

function visitUnderRule(t, hash, options) {
  return visit(t, hash, { ...options, prepare: enforceGestureRule });
}

// Waits until the site has this many entries of history before the current one.
async function isAtDepth(player, depth) {
  await player.page.waitForFunction((depth) => navigation.currentEntry.index === depth, depth);
  await player.frames(2);
}

// Goes back to an entry of the site, and fails if there is none.
async function back(player) {
  await player.page.evaluate(() => navigation.back().committed.then(() => {}));
}

// Goes back once for each of these screens, which are known by some of their words.
async function backShows(player, screens) {
  for (const words of screens) {
    await back(player);
    await player.sees(words);
  }
}

async function backLeavesTheSite(player) {
  await isAtDepth(player, 0);
  // The timer lets this call return before the page is left.
  await player.page.evaluate(() => setTimeout(() => history.back()));
  await player.page.waitForURL("about:blank");
}

// Starts the game of `SLOW` from its link, and then continues it from the title.
async function startSlowGame(player) {
  await saveSlowGame(player);
  await player.click("Continue");
  await player.press("ArrowDown");
}

test("Back pauses, leads to the title, and then leaves", async (t) => {
  const player = await visitUnderRule(t, SLOW);
  await startSlowGame(player);
  await backShows(player, ["Paused", "Continue"]);
  await backLeavesTheSite(player);
});

test("on a phone, Back leads from a link's game through its page to the title", async (t) => {
  const player = await visitUnderRule(t, SLOW, PHONE);
  await player.tap("Play");
  await player.stroke([140, 300], [100, 300]);
  await backShows(player, ["Paused", "Keep", "Continue"]);
  await backLeavesTheSite(player);
});

test("Back goes up one screen at a time, from deep inside a game", async (t) => {
  const player = await visitUnderRule(t, SLOW);
  await startSlowGame(player);
  await player.press("Escape");
  await player.click("Settings");
  await player.click("Keys");
  await backShows(player, ["Theme", "Paused", "Continue"]);
  await backLeavesTheSite(player);
});

test("a game that is resumed after Back has its entry again", async (t) => {
  const player = await visitUnderRule(t, SLOW);
  await startSlowGame(player);
  for (let round = 0; round < 2; round++) {
    await back(player);
    await player.click("Resume");
    await isAtDepth(player, 2);
  }
  await back(player);
  await player.sees("Paused");
  // Esc is no gesture, so the entry waits for the next key.
  await player.press("Escape");
  await isAtDepth(player, 1);
  await player.press("ArrowRight");
  await isAtDepth(player, 2);
});

test("Back does not leave the site while the editor has unsaved work", async (t) => {
  const player = await visitUnderRule(t);
  await drawALevel(player);
  for (const words of ["Save this level?", "Try it", "Save this level?"]) {
    await back(player);
    await player.sees(words);
    await isAtDepth(player, 1);
  }
  await player.click("Discard them");
  await backLeavesTheSite(player);
});

test("the game's own ways back leave no dead entry", async (t) => {
  const player = await visitUnderRule(t, PLUNGE);
  await eatAndDie(player);
  await isAtDepth(player, 2);
  await player.click("Back");
  await isAtDepth(player, 1);
  await player.click("Back");
  await isAtDepth(player, 0);

  await player.click("Settings");
  await player.click("Keys");
  await isAtDepth(player, 2);
  await player.click("Back");
  await isAtDepth(player, 1);
  await player.press("Escape");
  await player.sees("Start");
  await backLeavesTheSite(player);
});

test("a jump back over several entries goes up as many screens, and Forward is undone", async (t) => {
  const player = await visitUnderRule(t);
  await player.click("Settings");
  await player.click("Keys");
  await player.page.evaluate(() => history.go(-2));
  await player.sees("Start");
  await player.page.evaluate(() => navigation.forward().committed);
  await backLeavesTheSite(player);
});

test("a reload leaves no dead entry", async (t) => {
  const player = await visitUnderRule(t, SLOW);
  await startSlowGame(player);
  await isAtDepth(player, 2);
  await player.page.reload();
  await player.sees("Continue");
  await backLeavesTheSite(player);
});

test("a link that opens in the same tab is one step from the title", async (t) => {
  const player = await visitUnderRule(t);
  await player.click("Settings");
  await player.click("Keys");
  await player.page.goto(server.url + PLUNGE);
  await player.sees("Plunge");
  await isAtDepth(player, 1);
  assert.equal(player.page.url(), server.url);
  await back(player);
  await player.sees("Start");
  await backLeavesTheSite(player);
});

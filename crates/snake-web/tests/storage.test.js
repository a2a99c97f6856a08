// What the browser keeps, and what happens when it cannot.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CORNER, PLUNGE, SCORED, TWO_TURNS_MS, eatAndDie } from "./support/games.js";
import { anotherTab, fillStorage, visit } from "./support/visit.js";

test("a score outlasts a reload", async (t) => {
  const player = await visit(t, PLUNGE);
  await eatAndDie(player);
  await player.page.reload();
  await player.click("Scores");
  await player.sees("Plunge (your own)");
});

test("a hidden tab pauses and saves, and Continue finishes the game after a reload", async (t) => {
  const player = await visit(t, CORNER);
  await player.click("Play");
  await player.press("ArrowDown", "ArrowRight");
  await player.page.waitForTimeout(TWO_TURNS_MS);
  await player.setHidden(true);
  await player.sees("Paused");

  const other = await anotherTab(player);
  await other.sees("Continue");
  await other.page.close();
  await player.page.reload();
  await player.click("Continue");
  await player.press("ArrowRight");
  await player.sees(SCORED);
});

test("it asks once for persistent storage, when there is something to keep", async (t) => {
  const prepare = () => {
    window.asked = 0;
    const persist = async () => {
      asked++;
      return false;
    };
    Object.defineProperty(navigator, "storage", { value: { persist } });
  };
  const player = await visit(t, PLUNGE, { prepare });
  const timesAsked = () => player.page.evaluate(() => asked);
  await player.sees("Play");
  assert.equal(await timesAsked(), 0);
  await eatAndDie(player);
  assert.equal(await timesAsked(), 1);
});

function denyStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("denied", "SecurityError");
    },
  });
}

function damageScores() {
  // A new tab is blank at first, and has no storage.
  if (location.protocol === "http:") localStorage.setItem("snake/scores.json", "?");
}

const FAULTS = {
  "Storage is full": fillStorage,
  "Nothing can be saved": denyStorage,
  "Your scores cannot be read": damageScores,
};
for (const [words, prepare] of Object.entries(FAULTS)) {
  test(`it plays and says "${words}"`, async (t) => {
    const player = await visit(t, PLUNGE, { prepare });
    await eatAndDie(player);
    await player.sees(new RegExp(words));
  });
}

// What a phone does beside showing the game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./support/browser.js";
import { PLUNGE, SCORED } from "./support/games.js";
import { storedFiles, visit } from "./support/visit.js";

function watchDevice() {
  window.buzzes = [];
  navigator.vibrate = (millis) => buzzes.push(millis) > 0;
  window.locks = 0;
  const request = async () => {
    locks++;
    return { release: async () => locks-- };
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
}

test("the pad steers, the phone vibrates, and a replay keeps it awake", async (t) => {
  const player = await visit(t, "", { ...PHONE, prepare: watchDevice });
  await player.tap("Settings");
  await player.tap("Steering");
  await player.page.goto(player.page.url() + PLUNGE);
  await player.tap("Play");
  // The board is turned, so its food lies to the left.
  await player.tap("Left");
  await player.sees(SCORED);
  assert.deepEqual(await player.page.evaluate(() => [buzzes, locks]), [[15, 120], 0]);

  await player.tap("Watch replay");
  await player.page.waitForFunction(() => locks === 1);
  await player.sees("Play");
  await player.page.waitForFunction(() => locks === 0);
});

test("an arrow repeats under a finger on a still screen", async (t) => {
  const player = await visit(t, "", PHONE);
  await player.tap("Settings");
  const { x, y } = await player.reads("Music");
  const finger = await player.stroke([x + 20, y]);
  await player.page.locator("[aria-label=Music][aria-valuetext='100%']").waitFor({ state: "attached" });
  await finger.lift();
});

test("a level's name is asked for in the browser's box, and names its file", async (t) => {
  const player = await visit(t, "", PHONE);
  player.page.on("dialog", (dialog) => dialog.accept("Мир été"));
  for (const words of ["Level editor", "Board", "Rename", "Tools", "Save"]) await player.tap(words);
  await player.sees("Мир été");
  assert.deepEqual(Object.keys(await storedFiles(player, "levels/")), ["levels/мир-été.txt"]);
});

test("the daily page gives the player's own time of the next game", async (t) => {
  const player = await visit(t, "", { timezoneId: "Asia/Kolkata" });
  await player.click("Daily game");
  await player.sees(/at 05:30 your time/);
});

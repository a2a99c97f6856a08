// Two tabs on one storage.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CORNER, PLUNGE, SCORED, TWO_TURNS_MS, drawALevel, eatAndDie } from "./support/games.js";
import { anotherTab, storedFiles, storedScores, visit } from "./support/visit.js";

test("two tabs keep each other's scores", async (t) => {
  const first = await visit(t, PLUNGE);
  await first.sees("Play");
  const second = await anotherTab(first, PLUNGE);
  await eatAndDie(second);
  await eatAndDie(first);
  const scores = await storedScores(second);
  assert.equal(scores.length, 2);
});

test("a tab that discards its drawing leaves the level that another tab saved from it", async (t) => {
  const first = await visit(t);
  await drawALevel(first);
  await first.setHidden(true);

  const second = await anotherTab(first);
  for (const words of ["Modes", "Yours", "Unsaved: Level 1", "Edit", "Save"]) await second.click(words);
  const saved = await storedFiles(second, "levels/");
  assert.equal(Object.keys(saved).length, 1);

  await first.setHidden(false);
  await first.click("Back");
  await first.click("Discard them");
  await first.sees("Start");
  assert.deepEqual(await storedFiles(first, "levels/"), saved);
});

test("a game that ends in another tab is not offered again, and scores once", async (t) => {
  const first = await visit(t, CORNER);
  await first.click("Play");
  await first.press("ArrowDown", "ArrowRight");
  await first.page.waitForTimeout(TWO_TURNS_MS);
  await first.press("Escape");
  await first.sees("Paused");

  const second = await anotherTab(first);
  await second.click("Continue");
  await second.press("ArrowRight");
  await second.sees(SCORED);

  await first.click("Back");
  await first.sees(/gone on in another window/);
  await first.click("Back");
  await first.sees("Start");
  assert.ok(!(await first.words()).includes("Continue"));
  const scores = await storedScores(first);
  assert.equal(scores.length, 1);
});

test("Settings shows what another tab has stored, and steps from that", async (t) => {
  const first = await visit(t);
  const second = await anotherTab(first);
  const isMuted = async () => {
    const files = await storedFiles(first);
    return JSON.parse(files["settings.json"]).muted;
  };
  const picture = (player) => player.page.evaluate(() => game.toDataURL());
  await second.sees("Start");
  await first.press("m");
  assert.equal(await isMuted(), true);

  // The page's words leave out a setting's value, so this compares pictures.
  await first.click("Settings");
  await second.click("Settings");
  assert.ok((await picture(first)) === (await picture(second)), "the tabs show different settings");
  await second.press("m");
  assert.equal(await isMuted(), false);
  assert.ok((await picture(first)) !== (await picture(second)), "the picture does not show the sound");
});

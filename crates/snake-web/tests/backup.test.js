// A backup, between two browsers and between a browser and the desktop.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { PLUNGE, SLOW, drawALevel, eatAndDie, saveSlowGame } from "./support/games.js";
import { scratch, server, snake, storedFiles, visit } from "./support/visit.js";

// A player at the title, who has a file of every kind.
async function veteran(t) {
  const player = await visit(t, PLUNGE);
  await eatAndDie(player);
  await player.click("Back");
  await player.click("Keep");
  await player.press("m");
  await player.page.goto(server.url + SLOW);
  await saveSlowGame(player);
  await drawALevel(player);
  await player.click("Save");
  await player.click("Back");
  await player.sees("Continue");

  const names = Object.keys(await storedFiles(player));
  for (const start of ["settings.json", "scores.json", "replays/", "saves/", "levels/", "rules/"]) {
    assert.ok(names.some((name) => name.startsWith(start)), `no ${start} among ${names}`);
  }
  return player;
}

async function downloadBackup(player) {
  await player.click("Settings");
  await player.click("Your data");
  const download = await player.download("Download a backup");
  assert.equal(download.suggestedFilename(), "snake.backup");
  return download.path();
}

// Restores a backup in a fresh profile, and gives the files that it then has.
async function restoreInBrowser(t, backup) {
  const player = await visit(t);
  await player.pick(backup);
  await player.click("Restore it");
  await player.sees(/The backup is restored/);
  await player.sees("Continue");
  return storedFiles(player);
}

test("a backup carries every file to a fresh profile, to the desktop, and back from there", async (t) => {
  const player = await veteran(t);
  const files = await storedFiles(player);
  const backup = await downloadBackup(player);
  assert.deepEqual(await restoreInBrowser(t, backup), files);

  const folder = join(scratch, "desktop");
  snake("restore", backup, "--data-dir", folder);
  for (const [name, content] of Object.entries(files)) {
    assert.equal(await readFile(join(folder, name), "latin1"), content, name);
  }

  const desktopBackup = join(scratch, "desktop.backup");
  snake("backup", desktopBackup, "--data-dir", folder);
  assert.deepEqual(await restoreInBrowser(t, desktopBackup), files);
});

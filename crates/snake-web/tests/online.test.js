// Real rounds on `snake-server`, between pages and the desktop game.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { startDesktop, startServer } from "./support/desktop.js";
import { scratch, snake, visit } from "./support/visit.js";

async function takeName(player, name) {
  player.page.once("dialog", (dialog) => dialog.accept(name));
  await player.click("Your name");
}

// Gives the page of a new room's leader, and the fragment of the room's link.
async function makeRoom(t, url, name) {
  const player = await visit(t, "", { url });
  await player.click("Play online");
  await takeName(player, name);
  await player.click("Make a room");
  await player.sees(/^Room [A-Z]{6}$/);
  const heading = (await player.words()).find((words) => words.startsWith("Room "));
  return { player, hash: `#room-${heading.slice("Room ".length)}` };
}

test("two pages and the desktop game play a round, and all get the same replay", async (t) => {
  const { url } = await startServer(t);
  const { player: ada, hash } = await makeRoom(t, url, "Ada");
  const bo = await visit(t, hash, { url });
  await takeName(bo, "<b>Bo</b>");
  await bo.click("Join the room");
  await ada.sees("<b>Bo</b>, 0 wins");
  const data = join(scratch, "desktop");
  const pressOnDesktop = await startDesktop(t, "--data-dir", data, "online", url + hash, "--name", "Cy");
  await ada.sees("Cy, 0 wins");

  await ada.click("Mode");
  await bo.sees(/^Ada starts the next round: arena/);
  await ada.click("Start the round");
  await bo.sees(/^Your snake has the arrow/);
  // Each turns toward an edge that is two moves away, so the round is that short only if all three keys count.
  await ada.reads(/^Your snake has the arrow/);
  await ada.page.keyboard.press("ArrowLeft");
  await bo.page.keyboard.press("ArrowRight");
  pressOnDesktop("Left");

  await ada.sees("Round 1: The computer won");
  const files = [];
  for (const player of [ada, bo]) files.push(await (await player.download("Download")).path());
  files.push(join(data, "replays/last.replay"));
  while (!existsSync(files[2])) await setTimeout(100, null, { signal: t.signal });
  assert.match(snake("verify", files[0]), /verified: 2 ticks of arena/);
  for (const file of files) assert.deepEqual(readFileSync(file), readFileSync(files[0]));
});

test("a page keeps its seat over a reload, and is told when the server stops", async (t) => {
  const { child, url } = await startServer(t);
  const { player } = await makeRoom(t, url, "Ada");
  await player.page.reload();
  await player.sees("Ada, you, leads, 0 wins");
  assert.ok((await player.words()).includes("Waiting for friends"));

  child.kill("SIGTERM");
  await player.sees("The server has been stopped.");
});

test("a site with no server offers no rooms", async (t) => {
  const player = await visit(t, "#room-KTRBMX");
  await player.sees(/this site has no server for online play/);
  assert.ok(!(await player.words()).includes("Play online"));
});

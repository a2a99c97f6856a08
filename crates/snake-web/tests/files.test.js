// Files, to and from the desktop game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { eatAndDie, plunge } from "./support/games.js";
import { snake, visit } from "./support/visit.js";

const DESKTOP_REPLAY = new URL("../../snake-app/tests/fixtures/version-1/replays/last.replay", import.meta.url);

test("a picked rule file plays, and the desktop verifies the game's download", async (t) => {
  const player = await visit(t);
  await player.pick({ name: "plunge.toml", mimeType: "text/plain", buffer: Buffer.from(plunge()) });
  await eatAndDie(player);
  const download = await player.download("Download");
  const report = snake("verify", await download.path());
  assert.match(report, /^verified: 5 ticks of Plunge on 8x6\n.*\nscore: 1\n/);
});

test("the desktop's replay opens, and so does a dropped level", async (t) => {
  const player = await visit(t);
  await player.pick(fileURLToPath(DESKTOP_REPLAY));
  await player.page.locator("[role=slider][aria-valuetext$='/ 17']").waitFor({ state: "attached" });
  await player.drop("level.txt", "; Dropped\r\n.>..\r\n....\r\n");
  await player.sees("Dropped");
});

// The manual's first game, whose site is in the folder $OWN_SITE.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Server } from "./support/server.js";
import { snake, visit } from "./support/visit.js";

test("a developer's own game plays by its rules, and keeps data of its own", async (t) => {
  const server = await Server.start(process.env.OWN_SITE);
  t.after(() => server.close());
  const player = await visit(t, "", { url: server.url });
  await player.sees("Minefield");
  assert.equal(await player.page.title(), "Minefield");

  // The first mine lies straight ahead.
  await player.click("Start");
  await player.sees("Sweep");
  await player.page.keyboard.press("ArrowRight");
  await player.sees("You crashed");
  const download = await player.download("Download");
  assert.match(snake("verify", await download.path()), /of Minefield on 30x20/);

  const keys = await player.page.evaluate(() => Object.keys(localStorage));
  assert.ok(keys.includes("snake-game-minefield/replays/last.replay"), keys.join());
  assert.ok(!keys.some((key) => key.startsWith("snake/")));
});

// A file or a link that arrives while the editor has unsaved work.
import assert from "node:assert/strict";
import { test } from "node:test";
import { drawALevel, fragment } from "./support/games.js";
import { fillStorage, server, storedFiles, visit } from "./support/visit.js";

const LEVEL = "; Visitor\n.>..\n....\n";
const ARRIVALS = {
  "a dropped file": (player) => player.drop("visitor.txt", LEVEL),
  "an opened link": (player) => player.page.goto(server.url + fragment("level", LEVEL)),
};

for (const [arrival, arrive] of Object.entries(ARRIVALS)) {
  test(`${arrival} waits until the drawing is saved`, async (t) => {
    const player = await visit(t);
    await drawALevel(player);
    await arrive(player);
    await player.sees("Save this level?");
    await player.click("Go back");
    await player.sees("Try it");

    await arrive(player);
    await player.click("Save it");
    await player.sees("Visitor");
    const levels = Object.values(await storedFiles(player, "levels/"));
    assert.equal(levels.length, 1);
    assert.match(levels[0], /#/);
  });

  test(`${arrival} does not close a drawing that full storage cannot save`, async (t) => {
    const player = await visit(t, "", { prepare: fillStorage });
    await drawALevel(player);
    await arrive(player);
    await player.click("Save it");
    await player.sees(/It is not saved/);
    await player.click("Back");
    await player.sees("Save this level?");
  });
}

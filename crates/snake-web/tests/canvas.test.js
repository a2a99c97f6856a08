// The canvas: its size, and when it is drawn.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./support/browser.js";
import { visit } from "./support/visit.js";

test("the canvas has the phone's own pixels, whichever way it is held", async (t) => {
  const player = await visit(t, "", PHONE);
  const size = () => player.page.evaluate(() => [game.width, game.height]);
  await player.sees("Start");
  assert.deepEqual(await size(), [1080, 1920]);
  await player.page.setViewportSize({ width: 640, height: 360 });
  await player.frames(3);
  assert.deepEqual(await size(), [1920, 1080]);
});

test("frames are asked for only while something moves", async (t) => {
  const prepare = () => {
    const ask = requestAnimationFrame;
    window.asked = 0;
    window.requestAnimationFrame = (frame) => {
      asked++;
      return ask(frame);
    };
  };
  const player = await visit(t, "", { prepare });
  const countFrames = async () => {
    const before = await player.page.evaluate(() => asked);
    await player.page.waitForTimeout(700);
    const after = await player.page.evaluate(() => asked);
    return after - before;
  };
  await player.sees("Start");
  assert.notEqual(await countFrames(), 0);
  await player.click("Scores");
  await player.frames(3);
  assert.equal(await countFrames(), 0);
});

// A script cannot make a 2D canvas lose its context, so these tests clear it as the loss would.
const RETURNS = {
  "its context is restored": (player) => player.page.evaluate(() => game.dispatchEvent(new Event("contextrestored"))),
  "its tab is shown again": (player) => player.setHidden(false),
};
for (const [event, comeBack] of Object.entries(RETURNS)) {
  test(`a lost canvas on a still screen is drawn again when ${event}`, async (t) => {
    const player = await visit(t);
    const picture = () => player.page.evaluate(() => game.toDataURL());
    await player.click("Scores");
    const before = await picture();
    await player.page.evaluate(() => game.getContext("2d").reset());
    await player.frames(2);
    assert.ok((await picture()) !== before, "the canvas was not cleared");

    await comeBack(player);
    await player.frames(2);
    assert.ok((await picture()) === before, "the picture did not come back");
  });
}

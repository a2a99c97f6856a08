// Keys, fingers and gamepads.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./support/browser.js";
import { CORNER, PLUNGE, SCORED, eatAndDie } from "./support/games.js";
import { visit } from "./support/visit.js";

test("keys play to a food and a death, with sound", async (t) => {
  const prepare = () => {
    const start = AudioBufferSourceNode.prototype.start;
    window.started = [];
    AudioBufferSourceNode.prototype.start = function () {
      started.push(this);
      start.call(this);
    };
  };
  const player = await visit(t, PLUNGE, { prepare });
  await player.sees("Play");
  assert.equal(await player.page.evaluate(() => started.length), 0);

  await eatAndDie(player);
  const areAudible = await player.page.evaluate(() =>
    started.map((sound) => sound.context.state === "running" && sound.buffer.getChannelData(0).some(Boolean)),
  );
  assert.ok(areAudible.length >= 3, `only ${areAudible.length} sounds`);
  assert.ok(areAudible.every(Boolean), `${areAudible}`);
});

test("the game's keys do not reach the browser, and the browser's do", async (t) => {
  const player = await visit(t, PLUNGE);
  await player.click("Play");
  await player.page.evaluate(() => {
    addEventListener("keydown", (event) => {
      window.wasTaken = event.defaultPrevented;
    });
  });
  const isTaken = async (key) => {
    await player.page.keyboard.press(key);
    return player.page.evaluate(() => wasTaken);
  };
  for (const key of ["ArrowDown", "Space"]) {
    assert.equal(await isTaken(key), true, key);
  }
  for (const key of ["Control+d", "Control+s", "Meta+l", "Alt+ArrowLeft", "F12", "Shift+Tab"]) {
    assert.equal(await isTaken(key), false, key);
  }
});

test("on a phone, one stroke makes two turns before the finger lifts", async (t) => {
  const player = await visit(t, CORNER, PHONE);
  await player.tap("Play");
  const finger = await player.stroke([100, 300], [100, 340], [140, 340]);
  await player.sees(SCORED);
  await finger.lift();
  await player.tap("Back");
  await player.sees("Keep");
});

test("a gamepad chooses and steers", async (t) => {
  const BUTTON_A = 0;
  const BUTTON_DOWN = 13;
  const prepare = () => {
    window.pad = { buttons: [], axes: [0, 0] };
    navigator.getGamepads = () => [null, pad];
  };
  const player = await visit(t, CORNER, { prepare });
  const hold = async ({ button, axes = [0, 0] }) => {
    const buttons = Array.from({ length: 17 }, (_, number) => ({ pressed: number === button }));
    await player.page.evaluate((state) => Object.assign(pad, state), { buttons, axes });
    await player.frames(2);
  };
  await player.sees("Play");
  await hold({ button: BUTTON_A });
  await hold({ button: BUTTON_DOWN });
  await hold({ axes: [1, 0] });
  await player.sees(SCORED);
});

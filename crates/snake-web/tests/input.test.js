// Keys, fingers and gamepads.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./support/browser.js";
import { CORNER, PLUNGE, SCORED, eatAndDie, fragment } from "./support/games.js";
import { server, snake, visit } from "./support/visit.js";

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
  // The board is turned, so the board's down is to the left, and its right is down.
  const finger = await player.stroke([140, 300], [100, 300], [100, 340]);
  await player.sees(SCORED);
  await finger.lift();
  await player.tap("Back");
  await player.sees("Keep");
});

test("a gamepad alone is the first player's, wakes the sound and keeps the screen awake", async (t) => {
  const BUTTON_A = 0;
  const BUTTON_DOWN = 13;
  const prepare = () => {
    window.pad = { buttons: [], axes: [0, 0], mapping: "standard" };
    const unmapped = { buttons: [], axes: [], mapping: "" };
    navigator.getGamepads = () => [unmapped, null, pad];
    window.asked = [];
    Object.defineProperty(navigator, "wakeLock", { value: { request: () => new Promise(() => asked.push("lock")) } });
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
      asked.push("sound");
      start.call(this);
    };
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
  // A stick that stayed held would repeat, and move the focus of the next screen.
  await hold({});
  await player.sees(SCORED);
  assert.deepEqual(await player.page.evaluate(() => [...new Set(asked)].sort()), ["lock", "sound"]);

  // In a duel, whoever turns up from the left loses.
  await player.page.goto(server.url + fragment("rules", snake("rules", "duel")));
  await player.sees("Players");
  await hold({ button: BUTTON_A });
  await hold({ axes: [0, -1] });
  await player.sees("Player 2 wins!");
});

test("the wheel turns a page, and a character that cannot be bound says so", async (t) => {
  const player = await visit(t);
  await player.click("Modes");
  await player.page.mouse.wheel(0, 100);
  await player.sees("teleport");
  await player.press("Escape");
  for (const words of ["Settings", "Keys", "up"]) await player.click(words);
  await player.page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { key: "é", code: "Semicolon" })));
  await player.sees(/é cannot be bound/);
});

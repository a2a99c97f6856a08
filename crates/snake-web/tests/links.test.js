// Links, into the game and out of it.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PHONE } from "./support/browser.js";
import { PLUNGE, eatAndDie, fragment, plunge } from "./support/games.js";
import { server, visit } from "./support/visit.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

function readClipboard(player) {
  return player.page.evaluate(() => navigator.clipboard.readText());
}

// Has the sharing sheet fail with an error of this name.
async function failSharing(player, name) {
  await player.page.evaluate((name) => {
    navigator.share = async (data) => {
      window.shared = data.url;
      throw new DOMException("not shared", name);
    };
  }, name);
}

function refuseClipboard() {
  const writeText = () => Promise.reject(new DOMException("refused", "NotAllowedError"));
  Object.defineProperty(navigator, "clipboard", { value: { writeText } });
}

test("a finished game goes through a link, and its ghost can be raced", async (t) => {
  const sender = await visit(t, PLUNGE, CLIPBOARD);
  await eatAndDie(sender);
  await sender.click("Share link");
  await sender.sees("The link is copied");
  const link = await readClipboard(sender);
  assert.ok(link.startsWith(`${server.url}#replay-`), link);

  const reader = await visit(t, new URL(link).hash, PHONE);
  await reader.sees("Verified score 1");
  await reader.tap("Race its ghost");
  await reader.stroke([100, 300], [140, 300]);
  await reader.sees("It scored 1 in 5 moves");
});

test("a bad link gets a message, and a link's text stays text", async (t) => {
  const player = await visit(t, PLUNGE.slice(0, -9));
  await player.sees(/cannot be opened: the link is damaged/);

  const hugeFile = fragment("level", Buffer.alloc(40 << 20));
  const hugeFragment = `#replay-${"A".repeat(1 << 20)}`;
  for (const huge of [hugeFile, hugeFragment]) {
    // A key clears the last message.
    await player.press("Tab");
    await player.page.goto(server.url + huge);
    await player.sees(/too large for a link/);
  }

  await player.page.goto(server.url + fragment("rules", plunge("<img src=x>")));
  await player.sees("<img src=x>");
  assert.equal(await player.page.locator("img").count(), 0);
});

test("a link is copied if the phone refuses to share it, but not if the player closes the sheet", async (t) => {
  const player = await visit(t, PLUNGE, { ...PHONE, ...CLIPBOARD });
  await player.page.evaluate(() => navigator.clipboard.writeText("untouched"));
  await failSharing(player, "AbortError");
  await player.tap("Share link");
  const link = await player.page.evaluate(() => shared);
  assert.ok(link.startsWith(`${server.url}#rules-`), link);
  assert.equal(await readClipboard(player), "untouched");

  await failSharing(player, "NotAllowedError");
  await player.tap("Share link");
  await player.sees("The link is copied");
  assert.equal(await readClipboard(player), link);
});

const NO_CLIPBOARD = {
  "the clipboard is refused": refuseClipboard,
  "the page is not served securely": () => {
    Object.defineProperty(window, "isSecureContext", { value: false });
    for (const name of ["clipboard", "share", "storage", "serviceWorker"]) delete Navigator.prototype[name];
    delete window.caches;
  },
};
for (const [reason, prepare] of Object.entries(NO_CLIPBOARD)) {
  test(`where ${reason}, a short link is shown and a long one is offered as a download`, async (t) => {
    const player = await visit(t, PLUNGE, { prepare });
    const prompts = [];
    player.page.on("dialog", (dialog) => {
      prompts.push(dialog.defaultValue());
      return dialog.dismiss();
    });
    await eatAndDie(player);
    await player.click("Share link");
    assert.equal(prompts.length, 1);
    assert.ok(prompts[0].startsWith(`${server.url}#replay-`), prompts[0]);

    // A long hash does not compress.
    const noise = createHash("shake256", { outputLength: 2000 }).digest("base64");
    const longRules = `${plunge("Long")}\n# ${noise}\n`;
    await player.page.goto(server.url + fragment("rules", longRules));
    await player.sees("Long");
    await player.click("Share link");
    await player.sees("The link cannot be copied here");
    const download = await player.download("Download");
    assert.equal(await readFile(await download.path(), "utf8"), longRules);
    assert.equal(prompts.length, 1);
  });
}

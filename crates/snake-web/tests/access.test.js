// The game through Chromium's accessibility tree, and with reduced motion.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PLUNGE, eatAndDie } from "./support/games.js";
import { visit } from "./support/visit.js";

// What a screen reader is given, as a flat list.
async function tree(player) {
  const session = await player.page.context().newCDPSession(player.page);
  const { nodes } = await session.send("Accessibility.getFullAXTree");
  await session.detach();
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const children = (node) => (node.childIds ?? []).map((id) => byId.get(id)).filter(Boolean);
  const textOf = (node) => (node.role?.value === "StaticText" ? node.name.value : children(node).map(textOf).join(""));
  return nodes
    .filter((node) => !node.ignored)
    .map((node) => ({
      role: node.role.value,
      name: node.name?.value,
      description: node.description?.value,
      value: node.value?.value,
      text: textOf(node),
      children: children(node).map((child) => `${child.role.value} ${textOf(child)}`),
      ...Object.fromEntries((node.properties ?? []).map(({ name, value }) => [name, value.value])),
    }));
}

async function find(player, role, name) {
  const nodes = await tree(player);
  const found = nodes.find((node) => node.role === role && (name === undefined || node.name === name));
  assert.ok(found, `no ${role} ${name} among ${nodes.map((node) => `${node.role} ${node.name}`)}`);
  return found;
}

async function focused(player) {
  const node = (await tree(player)).findLast((node) => node.focused && node.role !== "RootWebArea");
  return `${node?.role} ${node?.name}`;
}

// Does to a control what a screen reader does, which is no press of the pointer.
async function send(player, role, name, action) {
  await player.page.getByRole(role, { name, exact: true }).evaluate((element, action) => element[action](), action);
  await player.frames(2);
}

test("each control has its role, its value and the focus", async (t) => {
  const player = await visit(t);
  await player.sees("Start");
  assert.equal(await focused(player), "button Start");
  assert.equal((await find(player, "button", "Start")).description, "classic");
  await player.press("ArrowDown");
  assert.equal(await focused(player), "button Modes");

  await send(player, "button", "Custom game", "click");
  await find(player, "heading", "Custom game");
  assert.equal((await find(player, "switch", "Storm")).checked, "false");
  await send(player, "switch", "Storm", "click");
  assert.equal((await find(player, "switch", "Storm")).checked, "true");
  assert.match((await find(player, "status")).text, /A storm closes in/);

  await send(player, "slider", "Width", "focus");
  await player.press("ArrowRight");
  assert.equal(await focused(player), "slider Width");
  assert.equal((await find(player, "slider", "Width")).value, 25);
  assert.equal(await player.page.getByRole("slider", { name: "Edges" }).getAttribute("aria-valuetext"), "solid");

  await player.press("Escape");
  await player.click("Modes");
  assert.equal((await find(player, "button", "Classic")).pressed, "true");
  assert.equal(await focused(player), "button classic");
});

test("the score and the result are announced, and the top ten is a table", async (t) => {
  const player = await visit(t, PLUNGE);
  await player.sees("Play");
  await player.page.evaluate(() => {
    window.heard = [];
    const region = document.querySelector("[role=status]");
    new MutationObserver(() => heard.push(region.textContent)).observe(region, { childList: true });
  });
  await player.press("Enter");
  assert.equal(await focused(player), "application The board");
  await player.press("ArrowDown");
  await player.sees("Play again");
  const heard = await player.page.evaluate(() => heard);
  assert.ok(heard.includes("Your score: 1"), heard.join("|"));
  assert.ok(heard.length <= 4, `too much is said: ${heard.join("|")}`);
  const status = await find(player, "status");
  assert.equal(status.live, "polite");
  assert.match(status.text, /Game over\. You ran into the edge\. Score 1/);
  assert.equal(await focused(player), "button Play again");

  await player.page.reload();
  await player.click("Scores");
  await player.click("Plunge (your own)");
  assert.equal((await find(player, "table")).children.length, 2);
  const rows = (await tree(player)).filter((node) => node.role === "row").map((row) => row.children);
  assert.deepEqual(rows, [
    ["Place", "Score", "Length", "Moves", "When"].map((text) => `columnheader ${text}`),
    ["1", "1", "3", "5", "just now"].map((text) => `cell ${text}`),
  ]);
});

test("with reduced motion the title stands still, and a game plays", async (t) => {
  const player = await visit(t, "", { reducedMotion: "reduce" });
  const picture = () => player.page.evaluate(() => game.toDataURL());
  await player.reads("Start");
  const before = await picture();
  await player.press("Shift");
  await player.page.waitForTimeout(400);
  assert.ok((await picture()) === before, "the title moves");
  await player.page.goto(player.page.url() + PLUNGE);
  await eatAndDie(player);
});

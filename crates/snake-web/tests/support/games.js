// Small games to play, and their links.
import { deflateSync } from "node:zlib";

/** @import { Player } from "./browser.js" */

/**
 * The fragment of a link to a file.
 * @param {"replay" | "level" | "rules"} kind
 * @param {string | Buffer} file
 */
export function fragment(kind, file) {
  return `#${kind}-${deflateSync(file).toString("base64url")}`;
}

/**
 * A rule file with one food, and a snake whose head is at (1, 1).
 * @param {string} name
 * @param {number} millis the time of a move
 * @param {[number, number]} food
 */
function rules(name, millis, food) {
  return `name = "${name}"
width = 8
height = 6
pace = { millis = ${millis} }
foods = [{ at = [${food}], kind = 0 }]
food_kinds = [{ keep = 0 }]
snakes = [{ body = [[1, 1], [0, 1]] }]`;
}

/** Rules whose only food is straight down, with the edge beyond it. */
export function plunge(name = "Plunge") {
  return rules(name, 150, [1, 3]);
}

export const PLUNGE = fragment("rules", plunge());
/** The food is one cell down and then to the right. The pace leaves a busy machine time to turn. */
export const CORNER = fragment("rules", rules("Corner", 600, [4, 2]));
/** The snake of `CORNER` has made its first two turns after this long. */
export const TWO_TURNS_MS = 1300;
/** This is so slow that a test is over before the snake reaches an edge. */
export const SLOW = fragment("rules", rules("Slow", 5000, [4, 2]));
/** The result of each of these games once its food is eaten. */
export const SCORED = "Score 1  ·  Length 3";

/**
 * Plays `PLUNGE` from its page to its end.
 * @param {Player} player
 */
export async function eatAndDie(player) {
  await player.sees("Play");
  await player.press("Enter", "ArrowDown");
  await player.sees("You ran into the edge");
  await player.sees(SCORED);
}

/**
 * Opens the editor from the title, and paints one wall on the board of a 640×400 window.
 * @param {Player} player
 */
export async function drawALevel(player) {
  await player.click("Level editor");
  await player.reads("Try it");
  await player.page.mouse.click(200, 150);
  await player.frames(2);
}

/**
 * Makes one move of `SLOW` from its page, and goes back to the title, where the game can be continued.
 * @param {Player} player
 */
export async function saveSlowGame(player) {
  await player.click("Play");
  // A game is saved only once it has moved, and it moves in the frame after the key.
  await player.press("ArrowDown");
  await player.press("Escape");
  await player.click("Back");
  await player.click("Back");
  await player.sees("Continue");
}

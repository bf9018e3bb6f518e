// Keeps an entry in the browser's history for each step that the game is from its launcher.

import { post } from "./inbox.js";
import { closeField } from "./keyboard.js";
import { closeSheet } from "./share.js";

/** The depth of the current history entry, and the depth that the game is at. */
let [depth, wanted] = [0, 0];
let isTravelling = false;
/**
 * The address that the current entry should have, once the game has said which distant game is open.
 * @type {URL | undefined}
 */
let address;

history.replaceState({ depth }, "");

function follow() {
  if (isTravelling) return;
  if (address) history.replaceState({ depth }, "", address);
  while (depth < wanted) history.pushState({ depth: ++depth }, "");
  isTravelling = depth > wanted;
  if (isTravelling) history.go(wanted - depth);
}

/** @param {number} steps */
export function setDepth(steps) {
  // A text field belongs to the screen that opened it.
  closeField();
  wanted = steps;
  follow();
}

/** @param {string | undefined} code */
export function setGame(code) {
  address = new URL(location.href);
  address.hash = "";
  if (code) address.searchParams.set("join", code);
  else address.searchParams.delete("join");
  follow();
}

addEventListener("popstate", () => {
  // An entry with no state is a link that was opened in this tab, and server.js loads the page for it.
  if (!history.state && location.hash) return;
  const reached = history.state?.depth ?? 0;
  const wentBack = !isTravelling && reached < depth;
  [depth, isTravelling] = [reached, false];
  // Back closes an open text field or sheet, and leaves the game where it is.
  if (wentBack && !closeField() && !closeSheet()) post("back");
  else follow();
});

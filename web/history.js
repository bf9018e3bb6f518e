// Keeps an entry in the browser's history for each step that the game is from its launcher.

import { post } from "./inbox.js";
import { closeField } from "./keyboard.js";

/** The depth of the current history entry, and the depth that the game is at. */
let [depth, wanted] = [0, 0];
let isTravelling = false;

history.replaceState({ depth }, "");

function follow() {
  if (isTravelling) return;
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

addEventListener("popstate", () => {
  const reached = history.state?.depth ?? 0;
  const wentBack = !isTravelling && reached < depth;
  [depth, isTravelling] = [reached, false];
  // Back closes an open text field, and leaves the game where it is.
  if (wentBack && !closeField()) post("back");
  else follow();
});

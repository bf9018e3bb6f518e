// The loading screen, which comes back only to say what went wrong.

import { canvas, element } from "./element.js";
import { silence } from "./sound.js";
import { say } from "./words.js";

const cover = element("cover", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const message = element("message", HTMLElement);

let failed = false;

element("reload", HTMLButtonElement).onclick = () => location.reload();

/**
 * @param {number} share
 * @param {string} text
 */
export function showProgress(share, text) {
  if (failed) return;
  progress.value = share;
  message.textContent = text;
}

export function uncover() {
  if (failed) return;
  cover.hidden = true;
  canvas.focus();
  performance.mark("launcher");
}

/**
 * The first failure is the cause of any that follow, so it stays.
 * @param {string} text
 */
export function fail(text) {
  if (failed) return;
  failed = true;
  silence();
  message.textContent = text;
  progress.hidden = true;
  element("remedies", HTMLElement).hidden = false;
  element("keyboard", HTMLDialogElement).close();
  cover.hidden = false;
}

export function crash() {
  // A player's own pack would be loaded again, and might crash the game again.
  element("plain", HTMLAnchorElement).hidden &&= failed;
  fail(say("page-crashed"));
}

// The loading screen, which comes back to say what went wrong.

import { canvas, element } from "./element.js";
import { silence } from "./sound.js";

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

/** Takes the loading screen away, and leaves the page's offline copy to be made. */
export function reveal() {
  if (failed) return;
  cover.hidden = true;
  canvas.focus();
  performance.mark("launcher");
  // Without https, or with storage blocked, there is no offline copy and nothing else changes.
  Promise.resolve()
    .then(() => navigator.serviceWorker.register("sw.js"))
    .catch(() => {});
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
  fail("The game has crashed. Each move is saved as it is made, so try again to carry on.");
}

// The loading screen, which comes back only to say what went wrong.

import { canvas, element } from "./element.js";
import { silence } from "./sound.js";
import { language, say } from "./words.js";

const cover = element("cover", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const message = element("message", HTMLElement);

let failed = false;

element("reload", HTMLButtonElement).onclick = () => location.reload();

/** The bytes that have come, and that will, of each download so far. */
const downloads = /** @type {Map<string, [loaded: number, whole: number]>} */ (new Map());

/** @param {number} bytes */
const megabytes = (bytes) =>
  (bytes / 1e6).toLocaleString(language(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/**
 * Shows one bar for all the downloads.
 * @param {string} address
 * @param {number} received
 * @param {number} size
 */
export function showProgress(address, received, size) {
  if (failed || cover.hidden) return;
  downloads.set(address, [received, size]);
  const [loaded, whole] = [...downloads.values()].reduce((sum, one) => [sum[0] + one[0], sum[1] + one[1]]);
  progress.value = loaded / whole;
  message.textContent =
    loaded < whole
      ? say("page-loading-share", { loaded: megabytes(loaded), whole: megabytes(whole) })
      : say("page-setting-table");
}

/**
 * Says why a download has stopped, while it is being tried again.
 * @param {string} text
 */
export function showDelay(text) {
  if (!failed) message.textContent = text;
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

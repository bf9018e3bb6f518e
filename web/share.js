// The sheet from which a player copies or shares a link or a game.
//
// The game sees a press only in its next frame, and by then WebKit no longer counts it as a gesture. So the sheet has
// buttons of its own, which use the clipboard in their handlers.

import { canvas, element } from "./element.js";
import { post } from "./inbox.js";
import { say } from "./words.js";

const sheet = element("sheet", HTMLDialogElement);
const shown = element("shared", HTMLTextAreaElement);
const [copy, share, close] = ["copy", "share", "close"].map((id) => element(id, HTMLButtonElement));

let confirmation = "";

/**
 * @param {string} text
 * @param {string} whenCopied
 */
export function copyText(text, whenCopied) {
  [shown.value, confirmation] = [text, whenCopied];
  shown.ariaLabel = say("page-to-send");
  [copy.textContent, share.textContent, close.textContent] = [say("page-copy"), say("page-share"), say("page-done")];
  share.hidden = !navigator.share;
  if (!sheet.open) sheet.showModal();
  (share.hidden ? copy : share).focus();
}

/** Says whether the sheet was open. */
export function closeSheet() {
  const wasOpen = sheet.open;
  sheet.close();
  return wasOpen;
}

copy.addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(shown.value);
    sheet.close();
    post("note", confirmation);
  } catch {
    shown.select();
    post("trouble", say("page-no-copy"));
  }
});
// A player who backs out of the system's sheet comes back to this one.
share.addEventListener("click", () => navigator.share({ text: shown.value }).then(closeSheet, () => {}));
close.addEventListener("click", closeSheet);
shown.addEventListener("focus", () => shown.select());
// bevy_egui listens on the document, and would copy a text of its own.
shown.addEventListener("copy", (event) => event.stopPropagation());
sheet.addEventListener("click", (event) => event.target === sheet && sheet.close());
sheet.addEventListener("close", () => canvas.focus());

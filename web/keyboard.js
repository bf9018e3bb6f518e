// Text entry for the canvas: an HTML input, which brings up a phone's keyboard, and pasting.

import { canvas, element } from "./element.js";
import { post } from "./inbox.js";
import { say } from "./words.js";

const dialog = element("keyboard", HTMLDialogElement);
const label = element("label", HTMLLabelElement);
const input = element("typed", HTMLInputElement);

/** Whether the game has yet to collect the latest edit. */
let edited = false;
/** The game's name for the field that is open. */
let openId = "";

/**
 * @param {string} id
 * @param {string} name
 * @param {string} text
 * @param {string} hint
 * @param {number} limit
 */
export function openField(id, name, text, hint, limit) {
  if (dialog.open) return;
  openId = id;
  label.textContent = name;
  Object.assign(input, { value: text, placeholder: hint, maxLength: limit });
  input.inputMode = /^\d/.test(hint) ? "numeric" : "text";
  edited = false;
  dialog.showModal();
  input.select();
}

/** Says whether a field was open. What was typed is kept. */
export function closeField() {
  const wasOpen = dialog.open;
  dialog.close();
  return wasOpen;
}

/** @param {string} id */
export function takeTyped(id) {
  if (!edited || openId !== id) return undefined;
  edited = false;
  return input.value;
}

input.addEventListener("input", () => {
  edited = true;
});
dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
dialog.addEventListener("close", () => canvas.focus());
// bevy_egui listens on the document, and would paste the text a second time.
for (const kind of ["copy", "cut", "paste"]) input.addEventListener(kind, (event) => event.stopPropagation());

export async function askForClipboard() {
  try {
    post("pasted", await navigator.clipboard.readText());
  } catch {
    post("trouble", say("page-no-paste"));
  }
}

// A page served by plain http has no clipboard object, and bevy_egui would throw on a copy.
if (!navigator.clipboard) {
  /** @param {string} text */
  const writeText = async (text) => {
    /** @param {ClipboardEvent} event */
    const fill = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener("copy", fill, { capture: true });
    const copied = document.execCommand("copy");
    removeEventListener("copy", fill, { capture: true });
    if (!copied) throw new Error("the browser refused to copy");
  };
  Object.defineProperty(navigator, "clipboard", { value: { writeText } });
}

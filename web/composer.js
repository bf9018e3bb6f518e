// Lets an input method type into the game's text fields. A browser starts one only in an HTML input, so an unseen input
// has the focus while a field does. It shows the text that is being composed, and passes all else to the canvas as keys.

import { canvas, element } from "./element.js";

const input = element("composer", HTMLInputElement);

/**
 * The place of the field's caret, in shares of the canvas's width and height.
 * @param {number} across
 * @param {number} down
 */
export function startComposer(across, down) {
  Object.assign(input.style, { left: `${across * 100}%`, top: `${down * 100}%` });
  input.hidden = false;
  input.setAttribute("aria-labelledby", canvas.getAttribute("aria-activedescendant") ?? "");
  if (document.activeElement === canvas) input.focus({ preventScroll: true });
}

export function stopComposer() {
  if (document.activeElement === input) canvas.focus();
  input.hidden = true;
}

/** As keys, the text reaches the game in order with the keys before and after it. */
function typeComposed() {
  for (const key of input.value) {
    for (const kind of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(kind, { key }));
  }
  input.value = "";
}

/** @param {KeyboardEvent} event */
function passOn(event) {
  const isUsed = !canvas.dispatchEvent(new KeyboardEvent(event.type, event));
  // The canvas leaves keys with Alt to the browser, though the game types their characters, such as a Mac's ß.
  if (isUsed || (event.altKey && !event.metaKey && event.key.length === 1)) event.preventDefault();
}

input.addEventListener("keydown", (event) => {
  // 229 marks a key that the input method has taken. Safari reports the last of them after the composition has ended.
  if (!event.isComposing && event.keyCode !== 229 && event.key !== "Dead") passOn(event);
});
input.addEventListener("keyup", passOn);
input.addEventListener("compositionend", typeComposed);
input.addEventListener("input", (event) => event instanceof InputEvent && !event.isComposing && typeComposed());
// bevy_egui pastes the text itself.
input.addEventListener("paste", (event) => event.preventDefault());
// To the game, the input is part of its window. It releases the keys that are held when the window loses the focus.
for (const kind of /** @type {const} */ (["focus", "blur"])) {
  input.addEventListener(kind, (event) => event.relatedTarget === canvas || canvas.dispatchEvent(new FocusEvent(kind)));
}
addEventListener(
  "blur",
  (event) => event instanceof FocusEvent && event.relatedTarget === input && event.stopPropagation(),
  { capture: true },
);

// The game's text and controls as elements, for a screen reader. src/app/platform/web/mirror.rs is the other side.

import { canvas, element } from "./element.js";
import { post } from "./inbox.js";

/** @typedef {{ id: string, role: string, text: string, disabled: boolean, focused: boolean }} Item */

/** The list is a child of the canvas, so it is invisible, and the canvas keeps the keyboard focus. */
const list = element("mirror", HTMLElement);
const speech = element("speech", HTMLElement);
const PREFIX = "item-";

/**
 * Writes only changed text, since a screen reader may announce every write.
 * @param {HTMLElement} target
 * @param {string} text
 */
function write(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Elements stay as long as their items do, so that the reader keeps its place.
 * @param {string} json
 */
export function mirror(json) {
  const all = /** @type {Item[]} */ (JSON.parse(json));
  write(speech, all.find(({ role }) => role === "status")?.text ?? "");
  const items = all.filter(({ role }) => role !== "status");

  const wanted = new Set(items.map(({ id }) => PREFIX + id));
  for (const child of [...list.children]) if (!wanted.has(child.id)) child.remove();
  for (const [index, { id, role, text, disabled }] of items.entries()) {
    const child =
      document.getElementById(PREFIX + id) ?? Object.assign(document.createElement("div"), { id: PREFIX + id });
    if (list.children[index] !== child) list.insertBefore(child, list.children[index]);
    child.setAttribute("role", role);
    if (role === "button") child.setAttribute("aria-disabled", String(disabled));
    write(child, text);
  }

  const focused = items.find((item) => item.focused);
  if (focused) canvas.setAttribute("aria-activedescendant", PREFIX + focused.id);
  else canvas.removeAttribute("aria-activedescendant");
}

list.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement) post("clicked", target.id.slice(PREFIX.length));
});
// A screen reader's click comes with synthetic pointer events, which the canvas would take for a press elsewhere.
for (const kind of ["pointerdown", "pointerup", "pointermove"]) {
  list.addEventListener(kind, (event) => event.stopPropagation());
}

// Files to and from the player: packs, the files of a pack's slots, and exports of their data.

import { canvas, element } from "./element.js";
import { post } from "./inbox.js";
import { say } from "./words.js";

/** @typedef {"picked" | "backup"} Purpose */

/** The game has the same limit, but would have to hold the file in memory to apply it. */
const MOST_MEGABYTES = 500;
/** A browser may still be reading a download well after the click. */
const DOWNLOAD_MS = 60_000;
const ZIP = ".zip,application/zip";

const picker = element("picker", HTMLInputElement);
/** @type {Purpose} */
let asked = "picked";

/**
 * @param {Purpose} kind
 * @param {string} accept The types on offer. Without any, several files of any type may be chosen.
 */
function pick(kind, accept) {
  asked = kind;
  Object.assign(picker, { accept, multiple: !accept }).click();
}

export const pickPack = () => pick("picked", ZIP);
export const pickBackup = () => pick("backup", ZIP);
export const pickFiles = () => pick("picked", "");

/**
 * The files are posted together, so that the game gets an animation's frames all at once.
 *
 * @param {Purpose} kind
 * @param {FileList | null | undefined} list
 */
async function offer(kind, list) {
  const files = [...(list ?? [])];
  const name = files
    .map((file) => file.name)
    .slice(0, 3)
    .join(", ");
  if (files.reduce((bytes, file) => bytes + file.size, 0) > MOST_MEGABYTES * 1e6) {
    return post("trouble", say("page-file-too-large", { name, megabytes: MOST_MEGABYTES }));
  }
  try {
    const contents = await Promise.all(files.map((file) => file.arrayBuffer()));
    for (const [index, file] of files.entries()) post(kind, file.name, contents[index]);
  } catch {
    post("trouble", say("page-file-unreadable", { name }));
  }
}

picker.addEventListener("change", async () => {
  await offer(asked, picker.files);
  // Else the same file, once mended, could not be chosen again.
  picker.value = "";
});
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  event.preventDefault();
  // No pointer events come during a drag, and the workshop must know which slot is under the pointer.
  const { clientX, clientY } = event;
  canvas.dispatchEvent(new PointerEvent("pointermove", { clientX, clientY, pointerType: "mouse", button: -1 }));
  offer("picked", event.dataTransfer?.files);
});

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function saveFile(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** Asks the browser not to evict the site's data. It may ask the player, or refuse without a word. */
export const askToPersist = () => void navigator.storage?.persist?.().catch(() => {});

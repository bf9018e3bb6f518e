// Files to and from the player: packs, and exports of their data.

import { element } from "./element.js";
import { post } from "./inbox.js";
import { say } from "./words.js";

/** @typedef {"picked" | "backup"} Purpose */

/** The game has the same limit, but would have to hold the file in memory to apply it. */
const MOST_MEGABYTES = 500;
/** A browser may still be reading a download well after the click. */
const DOWNLOAD_MS = 60_000;

const picker = element("picker", HTMLInputElement);
/** @type {Purpose} */
let asked = "picked";

/** @param {Purpose} kind */
function pick(kind) {
  asked = kind;
  picker.click();
}

export const pickPack = () => pick("picked");
export const pickBackup = () => pick("backup");

/**
 * @param {Purpose} kind
 * @param {File | undefined} file
 */
async function offer(kind, file) {
  if (!file) return;
  if (file.size > MOST_MEGABYTES * 1e6) {
    return post("trouble", say("page-file-too-large", { name: file.name, megabytes: MOST_MEGABYTES }));
  }
  try {
    post(kind, file.name, await file.arrayBuffer());
  } catch {
    post("trouble", say("page-file-unreadable", { name: file.name }));
  }
}

picker.addEventListener("change", async () => {
  await offer(asked, picker.files?.[0]);
  // Else the same file, once mended, could not be chosen again.
  picker.value = "";
});
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  event.preventDefault();
  offer("picked", event.dataTransfer?.files[0]);
});

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function saveFile(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/zip" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** Asks the browser not to evict the site's data. It may ask the player, or refuse without a word. */
export const askToPersist = () => void navigator.storage?.persist?.().catch(() => {});

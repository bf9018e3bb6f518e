// Brings packs to the game: the built-in ones from the site, and the player's own from a file.

import { element } from "./element.js";
import { post } from "./inbox.js";
import { later } from "./release.js";

const RETRY_MS = 15_000;
const PATIENCE_MS = 120_000;
/** The game has the same limit, but would have to hold the file in memory to apply it. */
const MOST_MEGABYTES = 100;

const picker = element("picker", HTMLInputElement);

/** @param {string} address */
async function fetchBytes(address) {
  const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
}

/** Posts what has come in one go, since the game dresses itself again after each delivery. */
export async function downloadPacks(wanted = later) {
  const outcomes = await Promise.allSettled(wanted.map(([, address]) => fetchBytes(address)));
  const missing = wanted.filter(([pack], index) => {
    const outcome = outcomes[index];
    if (outcome.status === "fulfilled") post("download", pack, outcome.value);
    return outcome.status === "rejected";
  });
  if (wanted === later) {
    if (missing.length) post("trouble", "Some packs or music could not be downloaded. The game keeps trying.");
    post("downloaded");
  }
  if (missing.length) setTimeout(() => downloadPacks(missing), RETRY_MS);
}

export const pickPack = () => picker.click();

/** @param {File | undefined} file */
async function offer(file) {
  if (!file) return;
  if (file.size > MOST_MEGABYTES * 1e6) {
    return post("trouble", `${file.name} is larger than the limit of ${MOST_MEGABYTES} MB for a pack.`);
  }
  try {
    post("picked", file.name, await file.arrayBuffer());
  } catch {
    post("trouble", `${file.name} cannot be read. In a browser, a pack has to be a .zip.`);
  }
}

picker.addEventListener("change", async () => {
  await offer(picker.files?.[0]);
  // Else the same file, once mended, could not be chosen again.
  picker.value = "";
});
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  event.preventDefault();
  offer(event.dataTransfer?.files[0]);
});

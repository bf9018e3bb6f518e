// Brings the built-in packs from the site: first what a table needs, then the rest.

import { showProgress } from "./cover.js";
import { download } from "./download.js";
import { post } from "./inbox.js";
import { later, tables } from "./release.js";
import { say } from "./words.js";

const RETRY_MS = 5000;

const rest = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

/** The loading screen shows its progress, if the page opens at a table. */
async function downloadTables() {
  const onProgress = (/** @type {number} */ bytes) => showProgress(bytes / tables.bytes, say("page-setting-table"));
  for (let tries = 0; ; tries++, await rest()) {
    onProgress(0);
    const zip = await download(tables.address, onProgress).catch((error) => {
      const trouble = say("page-no-tables", { why: error.message.replace(/\.$/, "") });
      showProgress(0, trouble);
      if (tries === 0) post("trouble", trouble);
    });
    if (zip) return post("tables", "", zip);
  }
}

/** Posts all the packs together, since the game reloads its pack after each delivery. */
async function downloadRest(wanted = later) {
  const outcomes = await Promise.allSettled(wanted.map(([, address]) => download(address)));
  const missing = wanted.filter(([pack], index) => {
    const outcome = outcomes[index];
    if (outcome.status === "fulfilled") post("download", pack, outcome.value);
    return outcome.status === "rejected";
  });
  if (wanted === later) {
    if (missing.length) post("trouble", say("page-no-packs"));
    post("downloaded");
  }
  if (missing.length) rest().then(() => downloadRest(missing));
}

export async function downloadPacks() {
  await downloadTables();
  await downloadRest();
  // Registered last, since it requests every file again. Without https or storage, only offline play is lost.
  Promise.resolve()
    .then(() => navigator.serviceWorker.register("sw.js"))
    .catch(() => {});
}

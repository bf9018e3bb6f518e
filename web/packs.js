// Brings the built-in packs from the site: first what a table needs, then the rest.

import { showDelay, showProgress } from "./cover.js";
import { download, pauseBeforeRetry, untilItWorks } from "./download.js";
import { post } from "./inbox.js";
import { later, tables } from "./release.js";
import { link } from "./server.js";
import { say } from "./words.js";

/** @type {Promise<ArrayBuffer> | undefined} */
let tablesZip;

/** @param {typeof showProgress} [onProgress] */
function startTables(onProgress) {
  tablesZip ??= untilItWorks(
    () => download(tables, onProgress),
    (error, isFirst) => {
      const trouble = say("page-no-tables", { why: error.message.replace(/\.$/, "") });
      showDelay(trouble);
      if (isFirst) post("trouble", trouble);
    },
  );
  return tablesZip;
}

/** If the address opens a table, downloads its pictures in parallel with the game. */
export function startLikelyTables() {
  const options = new URLSearchParams(location.search);
  if (["game", "review", "study"].some((name) => options.has(name))) startTables(showProgress);
}

/** An invitation asks its guest to join first, so its table's pictures can come while the game is starting. */
export function startInvitedTables() {
  if (link()) startTables();
}

/** Posts all the packs together, since the game reloads its pack after each delivery. */
async function downloadRest(wanted = later) {
  const outcomes = await Promise.allSettled(wanted.map((file) => download(file)));
  const missing = wanted.filter(({ pack }, index) => {
    const outcome = outcomes[index];
    if (outcome.status === "fulfilled") post("download", pack, outcome.value);
    return outcome.status === "rejected";
  });
  if (wanted === later) {
    if (missing.length) post("trouble", say("page-no-packs"));
    post("downloaded");
  }
  if (missing.length) pauseBeforeRetry().then(() => downloadRest(missing));
}

export async function downloadPacks() {
  post("tables", "", await startTables());
  await downloadRest();
  // Registered last, since it requests every file again. Without https or storage, only offline play is lost.
  Promise.resolve()
    .then(() => navigator.serviceWorker.register("sw.js"))
    .catch(() => {});
}

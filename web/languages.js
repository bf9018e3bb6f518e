// Brings a language from the site when it is chosen, and keeps it for playing offline.

import { downloadAndKeep, untilItWorks } from "./download.js";
import { post } from "./inbox.js";
import { languages } from "./release.js";
import { language, say } from "./words.js";

/** @type {Map<string, Promise<ArrayBuffer>>} */
const started = new Map();

/** @param {string} code */
function start(code) {
  const zip = started.get(code) ?? downloadAndKeep(languages[code], "languages", Object.values(languages));
  started.set(code, zip);
  zip.catch(() => started.delete(code));
  return zip;
}

/** Downloads the language in parallel with the game, so that the first screen does not wait for it. */
export function startLikelyLanguage() {
  if (language() !== "en") start(language());
}

/** @param {string} code */
export async function downloadLanguage(code) {
  const zip = await untilItWorks(
    () => start(code),
    (_, isFirst) => {
      if (!isFirst) return;
      post("no-language");
      post("trouble", say("page-no-language"));
    },
  );
  post("language", code, zip);
}

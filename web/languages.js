// Brings a language from the site when it is chosen, and keeps it for playing offline.

import { download } from "./download.js";
import { post } from "./inbox.js";
import { languages } from "./release.js";
import { language, say } from "./words.js";

const RETRY_MS = 5000;
/** Separate from the release's cache, which has only what every player needs. */
const CACHE = `pips-and-pebbles languages ${new URL(".", location.href)}`;

/** @type {Map<string, Promise<ArrayBuffer>>} */
const started = new Map();

/** Without https or storage there is no cache. */
const openCache = () =>
  Promise.resolve()
    .then(() => caches.open(CACHE))
    .catch(() => undefined);

/** @param {string} address */
async function fetchAndKeep(address) {
  const cache = await openCache();
  const kept = await cache?.match(address);
  if (kept) return kept.arrayBuffer();
  const zip = await download(address);
  const current = Object.values(languages).map(({ address }) => new URL(address, location.href).href);
  const stale = (await cache?.keys())?.filter((request) => !current.includes(request.url)) ?? [];
  await Promise.allSettled([cache?.put(address, new Response(zip)), ...stale.map((request) => cache?.delete(request))]);
  return zip;
}

/** @param {string} code */
function start(code) {
  const zip = started.get(code) ?? fetchAndKeep(languages[code].address);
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
  for (let tries = 0; ; tries++) {
    const zip = await start(code).catch(() => undefined);
    if (zip) return post("language", code, zip);
    if (tries === 0) {
      post("no-language");
      post("trouble", say("page-no-language"));
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

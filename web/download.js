// Fetches one of the site's files.

import { showProgress } from "./cover.js";
import { say } from "./words.js";

/** A download that brings nothing for this long has failed. */
const STALL_MS = 30_000;
const RETRY_MS = 5000;

/** @typedef {{ address: string, bytes: number }} SiteFile */

/**
 * @param {SiteFile} file
 * @param {typeof showProgress} [onProgress] pass `showProgress` to count this file in the loading screen's bar
 */
export async function download({ address, bytes }, onProgress) {
  onProgress?.(address, 0, bytes);
  const abort = new AbortController();
  const watch = () => setTimeout(() => abort.abort(new Error(say("page-stalled"))), STALL_MS);
  let stall = watch();
  const response = await fetch(address, { signal: abort.signal });
  if (!response.ok || !response.body) throw new Error(say("page-status", { status: response.status }));

  const reader = response.body.getReader();
  const chunks = [];
  let received = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    clearTimeout(stall);
    stall = watch();
    chunks.push(chunk.value);
    received += chunk.value.length;
    onProgress?.(address, received, bytes);
  }
  clearTimeout(stall);
  return new Blob(chunks).arrayBuffer();
}

/**
 * Downloads a file that only some players need, and keeps it for playing offline. The release's own cache has only
 * what every player needs.
 * @param {SiteFile} file
 * @param {string} kind names the cache
 * @param {SiteFile[]} current the files of this kind in this release; the cache forgets any others
 */
export async function downloadAndKeep(file, kind, current) {
  // Without https or storage there is no cache.
  const cache = await Promise.resolve()
    .then(() => caches.open(`pips-and-pebbles ${kind} ${new URL(".", location.href)}`))
    .catch(() => undefined);
  const kept = await cache?.match(file.address);
  if (kept) return kept.arrayBuffer();
  const contents = await download(file, showProgress);
  // A network's sign-in page, say, must not be kept in the file's place.
  if (contents.byteLength !== file.bytes) throw new Error(`${file.address} has the wrong size`);
  const urls = current.map(({ address }) => new URL(address, location.href).href);
  const stale = (await cache?.keys())?.filter((request) => !urls.includes(request.url)) ?? [];
  const keeping = cache?.put(file.address, new Response(contents));
  await Promise.allSettled([keeping, ...stale.map((old) => cache?.delete(old))]);
  return contents;
}

/**
 * @param {() => Promise<ArrayBuffer>} attempt
 * @param {(error: Error, isFirst: boolean) => void} [onFailure]
 */
export async function untilItWorks(attempt, onFailure) {
  for (let tries = 0; ; tries++) {
    const file = await attempt().catch((error) => onFailure?.(error, tries === 0));
    if (file) return file;
    await pauseBeforeRetry();
  }
}

export const pauseBeforeRetry = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

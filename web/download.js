// Fetches one of the site's files.

import { say } from "./words.js";

/** A download that brings nothing for this long has failed. */
const STALL_MS = 30_000;

/**
 * @param {string | URL} address
 * @param {(bytes: number) => void} [onProgress]
 */
export async function download(address, onProgress) {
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
    onProgress?.(received);
  }
  clearTimeout(stall);
  return new Blob(chunks).arrayBuffer();
}

// Checks the browser, downloads the game and starts it.

import { crash, fail, showProgress } from "./cover.js";
import { canvas } from "./element.js";
import { startWorker } from "./errands.js";
import * as page from "./page.js";
import { gameBytes } from "./release.js";
import { fillPage, largestTexture } from "./screen.js";

/** A download that brings nothing for this long has failed. */
const STALL_MS = 30_000;
const GZIP_MAGIC = 0x1f;

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

async function download() {
  const abort = new AbortController();
  const watch = () => setTimeout(() => abort.abort(new Error("the connection stalled")), STALL_MS);
  let stall = watch();
  const response = await fetch(new URL("game.wasm.gz", import.meta.url), { signal: abort.signal });
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);

  const reader = response.body.getReader();
  const chunks = [];
  let received = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    clearTimeout(stall);
    stall = watch();
    chunks.push(chunk.value);
    received = Math.min(received + chunk.value.length, gameBytes);
    showProgress(received / gameBytes, `Loading… ${megabytes(received)} of ${megabytes(gameBytes)} MB`);
  }
  clearTimeout(stall);

  // The file is compressed so that it is small on any host, but some hosts have the browser unpack it.
  const stream = new Blob(chunks).stream();
  const unpacked = chunks[0]?.[0] === GZIP_MAGIC ? stream.pipeThrough(new DecompressionStream("gzip")) : stream;
  return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
}

/** @param {unknown} error */
function noticeCrash(error) {
  // Errors from browser extensions arrive here too.
  const isOurs = error instanceof Error && error.stack?.includes(new URL(".", import.meta.url).href);
  if (isOurs || error instanceof WebAssembly.RuntimeError) crash();
}

async function main() {
  if (!("WebAssembly" in window && "DecompressionStream" in window)) {
    return fail("The game needs WebAssembly and a browser from 2023 or later.");
  }
  const limit = largestTexture();
  if (!limit) {
    return fail(
      "The game needs WebGL2, which this browser lacks or has switched off. Try another browser, or turn on graphics acceleration in its settings.",
    );
  }
  fillPage(limit);

  const fetched = await Promise.all([import("./game.js"), download()]).catch((error) => {
    fail(`The game could not be downloaded: ${error.message.replace(/\.$/, "")}. Check the connection.`);
  });
  if (!fetched) return;

  showProgress(1, "Setting the table…");
  addEventListener("error", (event) => noticeCrash(event.error));
  addEventListener("unhandledrejection", (event) => noticeCrash(event.reason));
  canvas.addEventListener("webglcontextlost", () => {
    fail("The browser has taken the graphics away from this page. Try again to carry on.");
  });
  const [{ default: start }, module] = fetched;
  // A global, since the worker loads game.js too and could not import what touches the document.
  Object.assign(window, { page });
  startWorker(module);
  await start({ module_or_path: module });
}

await main().catch((error) => {
  crash();
  throw error;
});

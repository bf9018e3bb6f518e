// Checks the browser, downloads the game and starts it.

import { crash, fail, showProgress } from "./cover.js";
import { download } from "./download.js";
import { canvas } from "./element.js";
import { startLikelyLanguage } from "./languages.js";
import { startInvitedTables, startLikelyTables } from "./packs.js";
import * as page from "./page.js";
import { game } from "./release.js";
import { fillPage, largestTexture } from "./screen.js";
import { startWorker } from "./tasks.js";
import startUnpacker, { unpack } from "./unpack.js";
import { say } from "./words.js";

/** The check for WebGL blocks the page, so it waits this long: the loading screen and the download come first. */
const WEBGL_CHECK_MS = 1000;

/** The program is stored compressed, so that it is small on any host. */
async function downloadGame() {
  const beside = (/** @type {string} */ name) => new URL(name, import.meta.url).href;
  const [xz] = await Promise.all([
    download({ address: beside("game.wasm.xz"), bytes: game.bytes }, showProgress),
    download({ address: beside("unpack_bg.wasm"), bytes: game.unpacker }, showProgress).then((module_or_path) =>
      startUnpacker({ module_or_path }),
    ),
  ]);
  startInvitedTables();
  return WebAssembly.compile(unpack(new Uint8Array(xz), game.unpacked));
}

/** @param {unknown} error */
function noticeCrash(error) {
  // Errors from browser extensions arrive here too.
  const isOurs = error instanceof Error && error.stack?.includes(new URL(".", import.meta.url).href);
  if (isOurs || error instanceof WebAssembly.RuntimeError) crash();
}

async function main() {
  if (!("WebAssembly" in window && "inert" in canvas)) {
    return fail(say("page-needs-wasm"));
  }
  startLikelyLanguage();
  startLikelyTables();
  const fetching = Promise.all([import("./game.js"), downloadGame()]).catch((error) => {
    fail(say("page-no-game", { why: error.message.replace(/\.$/, "") }));
  });

  await Promise.race([fetching, new Promise((resolve) => setTimeout(resolve, WEBGL_CHECK_MS))]);
  const limit = largestTexture();
  if (!limit) return fail(say("page-needs-webgl"));
  fillPage(limit);
  const fetched = await fetching;
  if (!fetched) return;

  addEventListener("error", (event) => noticeCrash(event.error));
  addEventListener("unhandledrejection", (event) => noticeCrash(event.reason));
  canvas.addEventListener("webglcontextlost", () => {
    fail(say("page-lost-graphics"));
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

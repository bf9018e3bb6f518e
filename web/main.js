// Checks the browser, downloads the game and starts it.

import { crash, fail, showProgress } from "./cover.js";
import { download } from "./download.js";
import { canvas } from "./element.js";
import { startLikelyLanguage } from "./languages.js";
import * as page from "./page.js";
import { game } from "./release.js";
import { fillPage, largestTexture } from "./screen.js";
import { startWorker } from "./tasks.js";
import startUnpacker, { unpack } from "./unpack.js";
import { language, say } from "./words.js";

/** @param {number} bytes */
const megabytes = (bytes) =>
  (bytes / 1e6).toLocaleString(language(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** The program is stored compressed, so that it is small on any host. */
async function downloadGame() {
  const [xz, unpacker] = await Promise.all([
    download(new URL("game.wasm.xz", import.meta.url), (bytes) => {
      showProgress(
        bytes / game.bytes,
        say("page-loading-share", { loaded: megabytes(bytes), whole: megabytes(game.bytes) }),
      );
    }),
    download(new URL("unpack_bg.wasm", import.meta.url)),
  ]);
  await startUnpacker({ module_or_path: unpacker });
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
  const limit = largestTexture();
  if (!limit) return fail(say("page-needs-webgl"));
  fillPage(limit);
  startLikelyLanguage();

  const fetched = await Promise.all([import("./game.js"), downloadGame()]).catch((error) => {
    fail(say("page-no-game", { why: error.message.replace(/\.$/, "") }));
  });
  if (!fetched) return;

  showProgress(1, say("page-setting-table"));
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

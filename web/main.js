// Checks the browser, downloads the game and starts it.

import { crash, fail, showProgress } from "./cover.js";
import { download } from "./download.js";
import { canvas } from "./element.js";
import { startWorker } from "./errands.js";
import * as page from "./page.js";
import { game } from "./release.js";
import { fillPage, largestTexture } from "./screen.js";
import startUnpacker, { unpack } from "./unpack.js";

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/** The program is stored compressed, so that it is small on any host. */
async function downloadGame() {
  const [xz, unpacker] = await Promise.all([
    download(new URL("game.wasm.xz", import.meta.url), (bytes) => {
      showProgress(bytes / game.bytes, `Loading… ${megabytes(bytes)} of ${megabytes(game.bytes)} MB`);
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
    return fail("The game needs WebAssembly and a browser from 2023 or later.");
  }
  const limit = largestTexture();
  if (!limit) {
    return fail(
      "The game needs WebGL2, which this browser lacks or has switched off. Try another browser, or turn on graphics acceleration in its settings.",
    );
  }
  fillPage(limit);

  const fetched = await Promise.all([import("./game.js"), downloadGame()]).catch((error) => {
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

// The canvas: its size, fullscreen, and which keys and touches the browser keeps.

import { canvas, element } from "./element.js";
import { post } from "./inbox.js";
import { say } from "./words.js";

/** As many as a 4K screen has. More would cost frames and show nothing new. */
const MOST_PIXELS = 3840 * 2160;

/** The graphics card's limit on a side, or 0 without WebGL2. */
export function largestTexture() {
  const probe = document.createElement("canvas").getContext("webgl2");
  if (!probe) return 0;
  const limit = Math.min(probe.getParameter(probe.MAX_TEXTURE_SIZE), probe.getParameter(probe.MAX_RENDERBUFFER_SIZE));
  probe.getExtension("WEBGL_lose_context")?.loseContext();
  return limit;
}

/**
 * Keeps the canvas over the whole page. Where that would take too many pixels, it is laid out smaller and stretched:
 * winit sees only the layout, and the browser maps pointers back through the stretch.
 * @param {number} limit
 */
export function fillPage(limit) {
  // In phone emulation this property ignores the pixel ratio, and winit would place every tap wrongly.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");

  const { style } = element("stage", HTMLElement);
  const fit = () => {
    const [width, height] = [Math.max(innerWidth, 1), Math.max(innerHeight, 1)];
    const bySide = Math.max(width, height) / (limit - 1);
    const byArea = Math.sqrt((width * height) / MOST_PIXELS);
    const stretch = Math.max(1, devicePixelRatio * Math.max(bySide, byArea));
    style.width = `${width / stretch}px`;
    style.height = `${height / stretch}px`;
    style.transform = stretch > 1 ? `scale(${stretch})` : "";
  };
  const followRatio = () => {
    fit();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followRatio, { once: true });
  };
  addEventListener("resize", fit);
  followRatio();
}

export const canvasWidth = () => canvas.clientWidth;
export const canvasHeight = () => canvas.clientHeight;
export const isHidden = () => document.hidden;
export const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;

const reportFullscreen = () => post(document.fullscreenElement ? "fullscreen" : "windowed");

/** @param {boolean} wanted */
export async function setFullscreen(wanted) {
  if (wanted === Boolean(document.fullscreenElement)) return;
  try {
    // The whole page, so that the stretch and the keyboard's field come too.
    await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    post("trouble", say("page-no-fullscreen"));
    reportFullscreen();
  }
}

document.addEventListener("fullscreenchange", reportFullscreen);

canvas.addEventListener("keydown", (event) => {
  const isBrowserKey = event.ctrlKey || event.metaKey || event.altKey || /^F(?!11$)\d+$/.test(event.key);
  if (!isBrowserKey) event.preventDefault();
});
canvas.addEventListener("pointerdown", () => canvas.focus());
// Else the wheel also scrolls a page that embeds the game. With Ctrl it is the browser's zoom.
canvas.addEventListener("wheel", (event) => event.ctrlKey || event.preventDefault(), { passive: false });
canvas.addEventListener("contextmenu", (event) => event.preventDefault());
// A click would follow the tap, and land on whatever the tap opened.
canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

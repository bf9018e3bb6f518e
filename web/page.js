// Everything that the game asks of the page. src/app/platform/web/page.rs is the other side.

export { startComposer, stopComposer } from "./composer.js";
export { crash, uncover } from "./cover.js";
export { askToPersist, pickBackup, pickFiles, pickPack, saveFile } from "./files.js";
export { downloadFonts } from "./fonts.js";
export { survivePanic } from "./guard.js";
export { setDepth, setGame } from "./history.js";
export { nextEvent } from "./inbox.js";
export { askForClipboard, openField, takeTyped } from "./keyboard.js";
export { downloadLanguage } from "./languages.js";
export { mirror } from "./mirror.js";
export { downloadPacks } from "./packs.js";
export { canvasHeight, canvasWidth, isHidden, isTouchScreen, setFullscreen } from "./screen.js";
export { address, findServer, link, setTitle } from "./server.js";
export { copyText } from "./share.js";
export { decodeSound, isAudible, setMuted } from "./sound.js";
export { cancelRequest, hasWorker, mostWorkers, sendRequest, takeReport } from "./tasks.js";
export { vibrate } from "./vibration.js";
export { browserLanguages, setLanguage } from "./words.js";

/** @param {string} name */
export const option = (name) => new URLSearchParams(location.search).get(name) ?? undefined;

/** @param {string} json */
export function publish(json) {
  Object.assign(window, { inspection: JSON.parse(json) });
}

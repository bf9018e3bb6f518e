// Brings the fonts for a script when the game first has to draw it, as in a player's name.

import { downloadAndKeep, untilItWorks } from "./download.js";
import { fonts } from "./release.js";
import { unpack } from "./unpack.js";

/** The downloads that have been started, by address. */
const started = /** @type {Map<string, Promise<ArrayBuffer>>} */ (new Map());

/**
 * A font's file name lists its ranges of code points, as in `NotoSansThai_0e00-0e7f`.
 * @param {string} address
 * @param {number[]} points
 */
function coversAny(address, points) {
  return [...address.matchAll(/_(\w{4})-(\w{4})/g)].some(([, first, last]) =>
    points.some((point) => point >= Number.parseInt(first, 16) && point <= Number.parseInt(last, 16)),
  );
}

/**
 * Resolves when every font for these characters has come, to those that no earlier call has returned.
 * @param {string} characters
 */
export async function downloadFonts(characters) {
  const points = [...characters].map((character) => character.codePointAt(0) ?? 0);
  const wanted = fonts.filter(({ address }) => coversAny(address, points));
  const fresh = wanted.filter(({ address }) => !started.has(address));
  const files = fresh.map(async (font) => {
    const xz = untilItWorks(() => downloadAndKeep(font, "fonts", fonts));
    started.set(font.address, xz);
    return unpack(new Uint8Array(await xz), font.unpacked);
  });
  await Promise.all(wanted.map(({ address }) => started.get(address)));
  return Promise.all(files);
}

// Brings the fonts for a script when the game first has to draw it, as in a player's name.

import { downloadAndKeep, untilItWorks } from "./download.js";
import { fonts } from "./release.js";
import { unpack } from "./unpack.js";

const delivered = new Set();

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

/** @param {(typeof fonts)[number]} font */
async function downloadFont(font) {
  delivered.add(font);
  const xz = await untilItWorks(() => downloadAndKeep(font, "fonts", fonts));
  return unpack(new Uint8Array(xz), font.unpacked);
}

/**
 * The fonts for these characters that no earlier call has returned. A damaged one is left out.
 * @param {string} characters
 */
export async function downloadFonts(characters) {
  const points = [...characters].map((character) => character.codePointAt(0) ?? 0);
  const wanted = fonts.filter((font) => !delivered.has(font) && coversAny(font.address, points));
  const outcomes = await Promise.allSettled(wanted.map(downloadFont));
  return outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? [outcome.value] : []));
}

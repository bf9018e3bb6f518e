// News from the page, which the game collects once a frame. src/app/platform/web/page.rs reads each kind.

/**
 * @typedef {"tables" | "download" | "downloaded" | "picked" | "backup" | "pasted" | "clicked" | "back" | "note"
 *   | "trouble" | "fullscreen" | "windowed" | "language" | "no-language" | "server"} Kind
 */

/** @type {{ kind: Kind, text: string, bytes: Uint8Array }[]} */
const letters = [];

/**
 * @param {Kind} kind
 * @param {string} [text]
 * @param {ArrayBuffer} [bytes]
 */
export function post(kind, text = "", bytes = new ArrayBuffer(0)) {
  letters.push({ kind, text, bytes: new Uint8Array(bytes) });
}

export const nextLetter = () => letters.shift();

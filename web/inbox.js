// The queue of page events, which the game drains once a frame. src/app/platform/web/page.rs reads each kind.

/**
 * @typedef {"tables" | "download" | "downloaded" | "picked" | "backup" | "pasted" | "clicked" | "back" | "note"
 *   | "trouble" | "fullscreen" | "windowed" | "language" | "no-language" | "server"} Kind
 */

/** @type {{ kind: Kind, text: string, bytes: Uint8Array }[]} */
const events = [];

/**
 * @param {Kind} kind
 * @param {string} [text]
 * @param {ArrayBuffer} [bytes]
 */
export function post(kind, text = "", bytes = new ArrayBuffer(0)) {
  events.push({ kind, text, bytes: new Uint8Array(bytes) });
}

export const nextEvent = () => events.shift();

// The page's part in distant play.

import { post } from "./inbox.js";

export const address = () => new URL(".", location.href).href;

/** Detects a game server. A static host serves the site's placeholder server.json, which names no protocol. */
export async function findServer() {
  const about = await fetch("server.json")
    .then((response) => response.json())
    .catch(() => undefined);
  if (about?.protocol) post("server");
}

const ownTitle = document.title;

/** @param {string | undefined} title */
export function setTitle(title) {
  document.title = title ?? ownTitle;
}

// The page's part in distant play.

import { post } from "./inbox.js";

export const address = () => new URL(".", location.href).href;

const hasLink = () => /[?&]join=/i.test(location.search) || /pips(=|%3d)/i.test(location.hash);

export const link = () => (hasLink() ? location.href : undefined);

// A link that differs from the page's address only in its fragment does not load the page again by itself.
addEventListener("hashchange", () => /pips(=|%3d)/i.test(location.hash) && location.reload());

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

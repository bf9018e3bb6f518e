// What the scenarios share. Any console error fails one, unless it caused the error and takes it off the list.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { BROWSER, DESKTOP, launchChromium, Visit } from "./visit.js";

const chromium = BROWSER === "chromium" ? await launchChromium() : undefined;
after(() => chromium?.close());

/** @typedef {(name: string, device: import("./visit.js").Device, play: (visit: Visit) => Promise<void>) => void} Scenario */

/**
 * Other browsers have no emulated phone, so they play only on a plain desktop.
 * @type {Scenario}
 */
export function scenario(name, device, play) {
  test(name, { skip: !chromium && device !== DESKTOP }, async () => {
    const visit = await Visit.prepare(chromium, device);
    try {
      await play(visit);
      assert.deepEqual(await visit.allErrors(), []);
    } finally {
      await visit.end();
    }
  });
}

/**
 * For one that needs more of Playwright than webdriver.js has.
 * @type {Scenario}
 */
export const chromiumScenario = (name, device, play) => scenario(name, { ...device }, play);

/** The controls from each game's card to the player's first move, and that move. */
export const GAMES = [
  { title: "Skunk", setup: [/^HP goes second/, /^Average/, /^To 100/], move: /^Roll/ },
  { title: "Euclid", setup: [/^Start/, /^I start/], move: /^(Take|Forced)/ },
  { title: "Dicegame", setup: [/^Start/], move: /^Roll/ },
  { title: "Awarchi", setup: [/^Start/], move: /hole 1:/ },
  { title: "Oware", setup: [/^Start/], move: /hole 1:/ },
];

/**
 * @param {Visit} visit
 * @param {(typeof GAMES)[number]} game
 */
export async function sitDown(visit, { title, setup }) {
  for (const control of [new RegExp(`^${title}\\.`), /^Just play/, ...setup]) await visit.press(control);
  return visit.awaitTurn();
}

/** @param {{ moves: string | null }} seen */
export const count = ({ moves }) => (moves ? moves.split(" ").length : 0);

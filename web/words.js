// The page's own words, in the language that the game will speak. scripts/web takes them from each page.ftl.

import { element } from "./element.js";
import { languages } from "./release.js";

const CHOICE = `pips-and-pebbles ${new URL(".", location.href)} language`;

export const browserLanguages = () => [...navigator.languages];

/**
 * Finds the closest available language, by the same rule as `Languages::find`.
 * @param {string} wanted
 */
function find(wanted) {
  const [codes, plain] = [Object.keys(languages), wanted.toLowerCase().replace("_", "-")];
  const stem = (/** @type {string} */ code) => code.toLowerCase().split("-")[0];
  return codes.find((code) => code.toLowerCase() === plain) ?? codes.find((code) => stem(code) === stem(plain));
}

/** The game's settings are in a database that it has yet to open, so the choice is noted here too. */
function remembered() {
  try {
    return localStorage.getItem(CHOICE);
  } catch {
    return null;
  }
}

const asked = new URLSearchParams(location.search).get("language");
let spoken = [asked ?? remembered() ?? "", ...browserLanguages()].map(find).find(Boolean) ?? "en";

export const language = () => spoken;

/**
 * @param {string} id
 * @param {Record<string, string | number>} [variables]
 */
export function say(id, variables = {}) {
  const message = languages[spoken].words[id] ?? languages.en.words[id];
  return message.replace(/\{\s*\$(\w+)\s*\}/g, (_, name) => String(variables[name]));
}

function label() {
  document.documentElement.lang = spoken;
  element("progress", HTMLElement).ariaLabel = say("page-download");
  element("reload", HTMLElement).textContent = say("page-try-again");
  element("plain", HTMLElement).textContent = say("page-standard-pack");
  element("done", HTMLElement).textContent = say("page-done");
}

/**
 * @param {string} code
 * @param {string} setting
 */
export function setLanguage(code, setting) {
  spoken = find(code) ?? "en";
  label();
  try {
    if (setting !== asked) localStorage.setItem(CHOICE, setting);
  } catch {
    // Then the loading screen goes by the browser's language.
  }
}

label();
element("message", HTMLElement).textContent = say("page-loading");

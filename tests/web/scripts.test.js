// Names in any script: their fonts, and typing them with an input method.

import assert from "node:assert/strict";
import { chromiumScenario, scenario } from "./scenario.js";
import { DESKTOP } from "./visit.js";

/** @param {import("./visit.js").Visit} visit */
const fetchedFonts = (visit) => visit.host.served.flatMap(({ file }) => file.match(/fonts\/(\w+?)_/)?.slice(1) ?? []);

/** @param {import("./visit.js").Visit} visit */
async function openNameField(visit) {
  for (const control of [/^Options/, /^Settings/, /^Player 1/]) await visit.press(control);
  await visit.holds(`document.activeElement.id === "composer"`);
}

chromiumScenario("an input method types a name, and only then is its font fetched", DESKTOP, async (visit) => {
  await visit.open();
  for (const control of [/^Options/, /^Settings/, /^Language/]) await visit.press(control);
  await visit.sees(/^日本語/);
  await visit.frames(5);
  assert.deepEqual(fetchedFonts(visit), []);
  await visit.reload();

  await openNameField(visit);
  const cdp = await visit.cdp();
  for (const [draft, text] of [
    ["하", "한"],
    ["ㅂ", "별"],
  ]) {
    await cdp.send("Input.imeSetComposition", { text: draft, selectionStart: 1, selectionEnd: 1 });
    await visit.shoot("composing");
    await cdp.send("Input.insertText", { text });
    await visit.page.keyboard.press("Space");
  }
  // The font's first download brings something else.
  visit.host.tamper = (file, bytes) => {
    if (!file.includes("Arabic")) return bytes;
    visit.host.tamper = (_, bytes) => bytes;
    return "<p>Sign in to this network</p>";
  };
  await visit.page.keyboard.insertText("مريم");
  await visit.sees(/^Player 1: 한 별 مريم$/);
  while (fetchedFonts(visit).filter((font) => font === "NotoSansArabic").length < 2) await visit.frames(1);
  await visit.frames(8);
  await visit.shoot("scripts");
  assert.deepEqual([...new Set(fetchedFonts(visit))].sort(), ["NotoSansArabic", "NotoSansKR"]);
  assert.ok(!(await visit.look()).widgets.some(({ text }) => text.includes("boxes")));

  // No font has a character for private use.
  await visit.page.keyboard.insertText("\u{f8f0}");
  await visit.sees(/show as boxes/);
});

scenario("in any browser, plain keys edit a name and leave its field", DESKTOP, async (visit) => {
  await visit.open();
  await openNameField(visit);
  for (const key of ["a", "l", "x", "Backspace"]) await visit.page.keyboard.press(key);
  await visit.sees(/^Player 1: al$/);
  await visit.page.keyboard.press("Escape");
  await visit.holds(`document.activeElement.id === "game"`);
});

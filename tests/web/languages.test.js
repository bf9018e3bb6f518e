// The site in the browser's language.

import assert from "node:assert/strict";
import { chromiumScenario } from "./scenario.js";
import { DESKTOP } from "./visit.js";

chromiumScenario(
  "it speaks the browser's language, fetches no other until it is chosen, and keeps both offline",
  { ...DESKTOP, locale: "ru-RU", serviceWorkers: "allow" },
  async (visit) => {
    const fetched = () => visit.host.served.flatMap(({ file }) => file.match(/languages\/(.*)-/)?.slice(1) ?? []);
    await visit.open();
    assert.match(await visit.read("message.textContent + reload.textContent"), /^[^a-z]+$/);
    await visit.holds("Boolean(navigator.serviceWorker.controller)");
    await visit.shoot("russian");
    assert.deepEqual(fetched(), ["ru"]);
    for (const control of [/^Опции/, /^Настройки/, /^Язык/, /^Deutsch/]) await visit.press(control);
    await visit.sees(/^Sprache/);
    await visit.until((seen) => !seen.saving);
    assert.deepEqual(fetched(), ["ru", "de"]);

    visit.host.stop();
    await visit.reload();
    await visit.sees(/^Optionen/);
    assert.equal(await visit.read("document.documentElement.lang"), "de");
    await visit.open("language=ru");
    await visit.sees(/^Опции/);
  },
);

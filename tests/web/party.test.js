// Party Skunk in the web game, with the real page of its phones in two browsers.

import assert from "node:assert/strict";
import { withServer } from "./program.js";
import { chromiumScenario, count } from "./scenario.js";
import { DESKTOP, launchChromium, Visit } from "./visit.js";

/**
 * @param {Visit} phone
 * @param {string} link
 * @param {string} name
 */
async function join(phone, link, name) {
  await phone.page.goto(link);
  await phone.holds(`!document.getElementById("join").hidden`);
  await phone.read(`void (document.getElementById("name").value = ${JSON.stringify(name)})`);
  await phone.read(`document.querySelector("form button").click()`);
}

/**
 * @param {Visit} phone
 * @param {string} id
 * @param {string} start
 */
const shows = (phone, id, start) =>
  phone.holds(`document.getElementById("${id}").textContent.startsWith(${JSON.stringify(start)})`);

chromiumScenario("phones in Chromium and Firefox join a party, reload, and sit", DESKTOP, (host) =>
  withServer(async (address) => {
    host.host.address = address;
    await host.open("speed=instant&game=party");
    for (const control of [/^Start/, /^Phones/, /^Start on the server/]) await host.press(control);
    await host.sees(/\/phone#/);
    const link = (await host.look()).widgets.find(({ text }) => text.includes("/phone#"))?.text ?? "";

    const browser = await launchChromium();
    const ann = await Visit.prepare(browser, { viewport: { width: 360, height: 640 }, locale: "de-AT" });
    const bo = await Visit.prepare(undefined, DESKTOP, "firefox");
    try {
      ann.host.address = address;
      await join(ann, link, "<b>Ann</b>");
      await shows(ann, "sit", "Hinsetzen");
      await host.sees(/Phones in the game: 1/);
      await shows(ann, "title", "<b>Ann</b>");
      await join(bo, link, "Bo");
      await host.sees(/Phones in the game: 2/);
      await host.shoot("party-invitation");
      await host.press(/^Done/);
      for (let seen = await host.look(); !/[2-6]-[2-6]$/.test(seen.moves ?? ""); ) {
        const before = count(seen);
        await host.press(/^Roll/);
        seen = await host.until((now) => count(now) > before);
      }

      await bo.holds(`!document.getElementById("sit").disabled`);
      await bo.read(`document.getElementById("sit").click()`);
      await shows(bo, "status", "That counts");
      await bo.page.reload();
      await shows(bo, "status", "That counts");
      await host.sees(/^Bo, standing/);
      await ann.shoot("party-phone");

      // Ann presses while her messages are held up, and they arrive after the roll.
      await ann.read(`void (window.held = WebSocket.prototype.send, WebSocket.prototype.send = () => {})`);
      await ann.page.click("#sit");
      await host.press(/^Roll/);
      const { moves } = await host.until((seen) => /sit:5.* \d-\d/.test(seen.moves ?? ""));
      assert.ok(!moves?.includes("sit:1"), moves ?? "");
      await ann.read("void (WebSocket.prototype.send = window.held)");
      await shows(ann, "note", "Zu spät");
      await bo.holds(`document.getElementById("score").textContent > 0`);
      assert.deepEqual(await ann.allErrors(), []);
    } finally {
      await Promise.all([ann.end(), bo.end()]);
      await browser.close();
    }
  }),
);

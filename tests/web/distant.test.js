// Distant games on the real server, which also serves the site.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { Program, withServer } from "./program.js";
import { chromiumScenario, count, scenario } from "./scenario.js";
import { DESKTOP, PHONE, Visit } from "./visit.js";

/**
 * @param {Visit} visit
 * @param {string} link
 */
async function follow(visit, link) {
  visit.host.address = link.split("?")[0];
  await visit.open(`speed=instant&${link.split("?")[1]}`);
}

/**
 * Opens the page's sheet for sending a link, and reads the link from it.
 * @param {Visit} visit
 * @returns {Promise<string>}
 */
async function linkOnSheet(visit) {
  await visit.press(/^Send the link/);
  await visit.holds("sheet.open");
  return visit.read("shared.value");
}

/**
 * Makes a move if it is this player's turn. Returns whether the game is over.
 * @param {Visit} visit
 * @param {RegExp} move
 */
async function takeTurn(visit, move) {
  const seen = await visit.frames(2);
  if (seen.phase === "Choosing") {
    await visit.press(move);
    await visit.until((now) => count(now) > count(seen));
  }
  return seen.phase === "Over";
}

chromiumScenario("Chromium on a phone invites Firefox, and they finish a game", PHONE, (ann) =>
  withServer(async (address) => {
    ann.host.address = address;
    await ann.open("speed=instant");
    await ann.press(/^Friends/);
    await ann.press(/^Invite/);
    while (!(await ann.look()).widgets.some(({ text }) => text === "Game: Euclid")) await ann.press(/^Game: /);
    await ann.press(/^Make the link/);
    await ann.sees(/^Free seat/);
    await ann.shoot("invitation");
    const link = await linkOnSheet(ann);
    await ann.page.keyboard.press("Escape");

    const bo = await Visit.prepare(undefined, DESKTOP, "firefox");
    try {
      await bo.page.goto(link.replace("?", "?inspect&speed=instant&"));
      await bo.holds(`document.getElementById("cover").hidden`);
      await bo.press(/^Join/);
      await ann.holds(`document.title.startsWith("Your turn")`);
      await ann.sees(/Player 2 · Connected/);

      // With no frames, as in a hidden tab, the title still follows the game.
      await bo.sees(/Player 1 · Connected/);
      assert.equal(await bo.read("document.title"), "Pips & Pebbles");
      await bo.read("void (window.requestAnimationFrame = () => 0)");
      await takeTurn(ann, /^(Take|Forced)/);
      await bo.holds(`document.title.startsWith("Your turn")`);
      await bo.reload();

      while (![await takeTurn(bo, /^(Take|Forced)/), await takeTurn(ann, /^(Take|Forced)/)].every(Boolean));
      const [hers, his] = [await ann.look(), await bo.look()];
      assert.ok(count(hers) > 1 && hers.moves === his.moves);
      assert.deepEqual(await bo.allErrors(), []);
    } finally {
      await bo.end();
    }
  }),
);

chromiumScenario("a desktop window invites a browser, and they finish a game of dice", DESKTOP, (visit) =>
  withServer(async (address) => {
    const game = "dicegame --round 10 --scores 0,0 --player human:Ann --size 640x360 --speed instant --mute --json";
    const window = new Program(["invite", "--language", "en", "--server", address, ...game.split(" ")]);
    /** @param {string} line */
    const xdotool = (line) => execFileSync("xdotool", line.split(" "), { timeout: 120_000 });
    try {
      await follow(visit, JSON.parse(await window.line()).link);
      await visit.press(/^Join/);
      await visit.sees(/Ann · Connected/);
      // The window's title says when it is Ann's turn.
      xdotool("search --sync --onlyvisible --name ^Your.turn windowfocus --sync");
      for (let presses = 0; (await visit.frames(1)).phase !== "Choosing"; presses++) {
        assert.ok(presses < 100, "Ann's turn never ends");
        xdotool(presses % 2 ? "key Return" : "key space");
        await sleep(1000);
      }
      while (!(await takeTurn(visit, /^Roll/)));
      await visit.sees(/threw the dice together/);
      await visit.shoot("distant-result");
      const { moves, dice_verified } = JSON.parse(await window.line());
      assert.deepEqual([moves, dice_verified], [(await visit.look()).moves, true]);
    } finally {
      await window.end();
    }
  }),
);

scenario("in any browser, a turn's link is copied with no leave given, and the reply opens", DESKTOP, async (visit) => {
  await visit.open("speed=instant");
  for (const control of [/^Friends/, /^Invite/]) await visit.press(control);
  await visit.page.keyboard.press("ArrowLeft");
  await visit.press(/^Start/);
  await takeTurn(visit, /hole 1:/);
  const link = await linkOnSheet(visit);
  await visit.shoot("sheet");
  const [x, y] = await visit.read("(({ x, y }) => [x + 9, y + 9])(copy.getBoundingClientRect())");
  await visit.page.mouse.click(Math.round(x), Math.round(y));
  await visit.sees(/^The link is copied/);

  const friend = new Program(["join", link, "--player", "greedy", "--json"]);
  const reply = JSON.parse(await friend.line().finally(() => friend.end()));
  await visit.page.goto("about:blank");
  await visit.open(`speed=instant#${reply.link.split("#")[1]}`);
  await visit.until((seen) => seen.moves === reply.moves && seen.phase === "Choosing");
});

chromiumScenario("two tabs share one seat, and closing either keeps it", DESKTOP, (first) =>
  withServer(async (address) => {
    const inviter = new Program(["invite", "oware", "--server", address, "--player", "greedy", "--json"]);
    const second = new Visit(first.host, await first.page.context().newPage(), DESKTOP);
    try {
      const { link } = JSON.parse(await inviter.line());
      for (const tab of [first, second]) await follow(tab, link);
      await second.sees(/invites you to Oware/);
      await first.press(/^Join/);
      await first.awaitTurn();
      await first.page.close();
      await second.reload();
      await second.awaitTurn();
      await takeTurn(second, /hole 1:/);
      assert.deepEqual(second.errors, []);
    } finally {
      await inviter.end();
    }
  }),
);

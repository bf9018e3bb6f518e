// Plays the built site.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { chromiumScenario, count, GAMES, scenario, sitDown } from "./scenario.js";
import { DESKTOP, PHONE } from "./visit.js";

const DENSE_PHONE = { ...PHONE, deviceScaleFactor: 3.5 };

/** A press during a show only skips it, so this waits until nothing can happen without the player.
 * @param {import("./visit.js").Visit} visit
 */
async function leave(visit) {
  await visit.awaitTurn();
  await visit.press(/^All games/);
}

for (const [name, device] of Object.entries({ mouse: DESKTOP, touch: PHONE })) {
  scenario(`by ${name}, each game takes a move and resumes after a reload`, device, async (visit) => {
    await visit.open("speed=fast");
    await visit.shoot(`${name}-launcher`);
    assert.notEqual(await visit.read("heard.context?.state"), "running");

    const played = new Map();
    for (const game of GAMES) {
      const before = await sitDown(visit, game);
      await visit.press(game.move);
      await visit.until((seen) => count(seen) > count(before));
      if (game.title === "Dicegame") {
        // The first roll only sets the point, so the turn stays and a second roll would show.
        await visit.awaitTurn();
        assert.equal(count(await visit.frames(4)), count(before) + 1);
      }
      await visit.shoot(`${name}-${game.title}`);
      played.set(game, (await visit.until((seen) => !seen.saving)).moves);
      // The last game is left in mid-move.
      if (game !== GAMES.at(-1)) await leave(visit);
    }
    await visit.holds(`heard.context?.state === "running" && heard.loudest > 0.01`);

    await visit.reload();
    for (const [{ title }, moves] of played) {
      await visit.press(new RegExp(`^${title}\\..*Continue`));
      const resumed = await visit.until((seen) => seen.screen === "Table" && seen.moves);
      assert.ok(resumed.moves?.startsWith(moves), `${title}: ${resumed.moves} does not go on from ${moves}`);
      await leave(visit);
    }
  });
}

/** Has the page believe in a graphics card whose textures are small. */
function limitTextures() {
  const { getParameter } = WebGL2RenderingContext.prototype;
  /** @param {number} name */
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    return name === this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
  };
}

scenario("a dense screen stays within the texture limit as it turns", DENSE_PHONE, async (visit) => {
  const fits = `(({ width, height }, box) => Math.max(width, height) <= 2048 && Math.max(width, height) > 2000
    && Math.abs(width / height - innerWidth / innerHeight) < 0.01
    && Math.abs(box.width - innerWidth) + Math.abs(box.height - innerHeight) < 1)(game, game.getBoundingClientRect())`;
  await visit.page.addInitScript(limitTextures);
  await visit.open();
  await visit.holds(fits);
  await visit.page.setViewportSize({ width: 680, height: 360 });
  await visit.holds(fits);
  await visit.press(/^Awarchi\./);
  await visit.until((seen) => seen.menu === "OfferLesson(Awarchi)");
  await visit.shoot("touch-turned");
});

scenario("a phone types, scrolls and goes fullscreen, and is told when storage is full", PHONE, async (visit) => {
  await visit.open();
  for (const control of [/^Learn/, /^Records/, /^Awards/]) await visit.press(control);
  // It lies below the screen, so a finger has to drag the list.
  await visit.until((seen) => seen.widgets.some(({ text, y }) => text.startsWith("Paste a game") && y > 1));
  await visit.press(/^Paste a game/);
  await visit.until((seen) => seen.menu === "Paste");

  for (const control of [/^Close/, /^Close/, /^Options/, /^Settings/]) await visit.press(control);
  await visit.press(/^Fullscreen: Off/);
  await visit.holds("Boolean(document.fullscreenElement)");
  await visit.read("document.exitFullscreen()");
  await visit.sees(/^Fullscreen: Off/);

  await visit.read(`IDBObjectStore.prototype.put = () => { throw new DOMException("Full.", "QuotaExceededError") }`);
  await visit.press(/^Player 1/);
  await visit.holds("keyboard.open");
  await visit.page.goBack();
  await visit.holds("!keyboard.open");
  assert.equal((await visit.frames(3)).menu, "Settings");
  await visit.press(/^Player 1/);
  await visit.holds(`document.activeElement.id === "typed"`);
  await visit.page.keyboard.insertText("Zoë");
  await visit.shoot("touch-keyboard");
  await visit.page.keyboard.press("Enter");
  await visit.sees(/^Player 1: Zoë$/);
  await visit.sees(/cannot save/);
});

/** @param {boolean} hidden */
const setHidden = (hidden) => `Object.defineProperty(document, "hidden", { value: ${hidden}, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"))`;

chromiumScenario("keys play, the browser keeps its own, and a hidden tab waits", DESKTOP, async (visit) => {
  const { keyboard } = visit.page;
  await visit.open();
  await visit.read(`window.kept = [];
    addEventListener("keydown", (event) => event.defaultPrevented || kept.push(event.key))`);
  for (const key of ["Space", "F5", "F12", "Control+r"]) {
    await keyboard.press(key);
    await visit.frames(2);
  }
  assert.deepEqual(await visit.read("kept"), ["F5", "F12", "Control", "r"]);
  await visit.holds(`heard.context?.state === "running"`);

  for (const control of [/^Just play/, /^HP goes first/, /^Average/, /^To 100/]) await visit.press(control);
  await visit.until((seen) => seen.screen === "Table");
  await visit.read(setHidden(true));
  const left = await visit.frames(1);
  assert.notEqual(left.phase, "Choosing");
  await visit.holds(`heard.context.state === "suspended"`);
  const later = await visit.frames(40);
  assert.deepEqual([later.moves, later.phase], [left.moves, left.phase]);
  await visit.read(setHidden(false));
  await visit.holds(`heard.context.state === "running"`);
  await visit.until((seen) => count(seen) > count(left));
});

/** Counts the reports that the game's worker sends, and lets the test break it. */
function watchWorker() {
  const watched = { reports: 0 };
  Object.assign(window, { watched });
  window.Worker = class extends Worker {
    /** @param {ConstructorParameters<typeof Worker>} options */
    constructor(...options) {
      super(...options);
      this.addEventListener("message", () => watched.reports++);
      Object.assign(watched, { worker: this });
    }
  };
}

scenario("a worker does the thinking, and the page takes over if it fails", DESKTOP, async (visit) => {
  await visit.page.addInitScript(watchWorker);
  await visit.open("speed=instant");
  await sitDown(visit, GAMES[3]);
  await visit.page.keyboard.press("i");
  await visit.sees(/^Hole 6 .*you can win by 1\./);
  assert.equal(await visit.read("watched.reports"), 1);

  await visit.read(`watched.worker.postMessage({ number: 0, request: "nonsense" })`);
  await visit.press(/hole 1:/);
  await visit.until((seen) => count(seen) > 1);
  assert.equal(await visit.read("watched.reports"), 1);
});

scenario("a link opens a game or a review", DESKTOP, async (visit) => {
  await visit.open("game=Dicegame");
  await visit.until((seen) => seen.screen === "Setup(Dicegame)");
  const shared = readFileSync(new URL("../fixtures/v1/shared.txt", import.meta.url), "utf8").split("\n");
  await visit.open(`review=${shared.find((text) => text.includes("-awarchi-"))}`);
  await visit.sees(/Minerva lost 10 beans in all/);
  await visit.shoot("review");
  await visit.open("review=pips1-skunk-a");
  await visit.sees(/^The link's game cannot be opened/);
});

scenario(
  "a link opens a study, whose endgame table is cached, and a dropped file lists its games",
  DESKTOP,
  async (visit) => {
    await visit.open("study=oware&position=1-0-0-0-2-3-2-1-2-0-0-0-20-17-S");
    await visit.sees(/^Hole 6: .*Estimated/);
    await visit.shoot("study");
    await visit.holds(`caches.match("pips-and-pebbles-oware-endgame").then(Boolean)`);
    await visit.page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(['[South "Zoë"]\n1. F f 2. B e *\n\n'.repeat(5000)], "club.ogn"));
      document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    });
    await visit.sees(/^Games: 5,000/);
  },
);

/** Plugs in a pad, and counts the game's looks at it since anything was last drawn. */
function plugInPad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  const pad = { id: "Test pad", index: 0, mapping: "standard", buttons, axes: [0, 0, 0, 0], connected: true };
  const idle = { looks: 0, since: 0 };
  const getGamepads = () => {
    idle.looks += 1;
    return [pad.connected ? pad : null];
  };
  const { viewport } = WebGL2RenderingContext.prototype;
  /** @param {Parameters<typeof viewport>} area */
  WebGL2RenderingContext.prototype.viewport = function (...area) {
    Object.assign(idle, { looks: 0, since: performance.now() });
    viewport.apply(this, area);
  };
  Object.assign(navigator, { getGamepads });
  Object.assign(window, { pad, idle });
}

scenario("a resting game watches its pad closely, is played with it, and outlives it", DESKTOP, async (visit) => {
  const tapA = async () => {
    for (const value of [1, 0]) {
      await visit.read(`pad.buttons[0] = { pressed: ${value === 1}, value: ${value} }`);
      await visit.frames(3);
    }
  };
  await visit.page.addInitScript(plugInPad);
  await visit.open("speed=instant");
  // A tap lasts about 100 ms, and one that falls between two looks is lost.
  await visit.holds("idle.looks > 30 && (performance.now() - idle.since) / idle.looks < 100");

  const before = await sitDown(visit, GAMES[2]);
  await tapA();
  await visit.until((seen) => count(seen) === count(before) + 1);
  await visit.read("pad.connected = false");
  await visit.awaitTurn();
  await visit.press(/^Roll/);
  await visit.until((seen) => count(seen) > count(before) + 1);
});

scenario(
  "a game is pasted from the clipboard",
  { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] },
  async (visit) => {
    const [shared] = readFileSync(new URL("../fixtures/v1/shared.txt", import.meta.url), "utf8").split("\n");
    await visit.open();
    for (const control of [/^Learn/, /^Records/, /^Awards/, /^Euclid/, /^Paste a game/]) await visit.press(control);
    await visit.page.evaluate((text) => navigator.clipboard.writeText(text), shared);
    await visit.press(/^Use the clipboard/);
    await visit.until((seen) => seen.screen === "Table");
    await visit.page.evaluate(() => navigator.clipboard.writeText(""));
    await visit.press(/^Copy/);
    await visit.page.click("#copy");
    await visit.holds(`navigator.clipboard.readText().then((text) => text.startsWith("pips1-skunk-"))`);
  },
);

scenario("with storage blocked and no later files, it says so and plays", DESKTOP, async (visit) => {
  await visit.page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("The operation is insecure.", "SecurityError");
    };
  });
  visit.host.tamper = (file, bytes) => (/^later\/(?!tables)/.test(file) ? undefined : bytes);
  await visit.open("speed=instant");
  await visit.sees(/cannot save/);
  await visit.sees(/could not be downloaded/);
  visit.host.tamper = (_, bytes) => bytes;
  await sitDown(visit, GAMES[2]);
  await visit.press(GAMES[2].move);
  await visit.until((seen) => seen.moves);
  await visit.awaitTurn();
  for (const control of [/^Menu/, /^Packs/]) await visit.press(control);
  await visit.sees(/^Pocket/);
  visit.errors = visit.errors.filter((error) => !error.includes("404"));
});

scenario(
  "it installs, is replaced by a new release, and plays offline",
  { ...DESKTOP, serviceWorkers: "allow" },
  async (visit) => {
    await visit.open();
    await visit.holds("Boolean(navigator.serviceWorker.controller)");
    const { installabilityErrors } = await (await visit.cdp()).send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );

    visit.host.tamper = (file, bytes) => {
      if (file === "sw.js") return String(bytes).replace(/RELEASE = "\w+"/, 'RELEASE = "second"');
      return file === "index.html" ? String(bytes).replace("<title>", "<title>Second ") : bytes;
    };
    await visit.reload();
    assert.match(await visit.page.title(), /^Second/);
    await visit.holds(`caches.keys().then((names) => names.length === 1 && names[0].endsWith("second"))`);

    visit.host.stop();
    await visit.open("pack=textmode&speed=instant");
    assert.match(await visit.page.title(), /^Second/);
    assert.equal((await visit.look()).pack, "Textmode");
    await sitDown(visit, GAMES[3]);
    await visit.press(GAMES[3].move);
    await visit.until((seen) => count(seen) >= 2);
  },
);

scenario("the loading screen names what went wrong", PHONE, async (visit) => {
  const { page, host } = visit;
  /** @param {RegExp} expected */
  const failsWith = async (expected) => {
    await page.waitForSelector("#reload");
    assert.match((await page.textContent("#message")) ?? "", expected);
  };
  host.tamper = (file, bytes) => (file.endsWith(".xz") ? undefined : bytes);
  await page.goto(host.address);
  await failsWith(/could not be downloaded: the server answered 404/);
  await visit.shoot("touch-failed");

  host.tamper = (file, bytes) => (file.endsWith(".xz") ? bytes.subarray(0, 100_000) : bytes);
  await page.goto(host.address);
  await failsWith(/could not be downloaded/);

  host.tamper = (_, bytes) => bytes;
  await visit.open();
  // An exception that passes through the game's frame leaves it as dead as a panic does.
  await visit.read(`WebGL2RenderingContext.prototype.bindFramebuffer = () => { throw new Error("broken driver") }`);
  await failsWith(/has crashed/);

  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto(host.address);
  await failsWith(/needs WebGL2/);
  visit.errors = [];
});

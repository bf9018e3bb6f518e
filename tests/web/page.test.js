// What the page does around the game: loading, history, screen readers and files.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { chromiumScenario, count, GAMES, scenario, sitDown } from "./scenario.js";
import { DESKTOP } from "./visit.js";

scenario("in any browser, a game is played, saved and left by Back", DESKTOP, async (visit) => {
  await visit.open("speed=instant");
  await sitDown(visit, GAMES[3]);
  await visit.page.keyboard.press("1");
  await visit.until((seen) => count(seen) > 1);
  await visit.awaitTurn();
  const { moves } = await visit.until((seen) => !seen.saving);
  await visit.shoot("table");

  for (const control of [/^Menu/, /^Settings/]) await visit.press(control);
  for (const place of ["Table Pause", "Table None", "Launcher None"]) {
    await visit.page.goBack();
    await visit.until(({ screen, menu }) => `${screen} ${menu}` === place);
  }
  assert.equal(await visit.read("history.state.depth"), 0);

  await visit.reload();
  await visit.press(/^Awarchi\..*Continue/);
  await visit.until((seen) => seen.moves === moves);
  // Leaving by the game's own button leaves no dead step in the history.
  await visit.press(/^All games/);
  await visit.holds("history.state.depth === 0");
});

chromiumScenario("a screen reader plays from the page's own tree", DESKTOP, async (visit) => {
  const tree = async () => (await (await visit.cdp()).send("Accessibility.getFullAXTree")).nodes;
  /** @param {RegExp} name */
  const click = async (name) => {
    await visit.sees(name);
    await visit.frames(3);
    assert.ok((await tree()).some((node) => node.role?.value === "button" && name.test(node.name?.value)));
    await visit.read(`[...mirror.children].findLast((item) => ${name}.test(item.textContent)).click()`);
  };
  await visit.open("speed=instant");
  await visit.page.keyboard.press("Tab");
  await visit.holds(`game.ariaActiveDescendantElement?.textContent.startsWith("Euclid.")`);
  for (const control of [/^Options/, /^Settings/, /^Music: 50%/, /^Player 1/]) await click(control);
  await visit.sees(/^Music: 55%/);
  await visit.holds(`document.activeElement.id === "typed"`);
  await visit.page.keyboard.insertText("<b>Al</b>");
  await visit.page.keyboard.press("Enter");
  await visit.holds(`mirror.textContent.includes("Player 1: <b>Al</b>")`);

  for (const control of [/^Close/, /^Dicegame\./, /^Just play/, /^Start/]) await click(control);
  await visit.awaitTurn();
  await click(/^Roll/);
  const { moves } = await visit.until((seen) => seen.moves);
  const [first, second] = (moves ?? "").split("-");
  await visit.holds(`/${first}.+${second}/.test(speech.textContent)`);
});

chromiumScenario("late pictures block no screen, even through a resize", DESKTOP, async (visit) => {
  visit.host.tamper = (file, bytes) => (file.startsWith("later/tables") ? undefined : bytes);
  await visit.open("speed=instant");
  await visit.sees(/could not be downloaded: the server answered 404/);
  const wide = visit.page.viewportSize();
  assert.ok(wide);
  for (const [page, menu] of /** @type {const} */ ([
    [/^Rivals/, "Rivals"],
    [/^Cup/, "NewCup"],
  ])) {
    for (const control of [/^Contests/, page]) await visit.press(control);
    await visit.sees(/^The pictures are still loading/);
    await visit.page.setViewportSize({ width: 360, height: 640 });
    await visit.shoot(`late-${menu}`);
    assert.ok((await visit.frames(3)).menu === menu && (await visit.read("cover.hidden")));
    await visit.page.setViewportSize(wide);
    await visit.press(/^Close/);
  }
  await sitDown(visit, GAMES[2]);
  await visit.press(/^Roll/);
  await visit.until((seen) => seen.moves);
  await visit.shoot("late-table");

  visit.host.tamper = (_, bytes) => bytes;
  await visit.until((seen) => !seen.widgets.some(({ text }) => text.startsWith("The pictures are still loading")));
  visit.errors = visit.errors.filter((error) => !error.includes("404"));
});

/** @type {(visit: import("./visit.js").Visit, control: RegExp, name: string, buffer: Buffer) => Promise<void>} */
async function pickFile(visit, control, name, buffer) {
  const [chooser] = await Promise.all([visit.page.waitForEvent("filechooser"), visit.press(control)]);
  await chooser.setFiles({ name, mimeType: "application/zip", buffer });
}

/** @param {Record<string, string | Buffer>} files */
function zipOf(files) {
  const cwd = mkdtempSync(join(tmpdir(), "pips-"));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), contents);
  }
  const zip = execFileSync("zip", ["-qr", "-", "."], { cwd });
  rmSync(cwd, { recursive: true });
  return zip;
}

/** @param {string} name */
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

chromiumScenario("a sound that crashes its decoder is named, and the game goes on", DESKTOP, async (visit) => {
  const files = { "pack.ron": `(version: 1, sounds: {"click": "a.ogg"})`, "a.ogg": fixture("crashes-the-decoder.ogg") };
  await visit.open("speed=instant");
  for (const control of [/^Options/, /^Packs/]) await visit.press(control);
  await pickFile(visit, /^Add pack/, "crash.zip", zipOf(files));
  await visit.press(/^Check/);
  await visit.sees(/"a.ogg" is damaged. Save it again/);
  for (const control of [/^Close/, /^Close/]) await visit.press(control);
  await sitDown(visit, GAMES[2]);
  await visit.press(/^Roll/);
  await visit.until((seen) => seen.moves && seen.pack === "crash");
  assert.ok(visit.errors.some((error) => error.includes("divide by zero")));
  visit.errors = visit.errors.filter((error) => !error.includes("divide by zero"));
});

chromiumScenario("an import shows its progress, and one that a reload cuts short says so", DESKTOP, async (visit) => {
  const game = String(fixture("v1/games/euclid-13819372491320860226.ron"));
  const games = Array.from({ length: 400 }, (_, id) => [
    `games/euclid-${id}.ron`,
    game.replace(/id: \d+/, `id: ${id}`),
  ]);
  const exported = zipOf({ "backup.ron": "(version: 1)", ...Object.fromEntries(games) });
  await visit.open();
  for (const control of [/^Options/, /^Settings/, /^Your data/]) await visit.press(control);
  // The storage stops answering part of the way, so that the reload is sure to cut the import.
  await visit.read(`{
    const { set } = Object.getOwnPropertyDescriptor(IDBTransaction.prototype, "oncomplete");
    let left = 300;
    Object.defineProperty(IDBTransaction.prototype, "oncomplete", { set(then) { if (left-- > 0) set.call(this, then); } });
  } 0`);
  await pickFile(visit, /^Import/, "all.zip", exported);
  await visit.sees(/^Importing: [1-9]\d%/);
  await visit.shoot("importing");
  await visit.reload();
  await visit.sees(/^An import was cut short/);
  await pickFile(visit, /^Import/, "all.zip", exported);
  await visit.sees(/^Imported \d+ finished games/);
  await visit.until((seen) => !seen.saving);
  await visit.reload();
  assert.equal((await visit.frames(5)).menu, "None");
});

chromiumScenario("a pack is kept, checked, exported with the games, removed, and imported", DESKTOP, async (visit) => {
  const { page } = visit;
  await visit.open("speed=instant");
  for (const control of [/^Options/, /^Packs/]) await visit.press(control);
  await visit.press(/^Pocket/);
  await visit.until((seen) => seen.pack === "Pocket");
  const early = `performance.getEntriesByType("resource").filter(({ name, startTime }) =>
    name.includes(".zip") && startTime < performance.getEntriesByName("launcher")[0].startTime).length`;
  assert.equal(await visit.read(early), 0);

  await pickFile(visit, /^Add pack/, "letter-q.zip", Buffer.from("not a zip"));
  await visit.sees(/letter-q.*zip/);
  const cwd = new URL("../../docs/examples/letter-q", import.meta.url);
  const withoutPictures = execFileSync("zip", ["-qr", "-", "pack.ron"], { cwd });
  await pickFile(visit, /^Add pack/, "letter-q.zip", withoutPictures);
  await visit.press(/^Check/);
  await visit.sees(/^letter-q\/pack\.ron:\d+$/);
  await visit.sees(/is not in the pack/);
  await visit.shoot("pack-report");
  for (const control of [/^Close/, /^Remove/, /^Remove$/]) await visit.press(control);
  await visit.until((seen) => seen.pack === "Parlour");
  await pickFile(visit, /^Add pack/, "letter-q.zip", execFileSync("zip", ["-qr", "-", "."], { cwd }));
  await visit.frames(5);
  await visit.until((seen) => !seen.saving);
  await visit.reload();
  assert.equal((await visit.look()).pack, "Letter Q");

  await sitDown(visit, GAMES[2]);
  await visit.press(/^Roll/);
  const { moves } = await visit.awaitTurn();
  for (const control of [/^Menu/, /^Settings/, /^Your data/]) await visit.press(control);
  await visit.shoot("data");
  const [download] = await Promise.all([page.waitForEvent("download"), visit.press(/^Export/)]);
  const exported = readFileSync(await download.path());
  for (const control of [/^Close/, /^Pack:/, /^Remove/, /^Remove$/]) await visit.press(control);
  await visit.until((seen) => seen.pack === "Parlour" && !seen.saving);
  await visit.reload();
  for (const control of [/^Options/, /^Packs/]) await visit.press(control);
  await visit.sees(/^Pocket/);
  assert.ok(!(await visit.look()).widgets.some(({ text }) => text.startsWith("Letter Q")));

  await visit.read(`new Promise((done) => (indexedDB.deleteDatabase("pips-and-pebbles").onsuccess = () => done(1)))`);
  await visit.reload();
  for (const control of [/^Options/, /^Settings/, /^Your data/]) await visit.press(control);
  await pickFile(visit, /^Import/, "cut.zip", exported.subarray(0, 300));
  await visit.sees(/^Nothing was imported from cut.zip: it is not a zip, or is cut short/);
  await pickFile(visit, /^Import/, download.suggestedFilename(), exported);
  await visit.until((seen) => seen.pack === "Letter Q");
  await visit.press(/^Dicegame\..*Continue/);
  await visit.until((seen) => seen.moves === moves);
});

scenario("the worker makes each day's puzzles, and plays the cup's games between rivals", DESKTOP, async (visit) => {
  await visit.open("speed=instant");
  for (const control of [/^Contests/, /^Daily puzzles/]) await visit.press(control);
  for (const { title } of GAMES) {
    await visit.press(new RegExp(`^${title}: New`));
    await visit.sees(/'s puzzle\./);
    await visit.press(/^Show me/);
    await visit.sees(/to win|win by|sure way/);
    await visit.press(/^Back to the puzzles/);
  }
  for (const control of [/^Close/, /^Contests/, /^Cup/, /^Start/]) await visit.press(control);
  await visit.sees(/^Skunk: (Clover|Bramble) beat/);
  await visit.press(/^Play/);
  await visit.until((seen) => seen.screen === "Table");
});

chromiumScenario("a pack is made in the workshop, kept through a reload, and shared", DESKTOP, async (visit) => {
  await visit.open();
  for (const control of [/^Options/, /^Packs/, /^Make a pack/, /^Start/, /^backdrop$/]) await visit.press(control);
  const picture = readFileSync(new URL("../../docs/examples/letter-q/q.png", import.meta.url));
  await pickFile(visit, /^Choose a file/, "q.png", picture);
  await visit.press(/^Close/);
  await visit.sees(/^backdrop, changed/);

  await visit.reload();
  for (const control of [/^Options/, /^Packs/, /^Workshop/]) await visit.press(control);
  await visit.sees(/^backdrop, changed/);
  const [download] = await Promise.all([visit.page.waitForEvent("download"), visit.press(/^Share/)]);
  const zip = readFileSync(await download.path());
  assert.equal(download.suggestedFilename(), "My pack.zip");
  assert.ok(zip.includes("sprites/backdrop.png") && zip.length < 2000);

  await visit.press(/^Close/);
  await pickFile(visit, /^Add pack/, "My pack.zip", zipOf({ "pack.ron": '(version: 1, name: "Theirs")' }));
  await visit.until((seen) => seen.pack === "Theirs");
  await visit.press(/^My pack/);
  await visit.press(/^Workshop/);
  await visit.sees(/^backdrop, changed/);
});

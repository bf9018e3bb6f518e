// Prints the figures in docs/contributors/performance.md for a built site: `node tests/web/measure.js`.
// PIPS_PROGRAM names the server for the invitations. PIPS_MEGABITS slows the line to that many a second.

import { setTimeout as sleep } from "node:timers/promises";
import { Program, withServer } from "./program.js";
import { DESKTOP, launchChromium, Visit } from "./visit.js";

const LOADS = 5;
const MASTER_MOVES = 8;
const ROUND_TRIP_MS = 80;

/** Marks the first drawing. Times each frame and each wait for the page's thread, by the phase of the turn. */
function instrument() {
  const gl = WebGL2RenderingContext.prototype;
  const draw = gl.drawElementsInstanced;
  gl.drawElementsInstanced = function (/** @type {Parameters<typeof draw>} */ ...call) {
    performance.mark("drawn");
    gl.drawElementsInstanced = draw;
    draw.apply(this, call);
  };

  /** @typedef {Record<string, number[]>} Times */
  const timed = { frames: /** @type {Times} */ ({}), waits: /** @type {Times} */ ({}) };
  /** @type {{ phase: string } | undefined} */
  let inspection;
  /** @param {Times} times */
  const stopwatch = (times) => {
    let [began, phase] = [0, ""];
    return () => {
      times[phase] ??= [];
      times[phase].push(performance.now() - began);
      [began, phase] = [performance.now(), inspection?.phase ?? ""];
    };
  };
  const lap = stopwatch(timed.frames);
  setInterval(stopwatch(timed.waits), 4);
  Object.assign(window, { timed });
  Object.defineProperty(window, "inspection", {
    get: () => inspection,
    set(value) {
      inspection = value;
      lap();
    },
  });
}

/** @param {number[]} values */
function summary(values) {
  const sorted = values.toSorted((a, b) => a - b).map(Math.round);
  return `median ${sorted[sorted.length >> 1]} ms, longest ${sorted.at(-1)} ms, of ${sorted.length}`;
}

/** @param {(visit: Visit) => Promise<void>} use */
async function firstVisit(use) {
  const browser = await launchChromium();
  const visit = await Visit.prepare(browser, DESKTOP);
  await visit.page.addInitScript(instrument);
  if (process.env.PIPS_MEGABITS) {
    const [cdp, bytes] = [await visit.cdp(), (Number(process.env.PIPS_MEGABITS) * 1e6) / 8];
    const line = { offline: false, latency: ROUND_TRIP_MS, downloadThroughput: bytes, uploadThroughput: bytes };
    await cdp.send("Network.enable");
    await cdp.send("Network.emulateNetworkConditions", line);
  }
  await use(visit);
  await visit.end();
  await browser.close();
}

const marks = /** @type {Record<string, number[]>} */ ({ "first-contentful-paint": [], drawn: [], launcher: [] });
const invitations = /** @type {number[]} */ ([]);
for (let load = 0; load < LOADS; load++) {
  await firstVisit(async (visit) => {
    await visit.open();
    for (const [name, times] of Object.entries(marks)) {
      times.push(await visit.read(`performance.getEntriesByName("${name}")[0].startTime`));
    }
  });
  await withServer(async (address) => {
    const inviter = new Program(["invite", "skunk", "--server", address, "--player", "average", "--json"]);
    const [site, invitation] = JSON.parse(await inviter.line()).link.split("?");
    await firstVisit(async (visit) => {
      visit.host.address = site;
      await visit.open(invitation);
      await visit.press(/^Join/);
      await visit.until(
        ({ screen, widgets }) => screen === "Table" && !widgets.some(({ text }) => /loading/.test(text)),
      );
      invitations.push(await visit.read("performance.now()"));
    });
    await inviter.end();
  });
}
console.log(`loading screen: ${summary(marks["first-contentful-paint"])}`);
console.log(`first frame: ${summary(marks.drawn)}`);
console.log(`launcher ready: ${summary(marks.launcher)}`);
console.log(`invited table, with Join pressed as soon as it can be: ${summary(invitations)}`);

await firstVisit(async (visit) => {
  await visit.open();
  const bytes = (/** @type {boolean} */ later) =>
    visit.host.served.reduce((sum, { file, bytes }) => sum + (file.startsWith("later/") === later ? bytes : 0), 0);
  for (const control of [/^Awarchi\./, /^Just play/]) await visit.press(control);
  const isMaster = ({ text = "" }) => text.startsWith("Moves second") && text.includes("Master");
  while (!(await visit.frames(1)).widgets.some(isMaster)) await visit.press(/^Moves second/);
  console.log(`downloaded: ${bytes(false)} bytes before the launcher, ${bytes(true)} after`);
  await visit.press(/^Start/);
  for (let move = 0; move < MASTER_MOVES; move++) {
    // The table is still animated for some seconds after a move, so these frames are drawn too.
    await visit.awaitTurn();
    await sleep(2000);
    await visit.press(/hole \d: [1-9]/);
  }
  const { frames, waits } = await visit.read("timed");
  console.log(`a frame while nobody thinks: ${summary(frames.Choosing)}`);
  console.log(`a frame while Master thinks: ${summary(frames.Thinking)}`);
  console.log(`a wait for the page's thread meanwhile: ${summary(waits.Thinking)}`);
});

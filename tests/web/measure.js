// Prints the figures in docs/contributors/performance.md for a built site: `node tests/web/measure.js`.

import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, launchChromium, Visit } from "./visit.js";

const LOADS = 5;
const MASTER_MOVES = 8;

/** Marks the first drawing. While the computer thinks, times each frame and each wait for the page's thread. */
function instrument() {
  const gl = WebGL2RenderingContext.prototype;
  const draw = gl.drawElementsInstanced;
  gl.drawElementsInstanced = function (/** @type {Parameters<typeof draw>} */ ...call) {
    performance.mark("drawn");
    gl.drawElementsInstanced = draw;
    draw.apply(this, call);
  };

  const thinking = { frames: /** @type {number[]} */ ([]), waits: /** @type {number[]} */ ([]) };
  /** @type {{ phase: string } | undefined} */
  let inspection;
  /** @param {number[]} times */
  const stopwatch = (times) => {
    let [began, counts] = [0, false];
    return () => {
      if (counts) times.push(performance.now() - began);
      [began, counts] = [performance.now(), inspection?.phase === "Thinking"];
    };
  };
  const lap = stopwatch(thinking.frames);
  setInterval(stopwatch(thinking.waits), 4);
  Object.assign(window, { thinking });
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
  await visit.open();
  await use(visit);
  await visit.end();
  await browser.close();
}

const marks = { drawn: /** @type {number[]} */ ([]), launcher: /** @type {number[]} */ ([]) };
for (let load = 0; load < LOADS; load++) {
  await firstVisit(async (visit) => {
    for (const [name, times] of Object.entries(marks)) {
      times.push(await visit.read(`performance.getEntriesByName("${name}")[0].startTime`));
    }
  });
}
console.log(`first frame: ${summary(marks.drawn)}`);
console.log(`launcher ready: ${summary(marks.launcher)}`);

await firstVisit(async (visit) => {
  const bytes = (/** @type {boolean} */ later) =>
    visit.host.served.reduce((sum, { file, bytes }) => sum + (file.startsWith("later/") === later ? bytes : 0), 0);
  for (const control of [/^Awarchi\./, /^Just play/]) await visit.press(control);
  for (const row of ["Moves first", "Moves second"]) {
    const isMaster = async () =>
      (await visit.frames(1)).widgets.some(({ text }) => text.startsWith(row) && text.includes("Master"));
    while (!(await isMaster())) await visit.press(new RegExp(`^${row}`));
  }
  console.log(`downloaded: ${bytes(false)} bytes before the launcher, ${bytes(true)} after`);
  await visit.press(/^Start/);
  while (((await visit.look()).moves ?? "").split(" ").length < MASTER_MOVES) await sleep(1000);
  const { frames, waits } = await visit.read("thinking");
  console.log(`a frame while Master thinks: ${summary(frames)}`);
  console.log(`a wait for the page's thread meanwhile: ${summary(waits)}`);
});

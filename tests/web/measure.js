// Prints the figures in docs/web.md for a built site: `node tests/web/measure.js`.

import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium, Visit } from "./visit.js";

const LOADS = 5;
const MASTER_MOVES = 8;

/** Times the first drawing, and each stretch for which the game holds the page's thread while the computer thinks. */
function instrument() {
  const { drawElements } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawElements = function (/** @type {Parameters<typeof drawElements>} */ ...call) {
    performance.mark("drawn");
    WebGL2RenderingContext.prototype.drawElements = drawElements;
    drawElements.apply(this, call);
  };

  const request = window.requestAnimationFrame;
  const thinking = /** @type {{ work: number, gap: number }[]} */ ([]);
  const isThinking = () => Reflect.get(window, "inspection")?.phase === "Thinking";
  let last = 0;
  Object.assign(window, { thinking });
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const [began, counts] = [performance.now(), isThinking()];
      callback(time);
      if (counts) thinking.push({ work: performance.now() - began, gap: began - last });
      last = began;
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
  const visit = await Visit.prepare(browser, { viewport: { width: 1280, height: 720 } });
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
    const isMaster = async () => (await visit.frames(1)).widgets.some(({ text }) => text === `${row}: Master`);
    while (!(await isMaster())) await visit.press(new RegExp(`^${row}`));
  }
  console.log(`downloaded: ${bytes(false)} bytes before the launcher, ${bytes(true)} after`);
  await visit.press(/^Start/);
  while (((await visit.look()).moves ?? "").split(" ").length < MASTER_MOVES) await sleep(1000);
  const frames = /** @type {{ work: number, gap: number }[]} */ (await visit.read("thinking"));
  console.log(`a frame's work while Master thinks: ${summary(frames.map(({ work }) => work))}`);
  console.log(`from frame to frame while Master thinks: ${summary(frames.map(({ gap }) => gap))}`);
});

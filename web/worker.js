// Does the game's errands, each in turn, away from the page's thread. errands.js sends them.

import { initSync, Taken } from "./game.js";

/** Each errand gets this long between two looks at the messages. */
const TURN_MS = 15;

const errands = /** @type {Map<number, Taken>} */ (new Map());
// A timer would wait some milliseconds each time, and far longer in a hidden tab.
const { port1: next, port2: asker } = new MessageChannel();
let isRunning = false;

/** @param {number} number */
function end(number) {
  errands.get(number)?.free();
  errands.delete(number);
}

function run() {
  for (const [number, errand] of errands) {
    const until = performance.now() + TURN_MS;
    let hasMore = errand.slice();
    while (hasMore && performance.now() < until) hasMore = errand.slice();
    const report = errand.report();
    if (report) postMessage({ number, report });
    if (!hasMore) end(number);
  }
  isRunning = errands.size > 0;
  if (isRunning) asker.postMessage(null);
}

next.onmessage = run;
addEventListener("message", ({ data: { module, number, errand } }) => {
  if (module) initSync({ module });
  else if (errand) errands.set(number, new Taken(errand));
  else end(number);
  if (!isRunning) run();
});
// An error is how the page learns to do without a worker.
addEventListener("messageerror", () => {
  throw new Error("the program could not be passed to the worker");
});

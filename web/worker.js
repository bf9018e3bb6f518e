// Runs the game's task requests round-robin, off the page's thread. tasks.js sends them.

import { initSync, WorkerTask } from "./game.js";

/** Each task runs for this long before the next one has a turn. Messages are read between rounds. */
const TURN_MS = 15;

const tasks = /** @type {Map<number, WorkerTask>} */ (new Map());
// A message schedules the next round, since a timer would wait some milliseconds, and far longer in a hidden tab.
const { port1: next, port2: asker } = new MessageChannel();
let isRunning = false;

/** @param {number} number */
function end(number) {
  tasks.get(number)?.free();
  tasks.delete(number);
}

function run() {
  for (const [number, task] of tasks) {
    const until = performance.now() + TURN_MS;
    let hasMore = task.slice();
    while (hasMore && performance.now() < until) hasMore = task.slice();
    const report = task.report();
    if (report) postMessage({ number, report });
    if (!hasMore) end(number);
  }
  isRunning = tasks.size > 0;
  if (isRunning) asker.postMessage(null);
}

next.onmessage = run;
addEventListener("message", ({ data: { module, number, request } }) => {
  if (module) initSync({ module });
  else if (request) tasks.set(number, new WorkerTask(request));
  else end(number);
  if (!isRunning) run();
});
// An error is how the page learns to do without a worker.
addEventListener("messageerror", () => {
  throw new Error("the program could not be passed to the worker");
});

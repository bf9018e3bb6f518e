// Runs the game's task requests round-robin, off the page's thread. tasks.js sends them.

import { initSync, largeEndgame, restoreLargeEndgame, WorkerTask } from "./game.js";

/** Each task runs for this long before the next one has a turn. Messages are read between rounds. */
const TURN_MS = 15;

/** The cache that holds Oware's large endgame table. */
const ENDGAME = "pips-and-pebbles-oware-endgame";
/** This script's folder changes with each release, so the table's address is outside it. */
const TABLE = new URL(`../${ENDGAME}`, import.meta.url);

const tasks = /** @type {Map<number, WorkerTask>} */ (new Map());
// A message schedules the next round, since a timer would wait some milliseconds, and far longer in a hidden tab.
const { port1: next, port2: asker } = new MessageChannel();
let isRunning = false;
let hasCachedEndgame = false;
/** The numbers of the requests for the endgame table. */
const endgameRequests = /** @type {Set<number>} */ (new Set());

/**
 * Looks in the cache before the table is built. Without a cache, as on a page that is not secure, each visit builds it.
 * @param {number} number
 * @param {string} request
 */
async function prepareEndgame(number, request) {
  endgameRequests.add(number);
  try {
    const file = hasCachedEndgame ? undefined : await (await caches.open(ENDGAME)).match(TABLE);
    if (file) hasCachedEndgame = restoreLargeEndgame(new Uint8Array(await file.arrayBuffer()));
  } catch {}
  if (endgameRequests.has(number)) tasks.set(number, new WorkerTask(request));
  if (!isRunning) run();
}

async function cacheEndgame() {
  const file = hasCachedEndgame ? undefined : largeEndgame();
  if (!file) return;
  hasCachedEndgame = true;
  try {
    await (await caches.open(ENDGAME)).put(TABLE, new Response(file.slice()));
  } catch {}
}

/** @param {number} number */
function end(number) {
  tasks.get(number)?.free();
  tasks.delete(number);
  if (endgameRequests.delete(number)) cacheEndgame();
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
  else if (request?.startsWith("endgame ")) prepareEndgame(number, request);
  else if (request) tasks.set(number, new WorkerTask(request));
  else end(number);
  if (!isRunning) run();
});
// An error is how the page learns to do without a worker.
addEventListener("messageerror", () => {
  throw new Error("the program could not be passed to the worker");
});

// Sends the game's long work to workers. src/app/base/job/web.rs is the other side.

/** Each worker has its own copy of the program's memory, which a phone cannot spare many times. */
const MOST_WORKERS = 4;

/** @type {WebAssembly.Module | undefined} */
let program;
/** By lane. The first stays, since it keeps the endgame table. The others last only while they have work. */
const workers = /** @type {Map<number, Worker>} */ (new Map());
/** Each running task request's lane, and its latest report until the game takes it. */
const requests = /** @type {Map<number, { lane: number, report?: string }>} */ (new Map());
let lastNumber = 0;

/**
 * A worker runs the program that is already compiled, so it downloads nothing but its script.
 * @param {WebAssembly.Module} module
 */
export function startWorker(module) {
  program = module;
  workerOf(0);
}

/** @param {number} lane */
function workerOf(lane) {
  if (program && !workers.has(lane)) {
    try {
      const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      workers.set(lane, worker);
      worker.onmessage = ({ data: { number, report } }) => Object.assign(requests.get(number) ?? {}, { report });
      worker.onerror = worker.onmessageerror = stopWorkers;
      worker.postMessage({ module: program });
    } catch {
      stopWorkers();
    }
  }
  return workers.get(lane);
}

/**
 * Without workers, the game does the work itself, between frames.
 * @param {Event} [failure]
 */
function stopWorkers(failure) {
  failure?.preventDefault();
  for (const worker of workers.values()) worker.terminate();
  workers.clear();
  program = undefined;
}

export const hasWorker = () => program !== undefined;
export const mostWorkers = () => (program ? Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS) : 1);

/**
 * @param {string} request
 * @param {number} lane
 */
export function sendRequest(request, lane) {
  requests.set(++lastNumber, { lane });
  workerOf(lane)?.postMessage({ number: lastNumber, request });
  return lastNumber;
}

/** @param {number} number */
export function takeReport(number) {
  const request = requests.get(number);
  const report = request?.report;
  delete request?.report;
  return report;
}

/** @param {number} number */
export function cancelRequest(number) {
  const lane = requests.get(number)?.lane ?? 0;
  requests.delete(number);
  workers.get(lane)?.postMessage({ number });
  if (lane > 0 && ![...requests.values()].some((other) => other.lane === lane)) {
    workers.get(lane)?.terminate();
    workers.delete(lane);
  }
}

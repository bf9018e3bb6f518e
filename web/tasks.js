// Sends the game's long work to a worker. src/app/base/job/web.rs is the other side.

/** @type {Worker | undefined} */
let worker;
/** The latest report of each running task request, until the game takes it. */
const reports = /** @type {Map<number, string | undefined>} */ (new Map());
let lastNumber = 0;

/**
 * The worker runs the program that is already compiled, so it downloads nothing but its script.
 * @param {WebAssembly.Module} module
 */
export function startWorker(module) {
  try {
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data: { number, report } }) => reports.has(number) && reports.set(number, report);
    worker.onerror = worker.onmessageerror = stopWorker;
    worker.postMessage({ module });
  } catch {
    stopWorker();
  }
}

/**
 * Without a worker, the game does the work itself, between frames.
 * @param {Event} [failure]
 */
function stopWorker(failure) {
  failure?.preventDefault();
  worker?.terminate();
  worker = undefined;
}

export const hasWorker = () => worker !== undefined;

/** @param {string} request */
export function sendRequest(request) {
  reports.set(++lastNumber, undefined);
  worker?.postMessage({ number: lastNumber, request });
  return lastNumber;
}

/** @param {number} number */
export function takeReport(number) {
  const report = reports.get(number);
  reports.set(number, undefined);
  return report;
}

/** @param {number} number */
export function cancelRequest(number) {
  reports.delete(number);
  worker?.postMessage({ number });
}

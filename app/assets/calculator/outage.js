// What failed for want of a connection is tried again by itself, less often as an outage goes on.

const DELAYS_MS = [1000, 2000, 4000, 8000];

/** @type {Set<() => unknown>} */
const waiting = new Set();
let rounds = 0;
/** @type {number | undefined} */
let timer;

/** @param {() => unknown} retry */
export function retryLater(retry) {
  waiting.add(retry);
  timer ??= setTimeout(retryNow, DELAYS_MS[rounds++] ?? DELAYS_MS.at(-1));
}

export function retryNow() {
  clearTimeout(timer);
  timer = undefined;
  const due = [...waiting];
  waiting.clear();
  for (const retry of due) retry();
}

export function noteReachable() {
  rounds = 0;
}

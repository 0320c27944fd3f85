// The service's answers are never state. A view asks for what it needs each time that it is drawn,
// and gets the reply to that very request, so no answer can outlive its question.

/** @import { Ask, Reply } from "./types.js" */

import { call, Unreachable } from "./api.js";
import { Failure, language } from "./i18n.js";
import { retryLater } from "./outage.js";
import { redraw } from "./store.js";

const SLOW_MS = 2000;

/** @typedef {{reply: Reply, asked: boolean, lasting: boolean, slow: boolean}} Entry */

/** @type {Map<string, Entry>} */
const entries = new Map();

/**
 * What `load` gives, or null while it is awaited. It is called once for a key, and again after an
 * outage. The reply is forgotten when the page is drawn without asking for it, unless it is `lasting`.
 * @template T
 * @param {unknown} key
 * @param {() => Promise<T>} load
 * @returns {Reply<T>}
 */
export function replyTo(key, load, { lasting = false } = {}) {
  const name = JSON.stringify(key);
  const known = entries.get(name);
  const entry = known ?? { reply: null, asked: true, lasting, slow: false };
  entry.asked = true;
  if (!known) {
    entries.set(name, entry);
    fill(entry, load, () => entries.get(name) === entry);
  }
  return entry.reply;
}

/** @type {Ask} */
export const ask = (request) => replyTo([request, language()], () => call(request));

/** Whether the page has been waiting for some reply for long enough to say so. */
export const isSlow = () =>
  [...entries.values()].some(({ asked, slow, reply }) => asked && slow && !reply);

/** Called after each drawing. */
export function forgetUnasked() {
  for (const [name, entry] of entries) {
    if (!entry.asked && !entry.lasting) entries.delete(name);
    entry.asked = false;
  }
}

/** @type {(entry: Entry, load: () => Promise<unknown>, isWanted: () => boolean) => Promise<void>} */
async function fill(entry, load, isWanted) {
  const timer = setTimeout(() => {
    entry.slow = true;
    if (isWanted()) redraw();
  }, SLOW_MS);
  try {
    entry.reply = { answer: await load() };
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    if (failure instanceof Unreachable) retryLater(() => isWanted() && fill(entry, load, isWanted));
    entry.reply = { failure };
  } finally {
    clearTimeout(timer);
  }
  if (isWanted()) redrawSoon();
}

let due = false;

// A page of example hands arrives in many replies.
function redrawSoon() {
  if (due) return;
  due = true;
  setTimeout(() => {
    due = false;
    redraw();
  });
}

// The page tells the service which edition it is, so that an old page never reads a newer answer.

/**
 * What the service wrote into the page. The model's tests run with no document, and are then like any
 * other caller.
 * @param {string} name
 */
const served = (name) =>
  globalThis.document?.querySelector(`[name=suanfan-${name}]`)?.getAttribute("content") ?? "";

/** The region of a first visit, whose catalogue then need not wait for the list of regions. */
export const FIRST_REGION = served("first-region");

const EDITION = served("edition");
const STALE = 409;
// Long enough that two releases, serving side by side for a while, cannot make the page spin.
const RELOAD_MS = 1000;

/**
 * `fetch`, for the service's API. A page that is out of date fails as in an outage, and reloads.
 * @type {(url: string, options: RequestInit) => Promise<Response>}
 */
export async function fetchFromService(url, options) {
  const headers = new Headers(options.headers);
  headers.set("Suanfan-Edition", EDITION);
  // Through its cache, Chromium would ask for one URL in two languages one after the other.
  const reply = await fetch(url, { ...options, headers, cache: "no-store" });
  if (reply.status !== STALE) return reply;
  setTimeout(() => location.reload(), RELOAD_MS);
  throw new Error("The page is out of date.");
}

// Every call to the service. Paths are resolved against the page, so any mount prefix works.

/** @import { Fault, ReadHand, Request } from "./types.js" */

import { fetchFromService } from "./edition.js";
import { Failure, language, LANGUAGES, t } from "./i18n.js";
import { isTile, readCompact } from "./model/tiles.js";
import { noteReachable } from "./outage.js";

const PATIENCE_MS = 15_000;

/** The service could not be asked, so the same request may work later. */
export class Unreachable extends Failure {
  constructor() {
    super(() => t("unreachable"));
  }
}

/** The service refused the request. `worded` has its errors in one language or in each. */
export class Refusal extends Failure {
  /** @param {Record<string, Fault[]>} worded */
  constructor(worded) {
    const errors = () => worded[language()] ?? Object.values(worded)[0];
    super(() =>
      errors()
        .map((error) => error.detail)
        .join(" "),
    );
    this.worded = worded;
    this.inLanguage = errors;
  }

  get errors() {
    return this.inLanguage();
  }
}

/** @param {string} path */
export const urlOf = (path) => new URL(`.${path}`, location.href).href;

/**
 * GET `path`, or POST `body` to it: as JSON or, given a media `type`, as it is.
 * @type {(request: Request, spoken?: string) => Promise<any>}
 */
export async function call({ path, body, type }, spoken = language()) {
  /** @type {Record<string, string>} */
  const headers = { "Accept-Language": spoken };
  if (body) headers["Content-Type"] = type ?? "application/json";
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  let reply, answer;
  try {
    reply = await fetchFromService(urlOf(path), {
      method: body ? "POST" : "GET",
      headers,
      body: type ? body : JSON.stringify(body),
      signal: patience.signal,
    });
    answer = await reply.json();
  } catch {
    throw new Unreachable();
  } finally {
    clearTimeout(timer);
  }
  if (!reply.ok && (reply.status >= 500 || !answer?.detail)) throw new Unreachable();
  noteReachable();
  if (reply.ok) return answer;
  throw new Refusal({
    [spoken]: answer.errors ?? [{ pointer: "", code: answer.code, detail: answer.detail }],
  });
}

/**
 * The answer, or the refusal, in each language: switching language then needs no network.
 * @type {(request: Request) => Promise<Record<string, any>>}
 */
export async function callInEachLanguage(request) {
  const calls = LANGUAGES.map(async (code) => [code, await call(request, code)]);
  const outcomes = await Promise.allSettled(calls);
  const failures = outcomes.flatMap((outcome) => ("reason" in outcome ? [outcome.reason] : []));
  if (failures.length) {
    const other = failures.find((failure) => !(failure instanceof Refusal));
    throw other ?? new Refusal(Object.assign({}, ...failures.map(({ worded }) => worded)));
  }
  return Object.fromEntries(await Promise.all(calls));
}

/**
 * Written tiles as {tiles, melds, winning_tile}. The page reads back only what it writes itself.
 * Every other notation is left to the service, so that there is one parser.
 * @type {(written: unknown) => Promise<ReadHand>}
 */
export async function readHand(written) {
  const own = Array.isArray(written) ? written.every(isTile) && written : readCompact(written);
  if (own) return { tiles: own, melds: [] };
  const answers = await callInEachLanguage({ path: "/v1/tiles", body: { tiles: written } });
  return { melds: [], ...answers[language()] };
}

// The library of patterns, from the service: its entries, their example hands, and searching them.

import { call, callInEachLanguage, Unreachable } from "../api.js";
import { Failure, language, LANGUAGES } from "../i18n.js";
import { retryLater } from "../outage.js";
import { update } from "../store.js";

const replies = new Map();
let redrawing = false;

// A page of hands arrives in many replies.
function redrawSoon() {
  if (redrawing) return;
  redrawing = true;
  setTimeout(() => {
    redrawing = false;
    update();
  }, 30);
}

/** {answer} or {failure}, or neither while it waits. What never changes is asked for once. */
function once(key, fetch) {
  async function send() {
    try {
      replies.set(key, { answer: await fetch() });
    } catch (failure) {
      if (!(failure instanceof Failure)) throw failure;
      if (failure instanceof Unreachable) retryLater(send);
      replies.set(key, { failure });
    }
    redrawSoon();
  }
  if (!replies.has(key)) {
    replies.set(key, {});
    send();
  }
  return replies.get(key);
}

export function library() {
  const path = "/v1/patterns";
  const { answer, failure } = once(path, () => callInEachLanguage({ path }));
  return { patterns: answer?.[language()].patterns, failure, translations: answer };
}

/** {tiles, melds, winning_tile}, once they have been read. */
export const tilesIn = (tiles) =>
  once(tiles, () => call({ path: "/v1/tiles", body: { tiles } })).answer;

// 胡, 和 and 糊 are one word, as are 幺 and 么.
const folded = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[和糊]/g, "胡")
    .replaceAll("么", "幺")
    .replace(/[\s_'-]/g, "");

/**
 * Those that the words name, and then those whose definition has them. Failing both, those whose
 * names share most Chinese characters with them, which also serves traditional ones.
 */
export function search(words) {
  const { patterns, translations } = library();
  const wanted = folded(words);
  if (!wanted) return { found: patterns };
  const namesOf = (one) => [...one.names, one.name_en, one.id, one.fan_id].map(folded);
  const ranked = (rank) =>
    patterns
      .map((pattern, index) => ({ pattern, rank: rank(pattern, index) }))
      .filter(({ rank: its }) => its > 0)
      .sort((one, other) => other.rank - one.rank)
      .map(({ pattern }) => pattern);
  const found = ranked((pattern, index) => {
    const names = namesOf(pattern);
    if (names.includes(wanted)) return 3;
    if (names.some((name) => name.includes(wanted))) return 2;
    const definitions = LANGUAGES.map((code) => translations[code].patterns[index].description);
    return Number(definitions.some((text) => folded(text).includes(wanted)));
  });
  if (found.length) return { found };
  const characters = wanted.match(/\p{Script=Han}/gu) ?? [];
  const shared = (name) => characters.filter((each) => name.includes(each)).length;
  return { found: ranked((pattern) => Math.max(...namesOf(pattern).map(shared))), loosely: true };
}

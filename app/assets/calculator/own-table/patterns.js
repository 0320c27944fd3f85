// The library of patterns, from the service: its entries, their example hands, and searching them.

/** @import { Named, ReadHand, Setting, Values } from "../types.js" */

import { call, callInEachLanguage } from "../api.js";
import { language, LANGUAGES } from "../i18n.js";
import { folded } from "../model/finding.js";
import { replyTo } from "../replies.js";

/**
 * @typedef {Named & {id: string, name_en: string, names: string[], fan_id: string,
 *   description: string, parameters: Setting[], example: Values, example_parameters?: Values}} Pattern
 */

const LASTING = { lasting: true };

export function library() {
  const path = "/v1/patterns";
  const reply = replyTo(path, () => callInEachLanguage({ path }), LASTING);
  /** @type {Record<string, {patterns: Pattern[]}> | undefined} */
  const translations = reply?.answer;
  return { patterns: translations?.[language()].patterns, failure: reply?.failure, translations };
}

/**
 * Written tiles, once they have been read.
 * @type {(tiles: string) => ReadHand | undefined}
 */
export const tilesIn = (tiles) =>
  replyTo(["tiles", tiles], () => call({ path: "/v1/tiles", body: { tiles } }), LASTING)?.answer;

/**
 * Those that the words name, and then those whose definition has them. Failing both, those whose
 * names share most Chinese characters with them, which also serves traditional ones.
 * @type {(words: string) => {found: Pattern[], loosely?: boolean}}
 */
export function search(words) {
  const { patterns = [], translations = {} } = library();
  const wanted = folded(words);
  if (!wanted) return { found: patterns };
  /** @param {Pattern} one */
  const namesOf = (one) => [...one.names, one.name_en, one.id, one.fan_id].map(folded);
  /** @param {(pattern: Pattern, index: number) => number} rank */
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
  /** @param {string} name */
  const shared = (name) => characters.filter((each) => name.includes(each)).length;
  return { found: ranked((pattern) => Math.max(...namesOf(pattern).map(shared))), loosely: true };
}

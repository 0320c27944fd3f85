// A sheet is the body of a /v1/scoresheet request: {region, base, rules, people, deals}. Each of its
// `deals` is an entry: a deal that was played, with a name wherever a seat was, or a fine.

import { isGang, isRecord, same, SEATS, WIN_TYPES } from "../../model/deal.js";
import { STREAK } from "../../model/next-deal.js";

export const PATH = "/v1/scoresheet";
export const MOST_ENTRIES = 200;
export const LONGEST_NAME = 40;
export const ROUND = "round_wind";
export const TURN_FIELDS = [ROUND, STREAK];

/** A name as the service reads it, and so as it comes back. */
export const tidyName = (name) => name.normalize("NFC").trim().replace(/\s+/g, " ");

export function isPlayed({ players = {}, wins = [], wall_exhausted, adjustments = [] }) {
  const played = Object.keys(players).length > 0 || wins.length > 0 || wall_exhausted;
  return Boolean(played) || !adjustments.length;
}

/** The number of the deal at this index. Fines take none. */
export const dealNumber = (sheet, index) => sheet.deals.slice(0, index).filter(isPlayed).length + 1;

/** Whether a deal was told without a hand, a flower or a meld's tiles. */
export function isCounted({ players = {}, wins = [] }) {
  const isBareGang = (meld) => isRecord(meld) && isGang(meld) && !meld.tiles;
  const isBare = ({ hand, flowers, melds = [] }) => !hand && !flowers && melds.every(isBareGang);
  const isPlain = ({ win_type, birds = [] }) =>
    WIN_TYPES.includes(win_type) && Array.isArray(birds);
  return Object.values(players).every(isBare) && wins.every(isPlain);
}

/** Who sits where when this person deals. */
export function seatsFrom(people, dealer) {
  const first = people.indexOf(dealer);
  return Object.fromEntries(
    people.map((_, at) => [SEATS[at], people[(first + at) % people.length]]),
  );
}

/** The same entry or deal with `rename` applied to every person or seat in it. */
export function renamed(entry, region, rename) {
  const fields = Object.values(region.fields).flat();
  const seated = fields.filter(({ id, type }) => type.startsWith("seat") && id !== ROUND);
  const keys = ["winners", "discarder", "dealer", "payer", "payee", ...seated.map(({ id }) => id)];
  function walk(value, key) {
    if (Array.isArray(value)) return value.map((item) => walk(item, key));
    if (!isRecord(value))
      return keys.includes(key) && typeof value === "string" ? rename(value) : value;
    const pair = ([inner, item]) =>
      key === "players" ? [rename(inner), walk(item)] : [inner, walk(item, inner)];
    return Object.fromEntries(Object.entries(value).map(pair));
  }
  return walk(entry);
}

/**
 * A change puts `entry` at `index` in place of `was`. With no `was` it adds one, and with no `entry`
 * it removes one. `people` and `was` say what it was meant for, which another tab may have changed.
 */
export function changeAt(sheet, index) {
  return { people: sheet.people, index, was: sheet.deals[index] };
}

export function stillFits(sheet, { people, index, was }) {
  if (!sheet || !same(sheet.people, people)) return false;
  return was ? same(sheet.deals[index], was) : index === sheet.deals.length;
}

export function changed(sheet, { index, entry }) {
  const deals = [...sheet.deals];
  deals.splice(index, 1, ...(entry ? [entry] : []));
  return { ...sheet, deals };
}

/** An entry that names its own dealer, round and streak, whatever came before it. */
export function pinned(entry, { dealer, round_wind, dealer_streak }) {
  const context = entry.context && without(entry.context, TURN_FIELDS);
  return { ...entry, context, dealer, round_wind, dealer_streak };
}

export function without(record, keys) {
  return Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));
}

const isText = (value) => typeof value === "string";
const listOf = (test) => (value) => Array.isArray(value) && value.every(test);
const optional = (test) => (value) => value === undefined || test(value);
const shaped = (tests) => (value) =>
  isRecord(value) && Object.entries(tests).every(([key, test]) => test(value[key]));
const isPlayer = shaped({ melds: optional(Array.isArray) });

/** Whether the page can draw it. The service judges everything else. */
export const isSheet = shaped({
  region: (region) => isText(region) || isRecord(region),
  rules: optional(isRecord),
  people: listOf(isText),
  deals: listOf(
    shaped({
      players: optional((players) => isRecord(players) && Object.values(players).every(isPlayer)),
      wins: optional(listOf(shaped({ winners: listOf(isText), discarder: optional(isText) }))),
      context: optional(isRecord),
      adjustments: optional(listOf(shaped({ payer: isText, payee: isText }))),
    }),
  ),
});

// A sheet is the body of a /v1/scoresheet request. Each of its `deals` is an entry: a deal that was
// played, with a name wherever a seat was, a fine, or a change of seats.

import { isRecord, SEATS, WIN_TYPES } from "../../model/deal.js";

/**
 * @typedef {Record<string, any>} Fields Values under the ids that a region's catalogue gives.
 * @typedef {Fields & {melds?: Fields[]}} Player
 * @typedef {Fields & {winners: string[], win_type?: string, discarder?: string}} Win
 * @typedef {{payer: string, payee: string, amount: number | string, note?: string}} Debt
 *
 * @typedef {object} Entry
 * @property {Record<string, Player>} [players]
 * @property {Win[]} [wins]
 * @property {boolean} [wall_exhausted]
 * @property {Fields} [context]
 * @property {Debt[]} [adjustments]
 * @property {number | string} [base] For this deal alone.
 * @property {string} [dealer]
 * @property {string} [round_wind]
 * @property {number} [dealer_streak]
 * @property {string[]} [people] Those at the table from this entry on, from the first chair.
 * @property {Fields} [rules] The house rules that change from this entry on.
 *
 * @typedef {object} Sheet
 * @property {string | Fields} region An id, or a whole document.
 * @property {number | string} [base]
 * @property {Fields} [rules]
 * @property {string[]} people Everyone. The first ones sit down first.
 * @property {Entry[]} deals
 *
 * @typedef {{dealer: string, round_wind: string, dealer_streak: number}} Turn
 * @typedef {Turn & {seats: Record<string, string>}} Seating
 */

export const PATH = "/v1/scoresheet";
export const MOST_ENTRIES = 200;
export const MOST_PEOPLE = 100;
export const LONGEST_NAME = 40;
export const TURN_FIELDS = /** @type {const} */ (["round_wind", "dealer_streak"]);

/** The keys under which an entry holds people. A test holds this list to the catalogues. */
export const NAMING_KEYS = [
  ...["people", "dealer", "winners", "discarder", "payer", "payee"],
  ...["liable", "piao", "bao_setter", "bound_to"],
];

/**
 * A name as the service reads it, and so as it comes back.
 * @param {string} name
 */
export const tidyName = (name) => name.normalize("NFC").trim().replace(/\s+/g, " ");

/**
 * Whether an entry is a deal, and not only something that happened between two.
 * @param {Entry} entry
 */
export function isPlayed({ players = {}, wins = [], wall_exhausted, ...rest }) {
  const played = Object.keys(players).length > 0 || wins.length > 0 || wall_exhausted;
  const between = rest.adjustments?.length || rest.people || unlessEmpty(rest.rules ?? {});
  return Boolean(played) || !between;
}

/**
 * The number of the deal at this index. Other entries take none.
 * @param {Sheet} sheet
 * @param {number} index
 */
export const dealNumber = (sheet, index) => sheet.deals.slice(0, index).filter(isPlayed).length + 1;

/**
 * Whether the table counted this deal for itself, so that the form can show all of it.
 * @param {Entry} entry
 */
export function isCounted({ players = {}, wins = [] }) {
  return (
    Object.values(players).every(
      ({ hand, flowers, melds = [] }) => !hand && !flowers && melds.every(isRecord),
    ) && wins.every(({ win_type = "" }) => WIN_TYPES.includes(win_type))
  );
}

/**
 * Those at the table once the first `count` entries are made, from the first chair.
 * @param {Sheet} sheet
 * @param {number} count
 */
export function seatedAfter({ people, rules, deals }, count) {
  const first = people.slice(0, rules?.player_count ?? SEATS.length);
  return deals.slice(0, count).reduce((seated, entry) => entry.people ?? seated, first);
}

/**
 * All that a sheet's first deal is played under. Someone who is only listed changes none of it.
 * @param {Sheet} sheet
 */
export function outsetOf(sheet) {
  const { region, base, rules = {} } = sheet;
  return [region, base, without(rules, ["player_count"]), seatedAfter(sheet, 0)];
}

/**
 * The house rules in force once the first `count` entries are made.
 * @param {Sheet} sheet
 * @param {number} count
 * @returns {Fields}
 */
export function rulesAfter({ rules, deals }, count) {
  return deals.slice(0, count).reduce((all, entry) => overlaid(all, entry.rules), rules ?? {});
}

/**
 * House rules with changes laid over them. Changing one amount of a rule keeps its others.
 * @param {Fields} [rules]
 * @param {Fields} [changes]
 * @returns {Fields}
 */
export function overlaid(rules = {}, changes = {}) {
  const laid = Object.entries(changes).map(([id, value]) => [
    id,
    isRecord(value) ? { ...rules[id], ...value } : value,
  ]);
  return { ...rules, ...Object.fromEntries(laid) };
}

/**
 * Who has which wind when this person deals.
 * @param {string[]} seated
 * @param {string} dealer
 */
export function seatsFrom(seated, dealer) {
  const first = seated.indexOf(dealer);
  return Object.fromEntries(
    seated.map((_, at) => [SEATS[at], seated[(first + at) % seated.length]]),
  );
}

/**
 * The same entry or deal, with `rename` applied to every person or seat in it.
 * @template {object} T
 * @param {T} entry
 * @param {(name: string) => string} rename
 * @returns {T}
 */
export function renamed(entry, rename) {
  /** @type {(value: unknown, key: string) => any} */
  function walk(value, key) {
    if (typeof value === "string") return NAMING_KEYS.includes(key) ? rename(value) : value;
    if (Array.isArray(value)) return value.map((item) => walk(item, key));
    if (!isRecord(value) || key === "rules" || key === "region") return value;
    const pairs = Object.entries(value).map(([inner, item]) =>
      key === "players" ? [rename(inner), walk(item, "")] : [inner, walk(item, inner)],
    );
    return Object.fromEntries(pairs);
  }
  return walk(entry, "");
}

/**
 * Everyone whom an entry names.
 * @param {object} entry
 */
export function namesIn(entry) {
  /** @type {Set<string>} */
  const names = new Set();
  renamed(entry, (name) => {
    names.add(name);
    return name;
  });
  return [...names];
}

/**
 * The same entry, with its turn left to the rules but for what `turn` says. A streak is one
 * dealer's, so it never outlasts a change of dealer.
 * @param {Entry} entry
 * @param {Partial<Turn>} turn
 * @returns {Entry}
 */
export function withTurn(entry, { dealer, round_wind, dealer_streak }) {
  const context = unlessEmpty(without(entry.context ?? {}, TURN_FIELDS));
  return plainData({ ...entry, context, dealer, round_wind, dealer_streak });
}

/**
 * @template {object} T
 * @param {T} record
 * @param {readonly string[]} keys
 */
export function without(record, keys) {
  const rest = Object.entries(record).filter(([key]) => !keys.includes(key));
  return /** @type {T} */ (Object.fromEntries(rest));
}

/**
 * @template {object} T
 * @param {T} value
 */
export const unlessEmpty = (value) => (Object.keys(value).length ? value : undefined);

/**
 * A copy as it would come back from storage: what is undefined is left out.
 * @template T
 * @param {T} value
 * @returns {T}
 */
export const plainData = (value) => JSON.parse(JSON.stringify(value));

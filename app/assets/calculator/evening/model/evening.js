// One evening, and the changes that can be made to it. Each gives a new evening.

import {
  isPlayed,
  MOST_ENTRIES,
  plainData,
  renamed,
  seatedAfter,
  unlessEmpty,
  without,
  withTurn,
} from "./sheet.js";

/** @import {Entry, Sheet, Turn} from "./sheet.js" */
/** @import {Score} from "./ranking.js" */

/**
 * @typedef {object} Evening
 * @property {string} id
 * @property {number} revision Rises with each change.
 * @property {Sheet} sheet
 * @property {number[]} ids Each entry's, which stays with it as others come and go.
 * @property {string} [dealer] Who deals next, where the table has named someone.
 * @property {string} [ended] When it was put away, in ISO 8601.
 * @property {Score[]} [result] Of an evening that was put away, once the service has counted it.
 *
 * Where an entry goes: at the end, as the next deal or as a fine, or by the entry with this `id`.
 * @typedef {{kind: "next" | "fine", id?: undefined}
 *   | {kind: "correct" | "before" | "after", id: number}} Place
 *
 * @typedef {object} Change
 * @property {Place} place
 * @property {Entry} [entry] Without one, a correction removes the entry.
 * @property {Turn} [pin] The turn that the following deal is to keep.
 */

/** @type {Place} */
export const NEXT = { kind: "next" };

/**
 * @param {string} id
 * @param {Sheet} sheet
 * @returns {Evening}
 */
export function newEvening(id, sheet) {
  const ids = sheet.deals.map((_, index) => index + 1);
  return plainData({ id, revision: ids.length, sheet, ids });
}

/**
 * The index that an entry has, or would have, in this place.
 * @param {Evening} evening
 * @param {Place} place
 */
export function indexOf({ ids }, { kind, id }) {
  if (id === undefined) return ids.length;
  const index = ids.indexOf(id);
  return kind === "after" ? index + 1 : index;
}

/**
 * How many entries have had their say on the seats and the rules of this place. A forgotten deal
 * is played as the one beside it was.
 * @param {Evening} evening
 * @param {Place} place
 */
export const reachOf = ({ ids }, { id }) => (id === undefined ? ids.length : ids.indexOf(id) + 1);

/**
 * Those at the table for the deal in this place, from the first chair.
 * @param {Evening} evening
 * @param {Place} place
 */
export const seatedAt = (evening, place) => seatedAfter(evening.sheet, reachOf(evening, place));

/**
 * The entry that a correction is of.
 * @param {Evening} evening
 * @param {Place} place
 */
export const entryAt = (evening, place) =>
  place.kind === "correct" ? evening.sheet.deals[indexOf(evening, place)] : undefined;

/** @param {Evening} evening */
export const isFull = ({ ids }) => ids.length >= MOST_ENTRIES;

/**
 * @param {Evening} evening
 * @param {Change} change
 * @returns {Evening}
 */
export function changed(evening, { place, entry, pin }) {
  const index = indexOf(evening, place);
  const [deals, ids] = [[...evening.sheet.deals], [...evening.ids]];

  if (place.kind !== "correct" && entry) {
    let added = entry;
    if (place.kind === "before") {
      added = { ...lasting(deals[index]), ...entry };
      deals[index] = without(deals[index], ["people", "rules"]);
    }
    deals.splice(index, 0, added);
    ids.splice(index, 0, evening.revision + 1);
  } else if (entry) {
    deals[index] = entry;
  } else if (isPlayed(deals[index]) && unlessEmpty(lasting(deals[index]))) {
    // Whoever sat down for a deal that is removed is still there for the following ones.
    deals[index] = lasting(deals[index]);
  } else {
    deals.splice(index, 1);
    ids.splice(index, 1);
  }

  const later = deals.findIndex((each, at) => at >= index + (entry ? 1 : 0) && isPlayed(each));
  if (pin && later >= 0) deals[later] = withTurn(deals[later], pin);
  const dealer = place.kind === "next" ? undefined : evening.dealer;
  return revised(evening, { sheet: { ...evening.sheet, deals }, ids, dealer });
}

/**
 * What an entry changes for those that follow it.
 * @param {Entry} entry
 * @returns {Entry}
 */
const lasting = ({ people, rules }) => plainData({ people, rules });

/**
 * @param {Evening} evening
 * @param {Partial<Evening>} parts
 * @returns {Evening}
 */
export function revised(evening, parts) {
  const { dealer, ...rest } = { ...evening, ...parts, revision: evening.revision + 1 };
  const sits = dealer !== undefined && seatedAt(rest, NEXT).includes(dealer);
  return plainData({ ...rest, dealer: sits ? dealer : undefined });
}

/**
 * The evening with these people at the table: from the next deal on, or from a recorded entry on.
 * A newcomer takes over what was recorded for the one who left, until the seats next change. Fines
 * stay with their people.
 * @param {Evening} evening
 * @param {Place} place
 * @param {string[]} seated
 */
export function reseated(evening, place, seated) {
  const { sheet } = evening;
  const successor = succession(seatedAt(evening, place), seated);
  const index = indexOf(evening, place);
  const nextChange = sheet.deals.findIndex((entry, at) => at > index && entry.people);
  const deals = sheet.deals.map((entry, at) => {
    if (at < index || (nextChange >= 0 && at >= nextChange)) return entry;
    return { ...renamed(entry, successor), adjustments: entry.adjustments };
  });
  const ids = index < deals.length ? evening.ids : [...evening.ids, evening.revision + 1];
  deals[index] = { ...deals[index], people: seated };
  const everyone = [...new Set([...sheet.people, ...seated])];
  return revised(evening, {
    sheet: withPeople({ ...sheet, deals }, everyone, seatedAfter(sheet, 0).length),
    ids,
    dealer: evening.dealer && nextChange < 0 ? successor(evening.dealer) : evening.dealer,
  });
}

/**
 * From each person who sat to whoever sits in their stead: themselves, unless they have left.
 * @param {string[]} sat
 * @param {string[]} sit
 * @returns {(name: string) => string}
 */
export function succession(sat, sit) {
  const leaving = sat.filter((name) => !sit.includes(name));
  const arriving = sit.filter((name) => !sat.includes(name));
  return (name) => arriving[leaving.indexOf(name)] ?? name;
}

/**
 * A sheet for these people, at a table with this many chairs.
 * @param {Sheet} sheet
 * @param {string[]} people
 * @param {number} chairs
 * @returns {Sheet}
 */
export function withPeople(sheet, people, chairs) {
  const player_count = people.length > chairs ? chairs : undefined;
  return plainData({ ...sheet, people, rules: { ...sheet.rules, player_count } });
}

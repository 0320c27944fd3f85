// Where a sheet stands, as the service has it. The page works out no money and moves no dealer.

import { same } from "../../model/deal.js";
import { changed, indexOf, seatedAt } from "./evening.js";
import { outsetOf, PATH, plainData, seatsFrom, withTurn } from "./sheet.js";

/** @import {Failure} from "../../i18n.js" */
/** @import {Ask, Fault, Reply} from "../../types.js" */
/** @import {Evening, Place} from "./evening.js" */
/** @import {Debt, Entry, Fields, Seating, Sheet, Turn} from "./sheet.js" */

/**
 * @typedef {object} Money
 * @property {Fields | null} settlement
 * @property {Debt[]} adjustments
 * @property {Record<string, number>} totals
 * @property {Record<string, number>} running
 * @property {Fault[]} [questions]
 * @typedef {Seating & Money} Row The service's account of one entry.
 *
 * @typedef {object} Standing
 * @property {Row[]} rows As far as they are known.
 * @property {Seating} [next] Who sits where after the last of `rows`.
 * @property {Debt[]} [transfers] Who pays whom, once every entry counts.
 * @property {{index: number, errors: Fault[]}} [broken] The first entry that the service refuses.
 *
 * @typedef {object} Preview What the service makes of an entry in its place: nothing, until it answers.
 * @property {Row} [row]
 * @property {Failure} [refusal]
 * @property {"outage" | "earlier"} [unchecked] It cannot be asked, or refuses an earlier entry.
 *
 * @typedef {{sheet: Sheet, standing: Standing}} Account An answer, with the sheet that it is for.
 */

/** @param {Sheet} sheet */
export const requestOf = (sheet) => ({ path: PATH, body: sheet });

/**
 * Where an entry is refused, the sheet stands as it did before that entry.
 * @param {Sheet} sheet
 * @param {Ask} ask
 * @returns {Reply<Standing>}
 */
export function standingOf(sheet, ask) {
  const reply = ask(requestOf(sheet));
  if (!reply) return null;
  if (!reply.failure) {
    const { deals: rows, next, transfers } = reply.answer;
    return { answer: { rows, next, transfers } };
  }
  const { errors = [] } = reply.failure;
  const index = faultyIndex(errors);
  if (index === null) return { failure: reply.failure };
  const before = standingOf({ ...sheet, deals: sheet.deals.slice(0, index) }, ask);
  if (!before?.answer) return before;
  const { rows, next, broken = { index, errors } } = before.answer;
  return { answer: { rows, next, broken } };
}

/**
 * @param {Evening} evening
 * @param {Place} place
 * @param {Entry} entry
 * @param {Ask} ask
 * @returns {Preview}
 */
export function previewOf(evening, place, entry, ask) {
  const index = indexOf(evening, place);
  const { sheet } = changed(evening, { place, entry });
  const reply = ask(requestOf({ ...sheet, deals: sheet.deals.slice(0, index + 1) }));
  if (!reply) return {};
  if (!reply.failure) return { row: reply.answer.deals[index] };
  const { errors } = reply.failure;
  if (!errors) return { unchecked: "outage" };
  return (faultyIndex(errors) ?? index) < index
    ? { unchecked: "earlier" }
    : { refusal: reply.failure };
}

/**
 * What an account says of a sheet. Of another sheet it says only what the two have in common, so
 * money is never shown for an entry that has changed, or that follows one.
 * @param {Account | null} account
 * @param {Sheet} sheet
 * @returns {Standing}
 */
export function standingIn(account, sheet) {
  if (!account || !same(outsetOf(account.sheet), outsetOf(sheet))) return { rows: [] };
  const { deals } = account.sheet;
  if (same(deals, sheet.deals)) return account.standing;
  const { rows } = account.standing;
  const differs = rows.findIndex((_, at) => !same(deals[at], sheet.deals[at]));
  return { rows: differs < 0 ? rows : rows.slice(0, differs) };
}

/**
 * The index of the first entry that errors point into, or null if one is about the whole sheet.
 * @param {{pointer: string}[]} errors
 */
export function faultyIndex(errors) {
  const found = errors.map(({ pointer }) => Number(/^\/deals\/(\d+)/.exec(pointer)?.[1]));
  return found.length && !found.includes(NaN) ? Math.min(...found) : null;
}

/**
 * Each person's total after the last of the rows.
 * @param {string[]} people
 * @param {Standing} standing
 */
export const totalsOf = (people, { rows }) =>
  people.map((name) => amountOf(rows.at(-1)?.running ?? {}, name));

/**
 * @param {Record<string, number>} amounts
 * @param {string} name
 */
export const amountOf = (amounts, name) => (Object.hasOwn(amounts, name) ? amounts[name] : 0);

/**
 * The sheet as far as a place, and then what its deal says of the seats and the turn. So its `next`
 * is that deal's seating, even if the deal itself cannot be counted.
 * @param {Evening} evening
 * @param {Place} place
 * @returns {Sheet}
 */
export function sheetBefore(evening, place) {
  const { sheet } = evening;
  const index = indexOf(evening, place);
  const deals = sheet.deals.slice(0, index);
  if (place.kind === "correct" || place.kind === "before") {
    const entry = sheet.deals[index];
    const told = { people: seatedAt(evening, place), rules: entry.rules };
    deals.push(withTurn(told, place.kind === "correct" ? { ...entry.context, ...entry } : {}));
  }
  return { ...sheet, deals };
}

/**
 * Who sits where for the deal in a place, or null while that is not known.
 * @param {Evening} evening
 * @param {Place} place
 * @param {Standing} before The standing of `sheetBefore` that place.
 * @returns {Seating | null}
 */
export function seatingAt(evening, place, { next, transfers }) {
  if (!next || !transfers) return null;
  const dealer = place.id === undefined ? evening.dealer : undefined;
  if (!dealer || dealer === next.dealer) return seatingIn(next);
  const seats = seatsFrom(seatedAt(evening, place), dealer);
  return { dealer, round_wind: next.round_wind, dealer_streak: 0, seats };
}

/**
 * What the next deal must say of itself if its dealer was named: that, and the round as it is shown.
 * @param {Evening} evening
 * @param {Seating | null} seating
 * @returns {Entry}
 */
export const namedTurn = ({ dealer }, seating) =>
  dealer ? plainData({ dealer, round_wind: seating?.round_wind }) : {};

/**
 * @param {Seating} row
 * @returns {Seating}
 */
export const seatingIn = (row) => ({ ...turnIn(row), seats: row.seats });

/**
 * @param {Turn} seating
 * @returns {Turn}
 */
export const turnIn = ({ dealer, round_wind, dealer_streak }) => ({
  dealer,
  round_wind,
  dealer_streak,
});

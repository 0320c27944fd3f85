// All of a player's evenings: the one being played, and those that were put away.

import { same } from "../../model/deal.js";
import { newEvening, revised } from "./evening.js";
import { isBook, isSheet } from "./shapes.js";
import { outsetOf, without } from "./sheet.js";

/** @import {Evening} from "./evening.js" */
/** @import {Sheet} from "./sheet.js" */

/**
 * @typedef {object} Book
 * @property {Evening | null} current
 * @property {Evening[]} earlier The latest first.
 * @property {unknown} [damaged] What was found in a book's place, and could not be read.
 */

/** @type {Book} */
export const EMPTY_BOOK = { current: null, earlier: [] };

/** How the browser and a backup keep a book. */
export const BOOK_FORMAT = { version: 2, empty: EMPTY_BOOK, upgrades: { 1: fromVersion1 } };

/**
 * Version 1 had no ids. They are made from the sheets, so that each tab makes the same ones.
 * @param {any} kept
 * @returns {Book}
 */
function fromVersion1(kept) {
  const { sheet, dealer, earlier, damaged } = kept;
  const isWhole =
    (sheet === null || isSheet(sheet)) &&
    Array.isArray(earlier) &&
    earlier.every((each) => isSheet(each?.sheet));
  if (!isWhole) return { ...EMPTY_BOOK, damaged: kept };
  return {
    current: sheet && { ...newEvening(digest(sheet), sheet), ...(dealer && { dealer }) },
    earlier: earlier.map((each) => ({
      ...newEvening(digest(each), each.sheet),
      ended: each.ended,
    })),
    ...(damaged !== undefined && { damaged }),
  };
}

/** @param {unknown} value */
function digest(value) {
  let hash = 0;
  for (const byte of new TextEncoder().encode(JSON.stringify(value))) {
    hash = (Math.imul(hash, 31) + byte) >>> 0;
  }
  return hash.toString(36);
}

/**
 * What cannot be drawn is set aside as `damaged`, and stays in the browser.
 * @param {any} kept
 * @returns {Book}
 */
export const soundBook = (kept) => (isBook(kept) ? kept : { ...EMPTY_BOOK, damaged: kept });

/**
 * @param {Book} book
 * @returns {Evening[]}
 */
export const eveningsIn = ({ current, earlier }) => (current ? [current, ...earlier] : earlier);

/**
 * Put the current evening away, unless it has no entry.
 * @param {Book} book
 * @param {string} now
 * @returns {Book}
 */
export function putAway(book, now) {
  const { current, earlier } = book;
  const ended = current?.ids.length ? [revised(current, { ended: now })] : [];
  return { ...book, current: null, earlier: [...ended, ...earlier] };
}

/**
 * Go on with an evening. It takes the place of an earlier state of itself, which would otherwise
 * count twice in the ranking.
 * @param {Book} book
 * @param {Evening} evening
 * @param {string} now
 * @returns {Book}
 */
export function carriedOn(book, evening, now) {
  const { earlier, ...rest } = putAway(book, now);
  return {
    ...rest,
    current: revised(without(evening, ["ended", "result"]), {}),
    earlier: earlier.filter(({ id, sheet }) => id !== evening.id && !leadsTo(sheet, evening.sheet)),
  };
}

/**
 * Whether `later` is the same sheet with nothing but more entries, if any.
 * @param {Sheet} sheet
 * @param {Sheet} later
 */
function leadsTo(sheet, later) {
  /** @param {Sheet} each */
  const start = (each) => [outsetOf(each), each.deals.slice(0, sheet.deals.length)];
  return same(start(sheet), start(later));
}

/**
 * The book with a backup's evenings in it. Of one that both have, the one changed more often stays.
 * @param {Book} book
 * @param {Book} backup
 * @param {string} saved When the backup was made.
 * @returns {Book}
 */
export function merged(book, backup, saved) {
  const taken = newsIn(backup, book);
  /** @param {Evening} evening */
  const stays = ({ id }) => !taken.some((each) => each.id === id);
  const own = book.current && stays(book.current) ? book.current : null;
  const offered = taken.find((each) => each === backup.current);
  // An evening that is being played here is not interrupted.
  const current = own?.ids.length ? own : (offered ?? own);
  const added = taken
    .filter((each) => each !== current && each.ids.length > 0)
    .map((each) => ({ ...each, ended: each.ended ?? saved }));
  const earlier = [...book.earlier.filter(stays), ...added];
  earlier.sort((one, other) => String(other.ended).localeCompare(String(one.ended)));
  return { ...book, current, earlier };
}

/**
 * A backup's evenings that the book lacks, or has in an older state.
 * @param {Book} backup
 * @param {Book} book
 */
export function newsIn(backup, book) {
  return eveningsIn(backup).filter(
    ({ id, revision }) =>
      !eveningsIn(book).some((own) => own.id === id && own.revision >= revision),
  );
}

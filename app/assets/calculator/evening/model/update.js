// Everything that can happen to the book. An action that was meant for another state of it, as one
// prepared before another tab wrote, changes nothing.

import { same } from "../../model/deal.js";
import { carriedOn, merged, putAway } from "./book.js";
import { changed, isFull, reseated, revised } from "./evening.js";
import { plainData } from "./sheet.js";

/** @import {Book} from "./book.js" */
/** @import {Change, Evening, Place} from "./evening.js" */
/** @import {Score} from "./ranking.js" */
/** @import {Sheet} from "./sheet.js" */

/**
 * @typedef {{type: "change", change: Change}
 *   | {type: "name_dealer", dealer: string | undefined}
 *   | {type: "seat", place: Place, seated: string[]}
 *   | {type: "revise", sheet: Sheet, dealer?: string}
 *   | {type: "undo", to: Evening}
 *   | {type: "end", now: string}} Revision
 *
 * @typedef {(Revision & {of: Evening})
 *   | {type: "carry_on", evening: Evening, now: string}
 *   | {type: "discard", id: string}
 *   | {type: "counted", id: string, sheet: Sheet, result: Score[] | undefined}
 *   | {type: "restore", backup: Book, saved: string}} Action
 */

/**
 * @param {Book} book
 * @param {Action} action
 * @returns {Book}
 */
export function update(book, action) {
  const { current, earlier } = book;
  switch (action.type) {
    case "carry_on":
      return carriedOn(book, action.evening, action.now);
    case "discard":
      return { ...book, earlier: earlier.filter(({ id }) => id !== action.id) };
    case "counted": {
      const { id, sheet, result } = action;
      /** @param {Evening} each */
      const counted = (each) =>
        each.id === id && same(each.sheet, sheet) ? plainData({ ...each, result }) : each;
      return { ...book, earlier: earlier.map(counted) };
    }
    case "restore":
      return merged(book, action.backup, action.saved);
    default:
      if (!current || !same(current, action.of)) return book;
      if (action.type === "end") return putAway(book, action.now);
      return { ...book, current: revisedBy(current, action) };
  }
}

/**
 * @param {Evening} evening
 * @param {Exclude<Revision, {type: "end"}>} action
 */
function revisedBy(evening, action) {
  switch (action.type) {
    case "change":
      if (action.change.place.kind !== "correct" && isFull(evening)) return evening;
      return changed(evening, action.change);
    case "name_dealer":
      return revised(evening, { dealer: action.dealer });
    case "seat":
      if (action.place.id === undefined && isFull(evening)) return evening;
      return reseated(evening, action.place, action.seated);
    case "revise":
      return revised(evening, { sheet: action.sheet, dealer: action.dealer });
    case "undo":
      return revised(evening, { dealer: undefined, ...action.to });
  }
}

// The evening's state, and where each piece is kept. A change is kept before the service is asked
// about it, so that an outage loses nothing.

import { same } from "../model/deal.js";
import { keptSlice } from "../storage.js";
import { BOOK_FORMAT, soundBook } from "./model/book.js";
import { draftIn, update as updateDrafts } from "./model/drafts.js";
import { update } from "./model/update.js";

/** @import {Slot} from "./model/drafts.js" */
/** @import {Action} from "./model/update.js" */

const keptBook = keptSlice("evening", BOOK_FORMAT, (kept, /** @type {Action} */ action) =>
  update(soundBook(kept), action),
);

const drafts = keptSlice("evening_drafts", { version: 1, empty: {}, perTab: true }, updateDrafts);

// Checking a season of evenings takes too long to do for each view that looks at them.
let checked = { kept: keptBook.state, book: soundBook(keptBook.state) };

export function book() {
  if (checked.kept !== keptBook.state)
    checked = { kept: keptBook.state, book: soundBook(keptBook.state) };
  return checked.book;
}

/** "blocked" or "unreadable" where nothing outlasts this tab. */
export const trouble = () => keptBook.trouble();

/**
 * Says whether the action changed anything.
 * @param {Action} action
 */
export function act(action) {
  const before = book();
  const expected = update(before, action);
  keptBook.dispatch(action);
  return !same(expected, before) && same(book().current, expected.current);
}

/** @param {Slot} slot */
export const draftAt = (slot) => draftIn(drafts.state, slot);

/**
 * @param {Slot} slot
 * @param {unknown} value
 */
export const writeDraft = (slot, value) => drafts.dispatch({ type: "write", slot, value });

/** @param {Slot} slot */
export const dropDraft = (slot) => drafts.dispatch({ type: "drop", slot });

export const now = () => new Date().toISOString();

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

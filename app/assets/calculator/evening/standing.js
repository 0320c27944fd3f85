// Where a sheet stands, as the service has it:
//
//   rows        the service's account of each entry, as far as it is known
//   broken      {index, failure} of the first entry that it refuses. `rows` stop there
//   next        who sits where after the last of `rows`, once the service has answered
//   transfers   who pays whom, once every entry counts
//   failure     why there is no answer at all

import { call, callInEachLanguage, Refusal } from "../api.js";
import { same } from "../model/deal.js";
import { PATH } from "./model/sheet.js";

export const requestOf = (sheet) => ({ path: PATH, body: sheet });

/** The index of the first entry that a failure points into, or null. */
export function faultyIndex({ errors = [] }) {
  const found = errors.map(({ pointer }) => /^\/deals\/(\d+)/.exec(pointer)?.[1]);
  return found.length && found.every(Boolean) ? Math.min(...found) : null;
}

/** Throws a failure that is no one entry's. */
export async function standingOf(sheet) {
  const request = requestOf(sheet);
  try {
    const { deals, next, transfers } = await call(request);
    return { rows: deals, next, transfers };
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    // It stays on the screen, so it must follow a switch of language.
    const failure = await callInEachLanguage(request).then(
      () => refusal,
      (each) => each,
    );
    const index = faultyIndex(failure);
    if (index === null) throw failure;
    const { rows, next, broken } = await standingOf({
      ...sheet,
      deals: sheet.deals.slice(0, index),
    });
    return { rows, next, broken: broken ?? { index, failure } };
  }
}

/** What still holds of `rows`, which were of the sheet `before`, until the service answers. */
export function rowsStillTrue(rows, before, sheet) {
  if (!before || !same({ ...before, deals: [] }, { ...sheet, deals: [] })) return [];
  const differs = rows.findIndex((_, at) => !same(before.deals[at], sheet.deals[at]));
  return differs < 0 ? rows : rows.slice(0, differs);
}

/** Each person's total after the last of `rows`. */
export const totalsOf = ({ people }, { rows }) =>
  people.map((name) => rows.at(-1)?.running[name] ?? 0);

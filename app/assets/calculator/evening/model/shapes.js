// Whether what a link, a file or the browser's storage holds can be drawn. The service judges the rest.

import { isRecord } from "../../model/deal.js";

/** @typedef {(value: any) => boolean} Test */

/** @type {Test} */
const isText = (value) => typeof value === "string";
/** @type {(test: Test) => Test} */
const listOf = (test) => (value) => Array.isArray(value) && value.every(test);
/** @type {(test: Test) => Test} */
const recordOf = (test) => (value) => isRecord(value) && Object.values(value).every(test);
/** @type {(test: Test) => Test} */
const optional = (test) => (value) => value === undefined || test(value);
/** @type {(tests: Record<string, Test>) => Test} */
const shaped = (tests) => (value) =>
  isRecord(value) && Object.entries(tests).every(([key, test]) => test(value[key]));

const isEntry = shaped({
  players: optional(recordOf(shaped({ melds: optional(Array.isArray) }))),
  wins: optional(listOf(shaped({ winners: listOf(isText), discarder: optional(isText) }))),
  context: optional(isRecord),
  adjustments: optional(listOf(shaped({ payer: isText, payee: isText }))),
  people: optional(listOf(isText)),
  rules: optional(isRecord),
});

export const isSheet = shaped({
  region: (region) => isText(region) || isRecord(region),
  rules: optional(isRecord),
  people: listOf(isText),
  deals: listOf(isEntry),
});

const hasEveningsKeys = shaped({
  id: isText,
  revision: Number.isInteger,
  sheet: isSheet,
  ids: listOf(Number.isInteger),
  dealer: optional(isText),
  ended: optional(isText),
  result: optional(listOf(shaped({ name: isText, total: Number.isFinite }))),
});

/** @type {Test} */
const isEvening = (value) =>
  hasEveningsKeys(value) && value.ids.length === value.sheet.deals.length;

export const isBook = shaped({
  current: (current) => current === null || isEvening(current),
  earlier: listOf(isEvening),
});

// A sheet with what the service says of it. The last answers about the current evening are kept, and
// stand in for new ones as far as they still hold. So it can be read, and added to, with no service.

import { Unreachable } from "../api.js";
import { catalogueOf, keyOf } from "../catalogue.js";
import { language } from "../i18n.js";
import { changedRules } from "../model/deal.js";
import { ask } from "../replies.js";
import { keptSlice } from "../storage.js";
import { act, book } from "./kept.js";
import { resultOf } from "./model/ranking.js";
import { overlaid, rulesAfter } from "./model/sheet.js";
import { requestOf, seatingAt, sheetBefore, standingIn, standingOf } from "./model/standing.js";

/** @import {Failure} from "../i18n.js" */
/** @import {Catalogue} from "../types.js" */
/** @import {Evening, Place} from "./model/evening.js" */
/** @import {Fields, Sheet} from "./model/sheet.js" */
/** @import {Account, Standing} from "./model/standing.js" */

/**
 * @typedef {object} Reading
 * @property {Sheet} sheet
 * @property {Catalogue | null} region
 * @property {Standing} standing
 * @property {Failure} [failure] Why the service has given no answer.
 *
 * @typedef {{account: Account | null, regions: Catalogue["translations"][]}} LastAnswers
 */

/** @type {LastAnswers} */
const NONE = { account: null, regions: [] };

const last = keptSlice(
  "evening_answers",
  { version: 1, empty: NONE },
  (_, /** @type {LastAnswers} */ answers) => answers,
);

/**
 * @param {Sheet["region"]} sent
 * @returns {Catalogue | null}
 */
export function regionOf(sent) {
  const kept = last.state.regions.map((each) => each[language()]);
  return catalogueOf(sent)?.answer ?? kept.find(({ key }) => key === keyOf(sent)) ?? null;
}

/**
 * The catalogue under a table's house rules, which may change what a counted deal has to state.
 * @param {Sheet["region"]} sent
 * @param {Fields} rules
 */
export function regionAsPlayed(sent, rules) {
  const region = regionOf(sent);
  if (!region || !changedRules({ rules }, region).length) return region;
  const document = typeof sent === "string" ? { format: 1, extends: sent } : sent;
  const played = { ...document, rules: overlaid(document.rules, rules) };
  return regionOf(played) ?? (catalogueOf(played)?.failure ? region : null);
}

/**
 * @param {Sheet} sheet
 * @returns {Reading}
 */
export function read(sheet) {
  const reply = standingOf(sheet, ask);
  const standing = reply?.answer ?? standingIn(last.state.account, sheet);
  return { sheet, region: regionOf(sheet.region), standing, failure: reply?.failure };
}

/**
 * @param {Evening} evening
 * @param {Place} place
 */
export const seatingOf = (evening, place) =>
  seatingAt(evening, place, read(sheetBefore(evening, place)).standing);

// Each reply is kept once, or two tabs in different languages would overwrite each other for ever.
const alreadyKept = new WeakSet();

export function keepAnswers() {
  const sheet = book().current?.sheet;
  if (!sheet) return;
  const reply = ask(requestOf(sheet));
  const standing = standingOf(sheet, ask)?.answer;
  const played = regionAsPlayed(sheet.region, rulesAfter(sheet, sheet.deals.length));
  const [usual, own] = [regionOf(sheet.region)?.translations, played?.translations];
  if (!reply || !standing || !usual || !own || alreadyKept.has(reply)) return;
  alreadyKept.add(reply);
  last.dispatch({ account: { sheet, standing }, regions: [...new Set([usual, own])] });
}

/** @type {Set<string>} */
const recounted = new Set();

/**
 * Have the service count these earlier evenings, one at a time, and keep their results for the ranking.
 * @param {Evening[]} evenings
 */
export function keepResults(evenings) {
  /** @param {Evening} each */
  const keyFor = ({ id, revision }) => `${id} ${revision}`;
  const evening = evenings.find((each) => !recounted.has(keyFor(each)));
  const reply = evening && standingOf(evening.sheet, ask);
  if (!reply || reply.failure instanceof Unreachable) return;
  recounted.add(keyFor(evening));
  const { id, sheet } = evening;
  // An evening whose region is no longer served keeps the result that it had.
  const result = reply.answer ? resultOf(sheet, reply.answer) : evening.result;
  act({ type: "counted", id, sheet, result });
}

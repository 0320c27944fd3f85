// An evening's names and stakes, as they are being typed.

import { SEATS } from "../../model/deal.js";
import { withPeople } from "./evening.js";
import { namesIn, plainData, renamed, seatedAfter, tidyName, without } from "./sheet.js";

/** @import {Catalogue} from "../../types.js" */
/** @import {Evening} from "./evening.js" */
/** @import {Fields, Sheet} from "./sheet.js" */

/**
 * @typedef {object} Setup
 * @property {string[]} names As typed. Each stands where the name that it replaces did.
 * @property {Sheet["region"]} region
 * @property {Sheet["base"]} [base]
 * @property {Fields} rules
 */

/**
 * How many the region seats.
 * @param {Catalogue | null} region
 * @returns {number}
 */
export const usualChairs = (region) =>
  region?.rules.find(({ id }) => id === "player_count")?.default ?? SEATS.length;

/**
 * @param {Sheet} sheet
 * @returns {Setup}
 */
export function setupOf({ people, region, base, rules = {} }) {
  return { names: people, region, base, rules: without(rules, ["player_count"]) };
}

/**
 * A new evening is offered the last one's stakes, and those who sat at its end.
 * @param {Evening} last
 * @returns {Setup}
 */
export const setupAfter = ({ sheet }) => ({
  ...setupOf(sheet),
  names: seatedAfter(sheet, sheet.deals.length),
});

/**
 * Everyone who is known from these evenings, the latest first.
 * @param {Evening[]} evenings
 */
export const knownNames = (evenings) => [...new Set(evenings.flatMap(({ sheet }) => sheet.people))];

/**
 * What is wrong with the names, or null.
 * @param {Setup} setup
 * @param {Evening | null} evening The one that they are for, if it has begun.
 * @returns {{about: "twice" | "needed" | "few", name?: string} | null}
 */
export function namesProblem(setup, evening) {
  const names = setup.names.map(tidyName);
  const twice = names.find((name, at) => name && names.indexOf(name) !== at);
  if (twice) return { about: "twice", name: twice };
  if (evening?.ids.length) {
    const { sheet } = evening;
    const needed = [...seatedAfter(sheet, 0), ...namesIn(sheet.deals)];
    const name = sheet.people.find((each, at) => !names[at] && needed.includes(each));
    if (name) return { about: "needed", name };
  }
  return names.filter(Boolean).length < 2 ? { about: "few" } : null;
}

/**
 * The sheet that a setup gives, and the new name of a dealer who was named.
 * @param {Setup} setup
 * @param {Evening | null} evening
 * @param {Catalogue | null} catalogue
 * @returns {Pick<Evening, "sheet" | "dealer">}
 */
export function settled({ names, region, base, rules }, evening, catalogue) {
  const people = names.map(tidyName).filter(Boolean);
  /** @param {string} name */
  const rename = (name) => tidyName(names[evening?.sheet.people.indexOf(name) ?? -1] ?? "");
  const deals = evening?.sheet.deals.map((entry) => renamed(entry, rename)) ?? [];
  const chairs =
    evening && deals.length
      ? seatedAfter(evening.sheet, 0).length
      : Math.min(people.length, usualChairs(catalogue));
  return plainData({
    sheet: withPeople({ region, base, rules, people, deals }, people, chairs),
    dealer: evening?.dealer && rename(evening.dealer),
  });
}

/**
 * The chairs once someone has taken one. If they sat already, the two change places.
 * @param {string[]} seated
 * @param {number} chair
 * @param {string} name
 */
export function seatedIn(seated, chair, name) {
  const chairs = seated.map((each) => (each === name ? seated[chair] : each));
  chairs[chair] = name;
  return chairs.filter(Boolean);
}

// A region as a table plays it.

/** @import { Catalogue, Sent, Values } from "../types.js" */

import { language } from "../i18n.js";
import { changedRules } from "./deal.js";

/** @param {Sent} sent */
export const keyOf = (sent) => (typeof sent === "string" ? sent : JSON.stringify(sent));

/**
 * The same catalogue in the language of the moment.
 * @param {Catalogue} region
 */
export const inLanguage = (region) => region.translations[language()];

/**
 * They lead back to the catalogue itself, so they are hidden from JSON and from copies.
 * @type {(region: Catalogue, translations: Catalogue["translations"]) => Catalogue}
 */
export const translated = (region, translations) =>
  Object.defineProperty(region, "translations", { value: translations });

/**
 * The region with those of a table's house rules that could change its tiles, melds or statements.
 * @type {(rules: Values, region: Catalogue) => Sent}
 */
export function withHouseRules(rules, region) {
  const changed = changedRules({ rules }, region).filter(({ rule }) => !("maximum" in rule));
  if (!changed.length) return region.sent;
  const document =
    typeof region.sent === "string" ? { format: 1, extends: region.id } : region.sent;
  const set = Object.fromEntries(changed.map(({ rule, value }) => [rule.id, value]));
  return { ...document, rules: { ...document.rules, ...set } };
}

/**
 * A catalogue with the tiles, melds and statements of `played`, the catalogue of that. Its defaults stay.
 * @type {(region: Catalogue, played: Catalogue) => Catalogue}
 */
export function asPlayed(region, { tiles, meld_types, wild_tiles, stated }) {
  const keypad = [...new Set([...region.tiles, ...tiles])];
  return translated(
    { ...region, tiles, meld_types, wild_tiles, stated, keypad },
    region.translations,
  );
}

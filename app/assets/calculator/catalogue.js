// Regions' catalogues. A region is sent as its id or as a whole document, and the page treats the
// two alike: a catalogue's `sent` is what goes into a request, and its `key` tells it from others.

import { callInEachLanguage, readHand } from "./api.js";
import { language } from "./i18n.js";
import { changedRules } from "./model/deal.js";

const REMEMBERED = 24;

const catalogues = new Map();

export const keyOf = (sent) => (typeof sent === "string" ? sent : JSON.stringify(sent));

/** The same catalogue, or list of regions, in the language of the moment. */
export const inLanguage = (described) => described.translations[language()];

function linked(translations) {
  for (const each of Object.values(translations)) {
    Object.defineProperty(each, "translations", { value: translations });
  }
  return translations[language()];
}

export async function fetchRegions() {
  const answers = Object.entries(await callInEachLanguage({ path: "/v1/regions" }));
  return linked(Object.fromEntries(answers.map(([code, { regions }]) => [code, regions])));
}

export async function fetchRegion(sent) {
  const key = keyOf(sent);
  if (!catalogues.has(key)) {
    catalogues.set(key, await describe(sent));
    if (catalogues.size > REMEMBERED) catalogues.delete(catalogues.keys().next().value);
  }
  return inLanguage(catalogues.get(key));
}

/** The request for the catalogue under a deal's house rules, or null if none could change its set. */
export function houseRulesRequest(deal, region) {
  const changed = changedRules(deal, region).filter(({ rule }) => !("maximum" in rule));
  if (!changed.length) return null;
  const document =
    typeof region.sent === "string" ? { format: 1, extends: region.id } : region.sent;
  const rules = { ...document.rules };
  for (const { rule, value } of changed) rules[rule.id] = value;
  return { path: "/v1/regions/check", body: { ...document, rules } };
}

/** A catalogue with the tiles and melds of `played`, the answer to that. Its defaults stay. */
export function underHouseRules(region, played) {
  const usual = inLanguage(region);
  const { tiles, meld_types, wild_tiles } = played ?? usual;
  // The keypad keeps the place of a tile that is taken out.
  const keypad = [...new Set([...usual.tiles, ...tiles])];
  const table = { ...usual, tiles, meld_types, wild_tiles, keypad };
  return Object.defineProperty(table, "translations", { value: usual.translations });
}

async function describe(sent) {
  const named = typeof sent === "string";
  const translations = await callInEachLanguage(
    named
      ? { path: `/v1/regions/${encodeURIComponent(sent)}` }
      : { path: "/v1/regions/check", body: sent },
  );
  for (const region of Object.values(translations)) {
    region.sent = named ? region.id : sent;
    region.key = keyOf(region.sent);
    const settings = [region.rules, ...Object.values(region.fields)].flat();
    for (const setting of settings.filter(({ type }) => type === "tiles")) {
      setting.default = (await readHand(setting.default ?? "")).tiles;
    }
  }
  return linked(translations);
}

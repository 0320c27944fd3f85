// Regions' catalogues. A region is sent as its id or as a whole document, and the page treats the
// two alike: a catalogue's `sent` is what goes into a request, and its `key` tells it from others.

import { callInEachLanguage, readHand } from "./api.js";
import { language } from "./i18n.js";
import { settingsOf } from "./model/wording.js";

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
    region.unit ??= "番";
    region.labels ??= {};
    region.wild_tiles ??= [];
    region.payment_kinds ??= [];
    for (const setting of settingsOf(region).filter(({ type }) => type === "tiles")) {
      setting.default = (await readHand(setting.default ?? "")).tiles;
    }
  }
  return linked(translations);
}

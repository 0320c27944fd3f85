// Regions' catalogues. A region is sent as its id or as a whole document, and the page treats the
// two alike: a catalogue's `sent` is what goes into a request, and its `key` tells it from others.

/** @import { Catalogue, RegionSummary, Reply, Sent } from "./types.js" */

import { callInEachLanguage, readHand } from "./api.js";
import { language } from "./i18n.js";
import { inLanguage, keyOf, translated } from "./model/region.js";
import { replyTo } from "./replies.js";

export { inLanguage, keyOf };

const REMEMBERED = 24;

/**
 * By key, the one used last at the end.
 * @type {Map<string, Catalogue>}
 */
const catalogues = new Map();

/** @type {Record<string, {regions: RegionSummary[]}> | undefined} */
let served;

/** @type {Map<string, Promise<any>>} */
const underWay = new Map();

/**
 * Those who want the same thing at the same time share one request.
 * @type {<T>(key: string, load: () => Promise<T>) => Promise<T>}
 */
function shared(key, load) {
  const loading = underWay.get(key) ?? load().finally(() => underWay.delete(key));
  underWay.set(key, loading);
  return loading;
}

/** The service's regions, in its own order. There are none until `fetchRegions` has them. */
export const servedRegions = () => served?.[language()].regions ?? [];

export async function fetchRegions() {
  served ??= await shared("", () => callInEachLanguage({ path: "/v1/regions" }));
  return servedRegions();
}

/**
 * A catalogue that is at hand without asking.
 * @param {Sent} sent
 */
export function knownRegion(sent) {
  const key = keyOf(sent);
  const known = catalogues.get(key);
  if (!known) return undefined;
  catalogues.delete(key);
  catalogues.set(key, known);
  return inLanguage(known);
}

/** @type {(sent: Sent) => Promise<Catalogue>} */
export async function fetchRegion(sent) {
  const region = knownRegion(sent) ?? inLanguage(await shared(keyOf(sent), () => describe(sent)));
  catalogues.set(keyOf(sent), region);
  if (catalogues.size > REMEMBERED) catalogues.delete([...catalogues.keys()][0]);
  return region;
}

/**
 * The same for a view: see replies.js.
 * @type {(sent: Sent) => Reply<Catalogue>}
 */
export function catalogueOf(sent) {
  const answer = knownRegion(sent);
  return answer ? { answer } : replyTo(["catalogue", sent], () => fetchRegion(sent));
}

/** @type {(sent: Sent) => Promise<Catalogue>} */
async function describe(sent) {
  const named = typeof sent === "string";
  /** @type {Record<string, Catalogue>} */
  const translations = await callInEachLanguage(
    named
      ? { path: `/v1/regions/${encodeURIComponent(sent)}` }
      : { path: "/v1/regions/check", body: sent },
  );
  for (const region of Object.values(translations)) {
    region.sent = named ? region.id : sent;
    region.key = keyOf(region.sent);
    region.keypad = region.tiles;
    const settings = [region.rules, ...Object.values(region.fields)].flat();
    for (const setting of settings.filter(({ type }) => type === "tiles")) {
      setting.default = (await readHand(setting.default ?? "")).tiles;
    }
    translated(region, translations);
  }
  return translations[language()];
}

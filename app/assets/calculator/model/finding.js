// Finding a region among many: by group, or by a town or a nickname.

/** @import { RegionSummary } from "../types.js" */

/** The service lists its home games first. They head the list, whatever their areas. */
const LEADING = 3;

/**
 * Text as it is compared. 胡, 和 and 糊 are one word, as are 幺 and 么.
 * @param {string} text
 */
export const folded = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[和糊]/g, "胡")
    .replaceAll("么", "幺")
    .replace(/[\s_'-]/g, "");

/**
 * The first few regions, and then the rest by area, each in the service's order.
 * @template {RegionSummary} Region
 * @param {Region[]} regions
 * @returns {{area?: string, regions: Region[]}[]}
 */
export function grouped(regions) {
  const rest = regions.slice(LEADING);
  const areas = [...new Set(rest.map(({ area }) => area))];
  return [
    { regions: regions.slice(0, LEADING) },
    ...areas.map((area) => ({ area, regions: rest.filter((region) => region.area === area) })),
  ];
}

/**
 * Those that the words name, and then those whose area or summary has them.
 * @template {Partial<RegionSummary>} Region
 * @param {Region[]} regions
 * @param {string} words
 */
export function found(regions, words) {
  const wanted = folded(words).replace(/麻[将將雀]|mahjong|[市省县]$/g, "");
  /** @param {(string | undefined)[]} texts */
  const hasIt = (texts) => texts.some((text) => text && folded(text).includes(wanted));
  const named = regions.filter(({ id, name, name_en, aliases = [] }) =>
    hasIt([id, name, name_en, ...aliases]),
  );
  const described = regions.filter(({ area, summary }) => hasIt([area, summary]));
  return [...new Set([...named, ...described])];
}

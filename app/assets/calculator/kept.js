// The player's own table, from one visit to the next: the region last chosen, the base, and the
// house rules of each region. Opening someone's link, or an example, changes none of it.

import { set } from "./model/edits.js";
import { stored } from "./storage.js";

const table = stored("table", { version: 1, empty: { rules: {} } });

export const keptRegion = () => table.read().region;

export function keepRegion(region) {
  table.change((kept) => ({ ...kept, region: region.sent }));
}

export function keptStakes(region) {
  const { base, rules } = table.read();
  return { base, rules: rules?.[region.key] ?? {} };
}

/** Keep the `base`, the `rules` or both. */
export function keepStakes(region, stakes) {
  table.change((kept) => {
    const rules = { ...kept.rules };
    const own = stakes.rules ?? rules[region.key] ?? {};
    set(rules, region.key, Object.keys(own).length ? own : undefined);
    return { ...kept, ...stakes, rules };
  });
}

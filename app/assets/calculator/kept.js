// The player's own table, from one visit to the next: the region last chosen, the base, and the
// house rules of each region. Opening someone's link, or an example, changes none of it.

import { same } from "./model/deal.js";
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

/** Keep what the player changed of a base and house rules, which may have been someone else's. */
export function keepChanges(region, before, after) {
  if (after.base !== before.base) keepStakes(region, { base: after.base });
  const ids = Object.keys({ ...before.rules, ...after.rules });
  const changed = ids.filter((id) => !same(before.rules[id], after.rules[id]));
  if (!changed.length) return;
  const rules = { ...keptStakes(region).rules };
  for (const id of changed) set(rules, id, after.rules[id]);
  keepStakes(region, { rules });
}

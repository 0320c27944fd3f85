// The player's own table, from one visit to the next: the region last chosen, the base, and the
// house rules of each region. Opening someone's link, or an example, changes none of it.

/** @import { Sent, Stakes, Values } from "./types.js" */

import { set } from "./model/edits.js";
import { withChanges } from "./model/stakes.js";
import { stored } from "./storage.js";

/** @type {{region?: Sent, base?: Stakes["base"], rules?: Record<string, Values>}} */
const EMPTY = { rules: {} };

const table = stored("table", { version: 1, empty: EMPTY });

export const keptRegion = () => table.read().region;

/** @param {Sent} region */
export function keepRegion(region) {
  table.change((kept) => ({ ...kept, region }));
}

/** @type {(region: {key: string}) => Stakes} */
export function keptStakes(region) {
  const { base, rules } = table.read();
  return { base, rules: rules?.[region.key] ?? {} };
}

/**
 * Keep what differs between `before` and `after`. The rest stays as it is kept now, since another tab
 * may have changed it.
 * @type {(region: {key: string}, before: Stakes, after: Stakes) => void}
 */
export function keepChanges(region, before, after) {
  const { base, rules: own } = withChanges(keptStakes(region), before, after);
  table.change((kept) => {
    const rules = { ...kept.rules };
    set(rules, region.key, Object.keys(own).length ? own : undefined);
    return { ...kept, base, rules };
  });
}

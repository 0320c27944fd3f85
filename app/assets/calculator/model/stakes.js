// A table's stakes: its base and its house rules.

/** @import { Stakes } from "../types.js" */

import { same } from "./deal.js";
import { set } from "./edits.js";

/** @type {(holder: Stakes) => Stakes} */
export const stakesOf = ({ base, rules }) => ({ base, rules });

/**
 * `stakes`, with whatever was changed from `before` to `after`, which may be someone else's.
 * @type {(stakes: Stakes, before: Stakes, after: Stakes) => Stakes}
 */
export function withChanges(stakes, before, after) {
  const rules = { ...stakes.rules };
  for (const id of Object.keys({ ...before.rules, ...after.rules })) {
    if (!same(before.rules[id], after.rules[id])) set(rules, id, after.rules[id]);
  }
  return { base: after.base === before.base ? stakes.base : after.base, rules };
}

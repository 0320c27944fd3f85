// A table's stakes: its base and its house rules.

/** @import { Catalogue, Stakes } from "../types.js" */

import { same } from "./deal.js";
import { set } from "./edits.js";

/** The house rules for the part of a share that does not grow with the hand: in bases, and in money. */
export const FLAT_BASES = "di";
export const FLAT_AMOUNT = "di_amount";

/**
 * Whether a house rule is asked for beside the base, and so not among the others.
 * @type {(region: Catalogue, id: string) => boolean}
 */
export const isStake = (region, id) => id === FLAT_AMOUNT && hasFlatStake(region);

/**
 * Whether the table names its stakes as a 底 and so much a 台. The base is then the price of one 台.
 * @param {Partial<Catalogue>} region
 */
export const hasFlatStake = ({ unit, rules = [] }) =>
  unit === "台" && rules.some(({ id }) => id === FLAT_AMOUNT);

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

// What one deal hands on to the next.

/** @import { Catalogue, Deal, Seat, Values } from "../types.js" */

import { DEALER, newDeal } from "./deal.js";
import { set } from "./edits.js";

export const STREAK = "dealer_streak";

/**
 * `nextDealer` is the service's, and null for a deal that did not end, whose streak stands.
 * @type {(deal: Deal, region: Catalogue, nextDealer?: Seat | null) => Deal}
 */
export function dealAfter({ base, rules, context }, region, nextDealer) {
  const deal = { ...newDeal(), base, rules };
  const streak = Number.isInteger(context[STREAK]) ? context[STREAK] : 0;
  const afterwards = nextDealer === DEALER ? streak + 1 : 0;
  setContext(deal, region, {
    round_wind: context.round_wind,
    [STREAK]: nextDealer ? afterwards : streak,
  });
  return deal;
}

/** @type {(deal: Deal, region: Catalogue, values: Values) => void} */
function setContext(deal, region, values) {
  for (const { id, default: usual } of region.fields.deal) {
    if (id in values) set(deal.context, id, values[id] === usual ? undefined : values[id]);
  }
}

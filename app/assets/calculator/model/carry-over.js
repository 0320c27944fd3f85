// Taking a deal to another region.

import { changedRules } from "./deal.js";

/**
 * The deal under the other region, and the labels of the settings that could not come along.
 * Tiles, melds and wins always come: where they do not fit, the service says so. House rules never
 * do, since each is a departure from one region's defaults.
 */
export function carryOver(original, from, to) {
  const deal = { ...structuredClone(original), rules: {} };
  const dropped = new Set(changedRules(original, from).map(({ rule }) => rule.label));
  const players = Object.values(deal.players);
  const places = {
    deal: [deal.context],
    player: players,
    win: deal.wins,
    meld: players.flatMap((player) => player.melds),
  };
  for (const [place, records] of Object.entries(places)) {
    for (const { id, label } of from.fields[place]) {
      if (to.fields[place].some((setting) => setting.id === id)) continue;
      for (const record of records.filter((values) => id in values)) {
        delete record[id];
        dropped.add(label);
      }
    }
  }
  return { deal, dropped: [...dropped] };
}

// Taking a deal to another region.

/** @import { Catalogue, Deal, Setting, Value, Values } from "../types.js" */

import { IN_PLACE_OF_TILES } from "./deal.js";

const PLACES = /** @type {const} */ (["deal", "player", "win", "meld"]);

/**
 * The deal under the other region, and a function from a catalogue of the first to the labels of the
 * fields that could not come along. Tiles, melds and wins always come: where they do not fit, the
 * service says so. House rules never do, since each is a departure from one region's defaults.
 * @param {Deal} original
 * @param {Catalogue} from
 * @param {Catalogue} to
 */
export function carryOver(original, from, to) {
  const deal = { ...structuredClone(original), rules: {} };
  /** @type {{place: keyof Catalogue["fields"], index: number}[]} */
  const lost = [];
  const players = Object.values(deal.players);
  // What was stated in place of tiles was said under the first region's rules.
  for (const player of players) for (const id of IN_PLACE_OF_TILES) delete player[id];
  const places = {
    deal: [deal.context],
    player: players,
    win: [...deal.wins, ...players], // a winner may have a claim of their own
    meld: players.flatMap((player) => player.melds),
  };
  for (const place of PLACES) {
    /** @type {Values[]} */
    const records = places[place];
    from.fields[place].forEach(({ id }, index) => {
      const there = to.fields[place].find((setting) => setting.id === id);
      for (const record of records.filter((values) => id in values && !takes(there, values[id]))) {
        if (record[id] !== "") lost.push({ place, index });
        delete record[id];
      }
    });
  }
  /** @param {Catalogue} region */
  const dropped = (region) => lost.map(({ place, index }) => region.fields[place][index].label);
  return { deal, dropped };
}

/** @type {(setting: Setting | undefined, value: Value) => boolean} */
function takes(setting, value) {
  if (!setting?.choices) return setting !== undefined;
  return [value].flat().every((chosen) => setting.choices?.some(({ id }) => id === chosen));
}

// A deal as it is being entered, and what can be read off it.
//
// It has the shape of a /v1/settle request, with tiles as lists of codes. A hand never holds the
// tile that it won on. Fields from the catalogue sit under their ids, and only once they are set.

import { copiesOf, count, isSuited, rankOf, suitOf } from "./tiles.js";

export const SEATS = ["east", "south", "west", "north"];
export const DEALER = SEATS[0];
export const WIN_TYPES = ["self_draw", "discard", "rob_gang"];
export const MELD_SIZES = { chi: 3, peng: 3, ming_gang: 4, bu_gang: 4, an_gang: 4 };

export const newPlayer = () => ({ hand: [], melds: [], flowers: [] });
export const newWin = (winners) => ({ winners, win_type: "self_draw" });

export function newDeal() {
  return { rules: {}, context: {}, players: { [DEALER]: newPlayer() }, wins: [newWin([DEALER])] };
}

export const seatsShown = (deal) => SEATS.filter((seat) => seat in deal.players);
export const winsOf = (deal, seat) => deal.wins.filter((win) => win.winners.includes(seat));
export const lastWinOf = (deal, seat) => winsOf(deal, seat).at(-1);

/** Whether one hand and its win are all there is, which is what /v1/score takes. */
export function isOneHand(deal) {
  const [seat, ...others] = seatsShown(deal);
  const alone = !others.length && !deal.wall_exhausted && !("ready" in deal.players[seat]);
  return alone && deal.wins.length === 1 && deal.wins[0].winners.join() === seat;
}

function ruleValue(deal, region, id) {
  return deal.rules[id] ?? region.rules.find((rule) => rule.id === id)?.default;
}

export function seatsAtTable(deal, region) {
  const players = ruleValue(deal, region, "player_count");
  return [2, 3].includes(players) ? SEATS.slice(0, players) : SEATS;
}

export function tilesInPlay(deal, region) {
  const removed = ruleValue(deal, region, "removed_tiles") ?? [];
  return region.tiles.filter((tile) => !removed.includes(tile));
}

/** How many tiles the hand lacks to be one short of a win: -1 for a full hand. */
export function tilesMissing(player, region) {
  return 3 * (region.sets - player.melds.length) + 1 - player.hand.length;
}

/** The copies of a tile that the deal does not show anywhere. */
export function copiesLeft(deal, region, tile) {
  const shown = [
    ...Object.values(deal.players).flatMap(({ hand, melds, flowers }) => [
      ...hand,
      ...flowers,
      ...melds.flatMap((meld) => meld.tiles),
    ]),
    ...deal.wins.map((win) => win.winning_tile),
    deal.context[region.turned_up],
  ];
  return copiesOf(tile) - count(shown, tile);
}

export function canSupply(deal, region, tiles) {
  const inPlay = tilesInPlay(deal, region);
  return tiles.every(
    (tile) => inPlay.includes(tile) && count(tiles, tile) <= copiesLeft(deal, region, tile),
  );
}

/** The tiles of the meld that starts at this tile, or null if none does. */
export function meldTiles(type, tile) {
  if (type !== "chi") return Array(MELD_SIZES[type]).fill(tile);
  if (!isSuited(tile) || rankOf(tile) > 7) return null;
  return [0, 1, 2].map((step) => `${rankOf(tile) + step}${suitOf(tile)}`);
}

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** The house rules that differ from the region's, as {rule, choice, value}: one for each amount. */
export function changedRules(deal, region) {
  return region.rules.flatMap((rule) => {
    const value = deal.rules[rule.id];
    if (value === undefined) return [];
    if (rule.type !== "amounts") return same(value, rule.default) ? [] : [{ rule, value }];
    return rule.choices
      .filter(({ id }) => id in value && value[id] !== rule.default[id])
      .map((choice) => ({ rule, choice, value: value[choice.id] }));
  });
}

// A deal as it is being entered, and what can be read off it.
//
// It has the shape of a /v1/settle request, with tiles as lists of codes. A hand never holds the
// tile that it won on. Fields from the catalogue sit under their ids, and only once they are set.
// Two keys are the page's own: `seen`, the discards that were tapped, and `losersWaived`.

import { copiesOf, count, isFlower, isSuited, rankOf, suitOf } from "./tiles.js";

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

export const isGang = (meld) => MELD_SIZES[meld.type] === 4;

/** Whether no tile has been entered for this seat. */
export function isBlankSeat(deal, seat) {
  const { hand, melds, flowers } = deal.players[seat];
  const wonOn = winsOf(deal, seat).some((win) => win.winning_tile);
  return !hand.length && !melds.length && !flowers.length && !wonOn;
}

export const isBlank = (deal) => seatsShown(deal).every((seat) => isBlankSeat(deal, seat));

/** Whether a win has its tile, or the wall ran out. */
export const hasEnding = (deal) =>
  deal.wall_exhausted === true || deal.wins.some((win) => win.winning_tile);

/** Whether one hand and its win are all there is, which is what /v1/score takes. */
export function isOneHand(deal) {
  const [seat, ...others] = seatsShown(deal);
  const alone = !others.length && !deal.wall_exhausted && !("ready" in deal.players[seat]);
  return alone && deal.wins.length === 1 && deal.wins[0].winners.join() === seat;
}

export function ruleValue(deal, region, id) {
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

/** Flowers are set aside, but for those that are wild. */
export const isSetAside = (region, tile) => isFlower(tile) && !region.wild_tiles.includes(tile);

export function isWild(deal, region, tile) {
  return region.wild_tiles.includes(tile) || deal.context[region.wild_field] === tile;
}

export function turnsUpBirds(deal, region, win) {
  const played = (ruleValue(deal, region, "bird_effect") ?? "none") !== "none";
  return played && ruleValue(deal, region, "bird_win_types").includes(win.win_type);
}

/** Whether the win claims a special that is won without a hand, as by eight flowers. */
export function needsNoHand(region, win) {
  const choices = region.fields.win.find(({ id }) => id === "special")?.choices ?? [];
  return choices.some(({ id, needs_tiles }) => id === win.special && needs_tiles === false);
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
    ...deal.wins.flatMap((win) => [win.winning_tile, ...(win.birds ?? [])]),
    ...(deal.seen ?? []),
    deal.context[region.turned_up],
  ];
  return copiesOf(tile) - count(shown, tile);
}

/** The service counts a wait's copies from one hand, and the deal may show more of them. */
export function liveCopies(deal, region, { tile, remaining }) {
  return Math.max(0, Math.min(remaining, copiesLeft(deal, region, tile)));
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

export const isRecord = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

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

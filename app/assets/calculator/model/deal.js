// A deal as it is being entered, and what can be read off it.
//
// It has the shape of a /v1/settle request, with tiles as lists of codes. A hand never holds the
// tile that it won on. Fields from the catalogue sit under their ids, and only once they are set.
// One key is the page's own: `seen`, the discards that were tapped.

/** @import { Catalogue, Choice, Deal, Meld, Player, Seat, Setting, Tile, Useful, Value, Values, Win } from "../types.js" */

import { copiesOf, count, isFlower, isSuited, rankOf, suitOf } from "./tiles.js";

export const SEATS = ["east", "south", "west", "north"];
export const DEALER = SEATS[0];
export const MIXED_GANG = "mixed_gang";
export const WIN_TYPES = ["self_draw", "discard", "rob_gang"];
/** @type {Record<string, number>} */
export const MELD_SIZES = { chi: 3, peng: 3, ming_gang: 4, bu_gang: 4, an_gang: 4 };

/** The fields of a win that each of several winners may have for themselves. */
export const OWN_OF_A_WIN = ["first_turn", "special", "liable"];

/** What a seat may state where it shows no hand. */
export const IN_PLACE_OF_TILES = ["fan", "ready", "opened"];

/** @type {() => Player} */
export const newPlayer = () => ({ hand: [], melds: [], flowers: [] });
/** @type {(winners: Seat[]) => Win} */
export const newWin = (winners) => ({ winners, win_type: "self_draw" });

/** @returns {Deal} */
export function newDeal() {
  return { rules: {}, context: {}, players: { [DEALER]: newPlayer() }, wins: [newWin([DEALER])] };
}

/** @param {Deal} deal */
export const seatsShown = (deal) => SEATS.filter((seat) => seat in deal.players);
/** @type {(deal: Deal, seat: Seat) => Win[]} */
export const winsOf = (deal, seat) => deal.wins.filter((win) => win.winners.includes(seat));
/** @type {(deal: Deal, seat: Seat) => Win | undefined} */
export const lastWinOf = (deal, seat) => winsOf(deal, seat).at(-1);

/** @param {{type: string}} meld */
export const isGang = (meld) => MELD_SIZES[meld.type] === 4;

/**
 * Whether a meld was made on another seat's tile.
 * @param {{type: string}} meld
 */
export const isCalled = ({ type }) => !["an_gang", MIXED_GANG].includes(type);

/**
 * Whether no tile has been entered for this seat.
 * @type {(deal: Deal, seat: Seat) => boolean}
 */
export function isBlankSeat(deal, seat) {
  const { hand, melds, flowers } = deal.players[seat];
  const wonOn = winsOf(deal, seat).some((win) => win.winning_tile);
  return !hand.length && !melds.length && !flowers.length && !wonOn;
}

/** @param {Deal} deal */
export const isBlank = (deal) => seatsShown(deal).every((seat) => isBlankSeat(deal, seat));

/**
 * Whether a win has its tile, or the wall ran out.
 * @param {Deal} deal
 */
export const hasEnding = (deal) =>
  deal.wall_exhausted === true || deal.wins.some((win) => win.winning_tile);

/**
 * Whether one hand and its win are all there is, which is what /v1/score takes.
 * @param {Deal} deal
 */
export function isOneHand(deal) {
  const [seat, ...others] = seatsShown(deal);
  const isPlain = ![...OWN_OF_A_WIN, ...IN_PLACE_OF_TILES].some((id) => id in deal.players[seat]);
  const alone = !others.length && !deal.wall_exhausted && isPlain;
  return alone && deal.wins.length === 1 && deal.wins[0].winners.join() === seat;
}

/** @type {(deal: {rules: Values}, region: Catalogue, id: string) => Value} */
export function ruleValue(deal, region, id) {
  return deal.rules[id] ?? region.rules.find((rule) => rule.id === id)?.default;
}

/** @type {(deal: {rules: Values}, region: Catalogue) => Seat[]} */
export function seatsAtTable(deal, region) {
  const players = ruleValue(deal, region, "player_count");
  return [2, 3].includes(players) ? SEATS.slice(0, players) : SEATS;
}

/** @type {(deal: {rules: Values}, region: Catalogue) => Tile[]} */
export function tilesInPlay(deal, region) {
  const removed = ruleValue(deal, region, "removed_tiles") ?? [];
  return region.tiles.filter((tile) => !removed.includes(tile));
}

/**
 * Flowers are set aside, but for those that are wild. So are other tiles in some regions.
 * @type {(region: Catalogue, tile: Tile) => boolean}
 */
export const isSetAside = (region, tile) =>
  (isFlower(tile) && !region.wild_tiles.includes(tile)) || region.set_aside.includes(tile);

/** @type {(deal: Deal, region: Catalogue) => {wild: Tile[], set_aside: Tile[]} | undefined} */
const indicated = (deal, region) => region.turned_up_kinds?.[deal.context.turned_up];

/**
 * A turned-up tile may add kinds that a seat can either hold or set aside.
 * @type {(deal: Deal, region: Catalogue, tile: Tile) => boolean}
 */
export const maySetAside = (deal, region, tile) =>
  isSetAside(region, tile) || Boolean(indicated(deal, region)?.set_aside.includes(tile));

/** @type {(deal: Deal, region: Catalogue, tile: Tile) => boolean} */
export function isWild(deal, region, tile) {
  const named = region.wild_field && deal.context[region.wild_field];
  return [...region.wild_tiles, named, ...(indicated(deal, region)?.wild ?? [])].includes(tile);
}

/** @type {(deal: {rules: Values}, region: Catalogue, win: {win_type: string}) => boolean} */
export function turnsUpBirds(deal, region, win) {
  const played = (ruleValue(deal, region, "bird_effect") ?? "none") !== "none";
  return played && ruleValue(deal, region, "bird_win_types").includes(win.win_type);
}

/**
 * Whether a house rule can change anything. The rules of birds cannot at a table without birds.
 * @type {(deal: {rules: Values}, region: Catalogue, rule: {id: string}) => boolean}
 */
export function hasEffect(deal, region, { id }) {
  const isAboutBirds = id.startsWith("bird_") && id !== "bird_effect";
  return !isAboutBirds || ruleValue(deal, region, "bird_effect") !== "none";
}

/**
 * Whether the win claims a special that is won without a hand, as by eight flowers.
 * @type {(region: Catalogue, win: Win) => boolean}
 */
export function needsNoHand(region, win) {
  const choices = region.fields.win.find(({ id }) => id === "special")?.choices ?? [];
  return choices.some(({ id, needs_tiles }) => id === win.special && needs_tiles === false);
}

/**
 * How many tiles the hand lacks to be one short of a win: -1 for a full hand.
 * @type {(player: {hand: Tile[], melds: unknown[]}, region: Catalogue) => number}
 */
export function tilesMissing(player, region) {
  return 3 * (region.sets - player.melds.length) + 1 - player.hand.length;
}

/**
 * The copies of a tile that the deal does not show anywhere.
 * @type {(deal: Deal, region: Catalogue, tile: Tile) => number}
 */
export function copiesLeft(deal, region, tile) {
  const shown = [
    ...Object.values(deal.players).flatMap(({ hand, melds, flowers, discards = [] }) => [
      ...discards,
      ...hand,
      ...flowers,
      ...melds.flatMap((meld) => meld.tiles),
    ]),
    ...deal.wins.flatMap((win) => [win.winning_tile, ...(win.birds ?? [])]),
    ...(deal.seen ?? []),
    region.turned_up && deal.context[region.turned_up],
  ];
  return copiesOf(tile) - count(shown, tile);
}

/**
 * The service counts a wait's copies from one hand, and the deal may show more of them.
 * @type {(deal: Deal, region: Catalogue, wait: Useful) => number}
 */
export function liveCopies(deal, region, { tile, remaining }) {
  return Math.max(0, Math.min(remaining, copiesLeft(deal, region, tile)));
}

/** @type {(deal: Deal, region: Catalogue, tiles: Tile[]) => boolean} */
export function canSupply(deal, region, tiles) {
  const inPlay = tilesInPlay(deal, region);
  return tiles.every(
    (tile) => inPlay.includes(tile) && count(tiles, tile) <= copiesLeft(deal, region, tile),
  );
}

/**
 * The tiles of the meld that starts at this tile, or null if none does.
 * @type {(type: string, tile: Tile) => Tile[] | null}
 */
export function meldTiles(type, tile) {
  if (type !== "chi") return Array(MELD_SIZES[type]).fill(tile);
  if (!isSuited(tile) || rankOf(tile) > 7) return null;
  return [0, 1, 2].map((step) => `${rankOf(tile) + step}${suitOf(tile)}`);
}

/**
 * The seat whose added gang is of this tile. A win on the tile robs that gang.
 * @type {(deal: Deal, tile?: Tile) => Seat | undefined}
 */
export const robbable = (deal, tile) =>
  seatsShown(deal).find((seat) => deal.players[seat].melds.some(isMeld("bu_gang", tile)));

/** @type {(type: string, tile?: Tile) => (meld: Meld) => boolean} */
export const isMeld = (type, tile) => (meld) => meld.type === type && meld.tiles[0] === tile;

/** @type {(value: unknown) => value is Values} */
export const isRecord = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(one: unknown, other: unknown) => boolean} */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * The house rules that differ from the region's, as {rule, choice, value}: one for each amount.
 * @type {(deal: {rules: Values}, region: Catalogue) => {rule: Setting, choice?: Choice, value: Value}[]}
 */
export function changedRules(deal, region) {
  return region.rules.flatMap((rule) => {
    const value = deal.rules[rule.id];
    if (value === undefined) return [];
    if (rule.type !== "amounts") return same(value, rule.default) ? [] : [{ rule, value }];
    return (rule.choices ?? [])
      .filter(({ id }) => id in value && value[id] !== rule.default[id])
      .map((choice) => ({ rule, choice, value: value[choice.id] }));
  });
}

// From a deal to a request: {path, body}.

/** @import { Catalogue, Deal, Player, Request, Seat, Setting, Tile, Values, Win } from "../types.js" */

import {
  DEALER,
  IN_PLACE_OF_TILES,
  isOneHand,
  OWN_OF_A_WIN,
  needsNoHand,
  seatsAtTable,
  seatsShown,
  tilesMissing,
} from "./deal.js";
import { openFlags } from "./statements.js";
import { written } from "./tiles.js";

/**
 * The request that says all of the deal, finished or not. A share link holds this.
 * @type {(deal: Deal, region: Catalogue) => Request}
 */
export function requestFor(deal, region) {
  return isOneHand(deal) ? scoreRequest(deal, region) : settleRequest(deal, region);
}

/**
 * Whether a win still needs its tile. The dealer's opening hand has none that came last.
 * @type {(deal: Deal, region: Catalogue, win: Win) => boolean}
 */
export function awaitsTile(deal, region, win) {
  if (needsNoHand(region, win)) return false;
  const opening = win.first_turn && win.win_type === "self_draw" && win.winners[0] === DEALER;
  return !win.winning_tile && !(opening && tilesMissing(deal.players[DEALER], region) === -1);
}

/**
 * One seat's hand alone, with any `more` tiles, for /v1/waits or /v1/hints.
 * @type {(path: string, deal: Deal, region: Catalogue, seat: Seat, more?: Tile[]) => Request}
 */
export function handRequest(path, deal, region, seat, more = []) {
  const player = alone(deal, seat);
  const [tiles, fields] = playerParts({ ...player, hand: [...player.hand, ...more] }, region);
  // These say how a deal went, which is not yet known.
  for (const id of ["declared_ready", ...OWN_OF_A_WIN, ...IN_PLACE_OF_TILES]) delete fields[id];
  const context = { seat, ...fields, ...tableContext(deal, region) };
  return { path, body: body(deal, region, { ...tiles, context }) };
}

/**
 * A meld's fields may speak of the rest of the deal, which a request for one hand leaves out.
 * @type {(deal: Deal, seat: Seat) => Player}
 */
function alone(deal, seat) {
  const player = deal.players[seat];
  const melds = player.melds.map(({ type, tiles, discarder }) => ({ type, tiles, discarder }));
  return { ...player, melds };
}

/**
 * The two ways to win on a wait: drawn, and from another seat in the way that is chosen.
 * @param {Win} win
 */
export const waysToWin = (win) => [
  "self_draw",
  win.win_type === "rob_gang" ? "rob_gang" : "discard",
];

/**
 * Each wait, won each way as this win is described.
 * @type {(deal: Deal, region: Catalogue, winner: {seat: Seat, turn: number, declares: boolean}, tiles: Tile[]) => Request}
 */
export function pricesRequest(deal, region, { seat, turn, declares }, tiles) {
  const win = deal.wins[turn];
  const player = alone(deal, seat);
  player.melds = player.melds.map((meld) => ({ ...meld, skip_payment: true }));
  for (const id of OWN_OF_A_WIN) delete player[id];
  if (declares) player.declared_ready = true;
  const other = win.discarder ?? seatsAtTable(deal, region).find((each) => each !== seat);
  /** @type {(winning_tile: Tile) => (win_type: string) => Values} */
  const priced = (winning_tile) => (win_type) => {
    const discarder = win_type === "self_draw" ? undefined : other;
    const how = { ...circumstances(region, win), winning_tile, win_type, discarder };
    const one = { ...deal, players: { [seat]: player }, wins: [{ winners: [seat], ...how }] };
    return { ...scoreRequest(one, region).body, explain: undefined };
  };
  const requests = tiles.flatMap((tile) => waysToWin(win).map(priced(tile)));
  return { path: "/v1/score/batch", body: { requests } };
}

/**
 * The win's flags and claims that are set, which may change its fans.
 * @type {(region: Catalogue, win: Win) => Values}
 */
export function circumstances(region, win) {
  /** @param {Setting} setting */
  const counts = ({ id, type }) => ["boolean", "choice"].includes(type) && win[id];
  return Object.fromEntries(region.fields.win.filter(counts).map(({ id }) => [id, win[id]]));
}

/** @param {Catalogue} region */
export const declaresReady = (region) =>
  region.fields.player.some(({ id }) => id === "declared_ready");

/** @type {(deal: Deal, region: Catalogue) => Request} */
function scoreRequest(deal, region) {
  const { winners, winning_tile, ...how } = withTilesWritten(deal.wins[0], region.fields.win);
  const [seat] = winners;
  const [tiles, fields] = playerParts(deal.players[seat], region);
  const context = { seat, ...how, ...fields, ...tableContext(deal, region) };
  const parts = { ...tiles, winning_tile, context, explain: true };
  return { path: "/v1/score", body: body(deal, region, parts) };
}

/** @type {(deal: Deal, region: Catalogue) => Request} */
export function settleRequest(deal, region) {
  /**
   * A link tells a flag that is still to be answered, by a null, from one that is left out as off.
   * @param {Seat} seat
   */
  const unanswered = (seat) =>
    Object.fromEntries(openFlags(deal, region, seat).map((id) => [id, null]));
  const players = seatsShown(deal).map((seat) => [
    seat,
    Object.assign({}, ...playerParts(deal.players[seat], region), unanswered(seat)),
  ]);
  const parts = {
    players: Object.fromEntries(players),
    wins: unlessEmpty(deal.wins.map((win) => withTilesWritten(win, region.fields.win))),
    wall_exhausted: deal.wall_exhausted,
    context: unlessEmpty(tableContext(deal, region)),
    explain: true,
  };
  return { path: "/v1/settle", body: body(deal, region, parts) };
}

/** @type {(deal: Deal, region: Catalogue, parts: Values) => Values} */
function body(deal, region, parts) {
  const rules = unlessEmpty(withTilesWritten(deal.rules, region.rules));
  return { region: region.sent, base: deal.base, ...parts, rules };
}

/** @type {(deal: Deal, region: Catalogue) => Values} */
const tableContext = (deal, region) => withTilesWritten(deal.context, region.fields.deal);

/**
 * A player's tiles, and their other fields.
 * @type {(player: Player, region: Catalogue) => [Values, Values]}
 */
function playerParts({ hand, melds, flowers, ...fields }, region) {
  const tiles = {
    hand: unlessEmpty(written(hand)),
    melds: unlessEmpty(melds.map((meld) => ({ ...meld, tiles: unlessEmpty(written(meld.tiles)) }))),
    flowers: unlessEmpty(written(flowers)),
  };
  return [tiles, withTilesWritten(fields, region.fields.player)];
}

/** @type {(values: Values, settings: Setting[]) => Values} */
function withTilesWritten(values, settings) {
  const copy = { ...values };
  for (const { id, type } of settings) {
    if (type === "tiles" && id in copy) copy[id] = written(copy[id]);
  }
  return copy;
}

// JSON leaves out what is undefined.
/** @type {<T extends {}>(value: T) => T | undefined} */
const unlessEmpty = (value) => (Object.keys(value).length ? value : undefined);

// Tapping tiles into a seat, and out of it. Each change works in place, on a copy: see desk.js.

/** @import { Catalogue, Deal, Meld, ReadHand, Seat, Tile, Win } from "../types.js" */
/** @import { Notice } from "./notice.js" */

import { Failure, inBoth, t, term } from "../i18n.js";
import {
  canSupply,
  isMeld,
  lastWinOf,
  meldTiles,
  MIXED_GANG,
  robbable,
  seatsAtTable,
  tilesMissing,
} from "./deal.js";
import { takeOut } from "./edits.js";
import { telling } from "./notice.js";
import { count, sorted, tileName } from "./tiles.js";

/**
 * Where the keypad is pointed. `mode` is "hand", "flowers", "winning" or a meld's type.
 * @typedef {{deal: Deal, region: Catalogue, seat: Seat, mode: string}} Entry
 */

/**
 * Where a tapped tile goes. Once the hand is one short, the next tile is the one won on.
 * @param {Entry} entry
 */
export function destination({ deal, region, seat, mode }) {
  if (mode !== "hand" || tilesMissing(deal.players[seat], region) > 0) return mode;
  const win = lastWinOf(deal, seat);
  // A tile that several won on is not changed by one tap too many on one of their hands.
  return win && (!win.winning_tile || win.winners.length === 1) ? "winning" : null;
}

/** @type {(entry: Entry, tile: Tile) => boolean} */
export function canAdd(entry, tile) {
  const { deal, region, seat } = entry;
  const player = deal.players[seat];
  const place = destination(entry);
  if (place === null) return false;
  if (place === "hand" || place === "flowers") return canSupply(deal, region, [tile]);
  if (place !== "winning") return meldSource(entry, tile) !== null;
  const win = lastWinOf(deal, seat);
  if (!win) return false;
  if (!win.winning_tile && tilesMissing(player, region) === -1) return player.hand.includes(tile);
  return tile === win.winning_tile || canSwap(entry, tile) || canWinOn(entry, tile);
}

/** @type {(entry: Omit<Entry, "mode">, tile: Tile) => boolean} */
function canWinOn({ deal, region, seat }, tile) {
  return canSupply(deal, region, [tile]) || (robbable(deal, tile) ?? seat) !== seat;
}

/**
 * Add a tile that `canAdd` allows.
 * @type {(entry: Entry, tile: Tile) => Notice | null}
 */
export function add(entry, tile) {
  const player = entry.deal.players[entry.seat];
  const place = destination(entry);
  if (place === "winning") return markWinning(entry, tile);
  if (place !== "hand" && place !== "flowers") return addMeld(entry, tile);
  player[place] = sorted([...player[place], tile]);
  return null;
}

// Melds

/**
 * How the meld that starts at this tile can be made, or null. Its tiles come from the set where the
 * hand has room for it and the set has them. Otherwise the seat's own become the meld.
 * @type {(entry: Entry, tile: Tile) => {tiles: Tile[], held: Tile[], peng?: Meld} | null}
 */
function meldSource({ deal, region, seat, mode }, tile) {
  const player = deal.players[seat];
  const tiles = mode === MIXED_GANG ? familyOf({ deal, region }, tile) : meldTiles(mode, tile);
  if (!tiles) return null;
  // The tile that a gang was robbed of is already there, as the winning tile.
  const isRobbed = mode === "bu_gang" && deal.wins.some((win) => robs(win, seat, tile));
  const needed = isRobbed ? tiles.slice(1) : tiles;
  const peng = mode === "bu_gang" ? player.melds.find(isMeld("peng", tile)) : undefined;
  if (peng) return isRobbed || canSupply(deal, region, [tile]) ? { tiles, held: [], peng } : null;
  if (player.melds.length >= region.sets) return null;

  const lacking = [...needed];
  for (const own of player.hand) takeOut(lacking, own);
  const held = needed.filter(
    (code, at) => count(needed.slice(0, at), code) < count(player.hand, code),
  );
  const overflows = tilesMissing(player, region) < 3 && !lacking.length;
  if (!overflows && canSupply(deal, region, needed)) return { tiles, held: [] };
  return held.length > 1 && canSupply(deal, region, lacking) ? { tiles, held } : null;
}

/**
 * A mixed gang starts as one of each tile of a family. Its tiles can then be changed one by one.
 * @type {(entry: Pick<Entry, "deal" | "region">, tile: Tile) => Tile[] | null}
 */
function familyOf({ deal, region }, tile) {
  const family = region.mixed_gangs.find((tiles) => tiles.includes(tile));
  /** @param {Tile} code */
  const isAtHand = (code) => canSupply(deal, region, [code]);
  return family && isAtHand(tile) ? family.filter(isAtHand) : null;
}

/** @type {(entry: Entry, tile: Tile) => Notice | null} */
function addMeld(entry, tile) {
  const player = entry.deal.players[entry.seat];
  const { tiles = [], held = [], peng } = meldSource(entry, tile) ?? {};
  const meld = { type: entry.mode, tiles };
  if (peng) Object.assign(peng, meld);
  else player.melds.push(meld);
  for (const code of held) takeOut(player.hand, code);
  if (!held.length) return null;
  return telling(() => t("notice.melded", { count: held.length, meld: term("meld", meld.type) }));
}

/**
 * A seat's meld, from one that /v1/tiles read. Offsets 1, 2 and 3 are before, across and after.
 * @type {(deal: Deal, region: Catalogue, seat: Seat, read: ReadHand["melds"][0]) => Meld}
 */
export function meldFrom(deal, region, seat, { type, tiles, offset }) {
  if (!offset) return { type, tiles };
  const seats = seatsAtTable(deal, region);
  const step = [-1, seats.length / 2, 1][offset - 1];
  if (!Number.isInteger(step)) throw new Failure(() => t("paste.nobody_across"));
  return { type, tiles, discarder: seats.at((seats.indexOf(seat) + step) % seats.length) };
}

/** @type {(win: Win, seat: Seat, tile?: Tile) => boolean} */
const robs = (win, seat, tile) => win.winning_tile === tile && !win.winners.includes(seat);

/**
 * A win on the tile of another seat's added gang can only have robbed it, and leaves it a peng.
 * @type {(deal: Deal) => Notice | null}
 */
export function robGangs(deal) {
  for (const win of deal.wins) {
    const tile = win.winning_tile;
    const seat = robbable(deal, tile);
    if (!tile || !seat || !robs(win, seat, tile)) continue;
    const { melds } = deal.players[seat];
    melds[melds.findIndex(isMeld("bu_gang", tile))] = { type: "peng", tiles: [tile, tile, tile] };
    Object.assign(win, { win_type: "rob_gang", discarder: seat });
    return telling(() => t("notice.robbed", { seat: term("seat", seat), tile: tileName(tile) }));
  }
  return null;
}

// The winning tile

/**
 * Whether a held tile can change places with the winning one.
 * @type {(entry: Entry, tile: Tile) => boolean}
 */
export function canSwap({ deal, seat, mode }, tile) {
  const win = lastWinOf(deal, seat);
  const isOther = win?.winners.length === 1 && (win.winning_tile ?? tile) !== tile;
  return mode === "winning" && isOther && deal.players[seat].hand.includes(tile);
}

/**
 * A key stands for a new tile, so the one that it replaces goes. If the hand holds the same tile,
 * the player may have meant that one, and is offered it.
 * @type {(entry: Entry, tile: Tile) => Notice | null}
 */
function markWinning(entry, tile) {
  const { deal, region, seat } = entry;
  const win = lastWinOf(deal, seat);
  if (!win || win.winning_tile === tile) return null;
  const old = win.winning_tile;
  const mayBeHeld = canSwap(entry, tile);
  if (mayBeHeld && !canWinOn(entry, tile)) return swapWinning(deal, seat, tile);
  setWinningTile(deal, region, win, tile);
  if (!old) return null;
  const names = () => ({ old: tileName(old), tile: tileName(tile) });
  const notice = telling(() => t("notice.winning_replaced", names()));
  if (!mayBeHeld) return notice;
  const label = inBoth(() => t("notice.keep_in_hand", names()));
  return { ...notice, offer: { label, action: { type: "exchange", held: tile, by: old } } };
}

/**
 * The held tile was won on, and the one that was marked goes into the hand.
 * @type {(deal: Deal, seat: Seat, tile: Tile) => Notice | null}
 */
export function swapWinning(deal, seat, tile) {
  const win = lastWinOf(deal, seat);
  const old = win?.winning_tile;
  if (!old) return null;
  exchange(deal, seat, tile, old);
  win.winning_tile = tile;
  return telling(() => t("notice.winning_swapped", { old: tileName(old), tile: tileName(tile) }));
}

/** @type {(deal: Deal, seat: Seat, held: Tile, by: Tile) => void} */
export function exchange(deal, seat, held, by) {
  const player = deal.players[seat];
  player.hand = sorted([...player.hand, by]);
  takeOut(player.hand, held);
}

/** @type {(deal: Deal, region: Catalogue, win: Win, tile: Tile) => void} */
export function setWinningTile(deal, region, win, tile) {
  const first = !win.winning_tile;
  win.winning_tile = tile;
  if (first) for (const seat of win.winners) setWinningTileApart(deal, region, seat);
}

/**
 * A full hand includes the tile that it won on, as the API reads it.
 * @type {(deal: Deal, region: Catalogue, seat: Seat) => void}
 */
export function setWinningTileApart(deal, region, seat) {
  const player = deal.players[seat];
  const tile = lastWinOf(deal, seat)?.winning_tile;
  if (tile && tilesMissing(player, region) === -1) takeOut(player.hand, tile);
}

/**
 * Throw a tile away, the winning one included. It stays in view, so it is not counted as live.
 * @type {(deal: Deal, seat: Seat, tile: Tile) => void}
 */
export function discard(deal, seat, tile) {
  const win = lastWinOf(deal, seat);
  if (win?.winning_tile) exchange(deal, seat, tile, win.winning_tile);
  else takeOut(deal.players[seat].hand, tile);
  delete win?.winning_tile;
  deal.seen = [...(deal.seen ?? []), tile];
}

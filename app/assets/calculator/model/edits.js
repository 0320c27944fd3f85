// Changes to a deal. Each works in place, on the copy that `edit` in actions.js hands it.

import { Failure, t } from "../i18n.js";
import {
  canSupply,
  isBlankSeat,
  lastWinOf,
  meldTiles,
  newPlayer,
  newWin,
  same,
  SEATS,
  seatsAtTable,
  seatsShown,
  tilesMissing,
  winsOf,
} from "./deal.js";
import { sorted, tileName } from "./tiles.js";

/** Set a field, or leave it out for `undefined`. */
export function set(record, key, value) {
  if (value === undefined) delete record[key];
  else record[key] = value;
}

export function takeOut(items, item) {
  if (items.includes(item)) items.splice(items.indexOf(item), 1);
}

// Tiles

/** Where a tapped tile goes. Once the hand is one short, the next tile is the one won on. */
export function destination(deal, region, seat, mode) {
  if (mode !== "hand" || tilesMissing(deal.players[seat], region) > 0) return mode;
  const win = lastWinOf(deal, seat);
  // A tile that several won on is not changed by one tap too many on one of their hands.
  return win && (!win.winning_tile || win.winners.length === 1) ? "winning" : null;
}

export function canAdd(deal, region, seat, mode, tile) {
  const player = deal.players[seat];
  const place = destination(deal, region, seat, mode);
  if (place === null) return false;
  if (place === "hand" || place === "flowers") return canSupply(deal, region, [tile]);
  if (place === "winning") {
    const { winning_tile: chosen } = lastWinOf(deal, seat);
    if (!chosen && tilesMissing(player, region) === -1) return player.hand.includes(tile);
    return tile === chosen || canSwap(deal, seat, mode, tile) || canSupply(deal, region, [tile]);
  }
  const tiles = meldTiles(place, tile);
  return player.melds.length < region.sets && tiles !== null && canSupply(deal, region, tiles);
}

/** Gives a notice if the tile took another's place. */
export function add(deal, region, seat, mode, tile) {
  const player = deal.players[seat];
  const place = destination(deal, region, seat, mode);
  if (place === "winning") return markWinning(deal, region, seat, mode, tile);
  if (place === "hand" || place === "flowers") player[place] = sorted([...player[place], tile]);
  else player.melds.push({ type: place, tiles: meldTiles(place, tile) });
  return null;
}

/** A seat's meld, from one that /v1/tiles read. Offsets 1, 2 and 3 are before, across and after. */
export function meldFrom(deal, region, seat, { type, tiles, offset }) {
  if (!offset) return { type, tiles };
  const seats = seatsAtTable(deal, region);
  const step = [-1, seats.length / 2, 1][offset - 1];
  if (!Number.isInteger(step)) throw new Failure(() => t("paste.nobody_across"));
  return { type, tiles, discarder: seats.at((seats.indexOf(seat) + step) % seats.length) };
}

/** Marked as the winning tile, a held one changes places with it, so that the tiles stay the same. */
function canSwap(deal, seat, mode, tile) {
  const { winning_tile, winners } = lastWinOf(deal, seat);
  const held = deal.players[seat].hand.includes(tile);
  return mode === "winning" && held && Boolean(winning_tile) && winners.length === 1;
}

function markWinning(deal, region, seat, mode, tile) {
  const win = lastWinOf(deal, seat);
  const old = win.winning_tile;
  const swap = canSwap(deal, seat, mode, tile);
  if (swap) {
    putWinningTileInHand(deal, seat);
    takeOut(deal.players[seat].hand, tile);
    win.winning_tile = tile;
  } else setWinningTile(deal, region, win, tile);
  if (swap || !old || old === tile) return null;
  const say = () => t("notice.winning_replaced", { old: tileName(old), tile: tileName(tile) });
  return { say, undoable: true };
}

export function setWinningTile(deal, region, win, tile) {
  const first = !win.winning_tile;
  win.winning_tile = tile;
  if (first) for (const seat of win.winners) setWinningTileApart(deal, region, seat);
}

/** A full hand includes the tile that it won on, as the API reads it. */
export function setWinningTileApart(deal, region, seat) {
  const player = deal.players[seat];
  const tile = lastWinOf(deal, seat)?.winning_tile;
  if (tilesMissing(player, region) === -1) takeOut(player.hand, tile);
}

function putWinningTileInHand(deal, seat) {
  const player = deal.players[seat];
  const win = lastWinOf(deal, seat);
  player.hand = sorted([...player.hand, win.winning_tile]);
  delete win.winning_tile;
}

/** Throw a tile away, the winning one included. It stays in view, so it is not counted as live. */
export function discard(deal, seat, tile) {
  if (lastWinOf(deal, seat)?.winning_tile) putWinningTileInHand(deal, seat);
  takeOut(deal.players[seat].hand, tile);
  deal.seen = [...(deal.seen ?? []), tile];
}

// Seats

export function addSeat(deal, seat) {
  deal.players[seat] ??= newPlayer();
}

/** A new deal's winner is only a guess until it has a tile, so the first seat added takes over. */
export function enterSeat(deal, seat) {
  const [first, ...others] = seatsShown(deal);
  const untouched = same(deal.players[first], newPlayer()) && isBlankSeat(deal, first);
  if (!others.length && untouched) moveSeat(deal, first, seat);
  else addSeat(deal, seat);
}

export function removeSeat(deal, seat) {
  delete deal.players[seat];
  for (const win of deal.wins) takeOut(win.winners, seat);
}

/** Say that a hand, and its wins, are another seat's. */
export function moveSeat(deal, from, to) {
  deal.players[to] = deal.players[from];
  for (const win of winsOf(deal, from)) toggleWinner(deal, win, to);
  removeSeat(deal, from);
}

// The ending

export function toggleWinner(deal, win, seat) {
  const wins = !win.winners.includes(seat);
  win.winners = SEATS.filter((other) => (other === seat ? wins : win.winners.includes(other)));
  addSeat(deal, seat);
  if (win.discarder === seat) delete win.discarder;
}

export function setWinType(win, type) {
  win.win_type = type;
  if (type === "self_draw") delete win.discarder;
  if (win.birds?.length === 0) delete win.birds; // "none" was said of another way to win
}

/** A winner may be named, and is then a winner no longer. */
export function setDiscarder(deal, win, seat) {
  if (win.winners.includes(seat)) toggleWinner(deal, win, seat);
  set(win, "discarder", seat);
}

/** "won", "draw", or "open" for a deal that is still going. */
export function endingOf(deal) {
  if (deal.wins.length) return "won";
  return deal.wall_exhausted ? "draw" : "open";
}

export function setEnding(deal, region, ending, seat) {
  deal.wins = ending === "won" ? [newWin([seat])] : [];
  setWallExhausted(deal, region, ending === "draw");
}

export function setWallExhausted(deal, region, exhausted) {
  set(deal, "wall_exhausted", exhausted || undefined);
  if (exhausted) for (const seat of seatsAtTable(deal, region)) addSeat(deal, seat);
  else for (const seat of seatsShown(deal)) delete deal.players[seat].ready;
}

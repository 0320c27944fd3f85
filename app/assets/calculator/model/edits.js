// Changes to a deal. Each works in place, on the copy that `edit` in actions.js hands it.

import { Failure, t } from "../i18n.js";
import {
  canSupply,
  copiesLeft,
  lastWinOf,
  meldTiles,
  newPlayer,
  newWin,
  SEATS,
  seatsAtTable,
  seatsShown,
  tilesInPlay,
  tilesMissing,
  winsOf,
} from "./deal.js";
import { isFlower, sorted, tileName } from "./tiles.js";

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
    return tile === chosen || canSupply(deal, region, [tile]);
  }
  const tiles = meldTiles(place, tile);
  return player.melds.length < region.sets && tiles !== null && canSupply(deal, region, tiles);
}

export function add(deal, region, seat, mode, tile) {
  const player = deal.players[seat];
  const place = destination(deal, region, seat, mode);
  if (place === "hand" || place === "flowers") player[place] = sorted([...player[place], tile]);
  else if (place === "winning") setWinningTile(deal, region, lastWinOf(deal, seat), tile);
  else player.melds.push({ type: place, tiles: meldTiles(place, tile) });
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

export function putWinningTileInHand(deal, seat) {
  const player = deal.players[seat];
  const win = lastWinOf(deal, seat);
  player.hand = sorted([...player.hand, win.winning_tile]);
  delete win.winning_tile;
}

/** Pasted tiles replace the hand, and the flowers if they include any. */
export function replaceHand(deal, region, seat, tiles) {
  const player = deal.players[seat];
  const win = lastWinOf(deal, seat);
  if (win?.winners.length === 1) delete win.winning_tile;
  player.hand = tiles.filter((tile) => !isFlower(tile));
  if (tiles.some(isFlower)) player.flowers = tiles.filter(isFlower);
  setWinningTileApart(deal, region, seat);
  for (const tile of tiles) {
    if (!tilesInPlay(deal, region).includes(tile)) {
      throw new Failure(() => t("paste.not_in_play", { tile: tileName(tile) }));
    }
    if (copiesLeft(deal, region, tile) < 0) {
      throw new Failure(() => t("paste.too_many", { tile: tileName(tile) }));
    }
  }
}

// Seats

export function addSeat(deal, seat) {
  deal.players[seat] ??= newPlayer();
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

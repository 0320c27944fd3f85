// Written tiles, into a seat. A whole hand replaces the seat's, and anything less is added to it.

/** @import { Catalogue, Deal, Player, ReadHand, Seat, Tile, Win } from "../types.js" */
/** @import { Entry } from "./hand.js" */
/** @import { Notice } from "./notice.js" */

import { Failure, t, term } from "../i18n.js";
import { copiesLeft, isSetAside, lastWinOf, newWin, tilesInPlay, tilesMissing } from "./deal.js";
import { toggleWinner } from "./edits.js";
import { meldFrom, robGangs, setWinningTileApart } from "./hand.js";
import { telling } from "./notice.js";
import { sorted, tileName } from "./tiles.js";

/**
 * Throws a failure, and leaves the deal in no state to keep, if the tiles do not fit.
 * @type {(entry: Entry, read: ReadHand) => Notice | null}
 */
export function pasteInto({ deal, region, seat }, read) {
  const player = deal.players[seat];
  const wonOn = read.winning_tile ?? undefined;
  const joined = wonOn && !lastWinOf(deal, seat) ? makeWinner(deal, region, seat, wonOn) : null;
  const win = lastWinOf(deal, seat);
  const hand = read.tiles.filter((tile) => !isSetAside(region, tile));
  const flowers = [
    ...read.tiles.filter((tile) => isSetAside(region, tile)),
    ...(read.flowers ?? []),
  ];
  const melds = read.melds.map((meld) => meldFrom(deal, region, seat, meld));
  const wonBefore = win?.winning_tile;

  const wholeAlone = tilesMissing({ hand, melds }, region) <= 0;
  const allMelds = wholeAlone ? melds : [...player.melds, ...melds];
  // Beside four melds one tile is a whole hand, unless the hand has it and waits for another.
  const wins = hand.length === 1 && player.hand.length === 1 && win && !win.winning_tile;
  const whole = hand.length > 0 && !wins && tilesMissing({ hand, melds: allMelds }, region) <= 0;
  const replaces = whole && (player.hand.length > 0 || (wholeAlone && player.melds.length > 0));
  if (replaces) forgetHand(player, win);
  player.melds = allMelds;
  player.flowers = sorted([...player.flowers, ...flowers]);
  if (whole) {
    if (win?.winners.length === 1) delete win.winning_tile;
    player.hand = sorted(hand);
  } else if (hand.length + melds.length > 0) addTiles(player, win, region, hand);
  if (wonOn && win) win.winning_tile = wonOn;
  setWinningTileApart(deal, region, seat);
  const robbed = robGangs(deal);
  checkSupply(deal, region, [...hand, ...flowers, ...melds.flatMap((meld) => meld.tiles), wonOn]);

  const lost = replaces || (wonBefore !== undefined && wonBefore !== win?.winning_tile);
  return robbed ?? joined ?? (lost ? telling(() => t("notice.hand_replaced")) : null);
}

/**
 * Take away what belonged to the hand that is replaced. How the win came about stays.
 * @type {(player: Player, win?: Win) => void}
 */
function forgetHand(player, win) {
  player.flowers = [];
  delete player.special;
  delete player.counts;
  if (win?.winners.length !== 1) return;
  delete win.special;
  delete win.birds;
}

/**
 * A hand that is written with "+" has won: on the same discard as another seat, or by itself.
 * @type {(deal: Deal, region: Catalogue, seat: Seat, tile: Tile) => Notice | null}
 */
function makeWinner(deal, region, seat, tile) {
  const last = deal.wins.at(-1);
  const isShared = last && [undefined, tile].includes(last.winning_tile) && last.discarder !== seat;
  if (last && !last.winners.length) toggleWinner(deal, last, seat);
  else if (isShared && (last.win_type !== "self_draw" || !region.plays_on)) {
    toggleWinner(deal, last, seat);
    if (last.win_type === "self_draw") last.win_type = "discard"; // two cannot draw one tile
    last.winning_tile = tile;
    for (const winner of last.winners) setWinningTileApart(deal, region, winner);
    return telling(() => t("notice.also_wins", { seat: term("seat", seat), tile: tileName(tile) }));
  } else if (region.plays_on || (!last && !deal.wall_exhausted)) deal.wins.push(newWin([seat]));
  else throw new Failure(() => t("paste.no_win"));
  return null;
}

/** @type {(player: Player, win: Win | undefined, region: Catalogue, tiles: Tile[]) => void} */
function addTiles(player, win, region, tiles) {
  const mayWin = win !== undefined && !win.winning_tile;
  const room = tilesMissing(player, region);
  if (tiles.length > room + (mayWin ? 1 : 0)) throw new Failure(() => t("paste.no_room"));
  if (mayWin && room === 0 && tiles.length === 1) [win.winning_tile] = tiles;
  else player.hand = sorted([...player.hand, ...tiles]);
}

/** @type {(deal: Deal, region: Catalogue, tiles: (Tile | undefined)[]) => void} */
function checkSupply(deal, region, tiles) {
  for (const tile of tiles.filter((each) => each !== undefined)) {
    if (!tilesInPlay(deal, region).includes(tile)) {
      throw new Failure(() => t("paste.not_in_play", { tile: tileName(tile) }));
    }
    if (copiesLeft(deal, region, tile) < 0) {
      throw new Failure(() => t("paste.too_many", { tile: tileName(tile) }));
    }
  }
}

// Written tiles, into a seat. A whole hand replaces the seat's, and anything less is added to it.

import { Failure, t } from "../i18n.js";
import { copiesLeft, isSetAside, lastWinOf, tilesInPlay, tilesMissing } from "./deal.js";
import { meldFrom, setWinningTileApart } from "./edits.js";
import { sorted, tileName } from "./tiles.js";

/** `read` is the answer of /v1/tiles. Gives a notice if anything was replaced. */
export function pasteInto(deal, region, seat, read) {
  const player = deal.players[seat];
  const win = lastWinOf(deal, seat);
  const hand = read.tiles.filter((tile) => !isSetAside(region, tile));
  const flowers = read.tiles.filter((tile) => isSetAside(region, tile));
  const melds = read.melds.map((meld) => meldFrom(deal, region, seat, meld));
  const wonOn = read.winning_tile ?? undefined;
  const before = structuredClone({ ...player, wonOn: win?.winning_tile });

  const wholeAlone = tilesMissing({ hand, melds }, region) <= 0;
  const allMelds = wholeAlone ? melds : [...player.melds, ...melds];
  // Beside four melds one tile is a whole hand, unless the hand has it and waits for another.
  const wins = hand.length === 1 && player.hand.length === 1 && win && !win.winning_tile;
  const whole = hand.length > 0 && !wins && tilesMissing({ hand, melds: allMelds }, region) <= 0;
  player.melds = allMelds;
  if (whole) {
    if (win?.winners.length === 1) delete win.winning_tile;
    player.hand = sorted(hand);
    if (flowers.length) player.flowers = sorted(flowers);
  } else {
    player.flowers = sorted([...new Set([...player.flowers, ...flowers])]);
    addTiles(player, win, region, hand, melds);
  }
  if (wonOn && win) win.winning_tile = wonOn;
  else if (wonOn) throw new Failure(() => t("paste.no_win"));
  setWinningTileApart(deal, region, seat);
  checkSupply(deal, region, [...read.tiles, ...melds.flatMap((meld) => meld.tiles), wonOn]);

  const lostTiles = whole && (before.hand.length > 0 || (wholeAlone && before.melds.length > 0));
  const lostFlowers = before.flowers.some((tile) => !player.flowers.includes(tile));
  const lostWin = before.wonOn !== undefined && before.wonOn !== win.winning_tile;
  if (lostTiles && win?.winners.length === 1) delete win.birds; // they were the old hand's
  if (!lostTiles && !lostFlowers && !lostWin) return null;
  return { say: () => t("notice.hand_replaced"), undoable: true };
}

function addTiles(player, win, region, tiles, melds) {
  const mayWin = win !== undefined && !win.winning_tile;
  const room = tilesMissing(player, region);
  if (tiles.length + melds.length > 0 && tiles.length > room + (mayWin ? 1 : 0)) {
    throw new Failure(() => t("paste.no_room"));
  }
  if (mayWin && room === 0 && tiles.length === 1) [win.winning_tile] = tiles;
  else player.hand = sorted([...player.hand, ...tiles]);
}

function checkSupply(deal, region, tiles) {
  for (const tile of tiles.filter(Boolean)) {
    if (!tilesInPlay(deal, region).includes(tile)) {
      throw new Failure(() => t("paste.not_in_play", { tile: tileName(tile) }));
    }
    if (copiesLeft(deal, region, tile) < 0) {
      throw new Failure(() => t("paste.too_many", { tile: tileName(tile) }));
    }
  }
}

// What the player has still to enter before the service can be asked. This only counts tiles and
// looks for blanks. What wins, and for how much, is the service's.

/** @import { Catalogue, Deal, Seat, Setting } from "../types.js" */

import { isGang, lastWinOf, needsNoHand, seatsShown, tilesMissing } from "./deal.js";
import { openFlags, timingOf } from "./statements.js";
import { awaitsTile } from "./to-request.js";

/**
 * `turn` is an index of the deal's wins. "timing" is of a gang that may have followed up to `count`.
 * @typedef {{of: "tiles" | "fewer", seat: Seat, count: number}
 *   | {of: "statements", seats: Seat[]}
 *   | {of: "setting", setting: Setting}
 *   | {of: "winner" | "discarder", turn: number}
 *   | {of: "timing", setting: Setting, seat: Seat, index: number, count: number}} Need
 */

/** @type {(deal: Deal, region: Catalogue) => Need | null} */
export function needIn(deal, region) {
  for (const seat of seatsShown(deal)) {
    const miscount = miscountOf(deal, region, seat);
    if (miscount) return miscount;
  }
  const setting = region.fields.deal.find(({ id, required }) => required && !(id in deal.context));
  if (setting) return { of: "setting", setting };

  for (const [turn, win] of deal.wins.entries()) {
    if (!win.winners.length) return { of: "winner", turn };
    if (awaitsTile(deal, region, win)) return null; // its waits come first
    if (win.win_type !== "self_draw" && !win.discarder) return { of: "discarder", turn };
  }
  const seats = seatsShown(deal).filter((seat) => openFlags(deal, region, seat).length > 0);
  return undatedGang(deal, region) ?? (seats.length ? { of: "statements", seats } : null);
}

/**
 * The first win that has no tile yet.
 * @type {(deal: Deal, region: Catalogue) => {seat: Seat, turn: number} | null}
 */
export function unfinishedWin(deal, region) {
  const turn = deal.wins.findIndex((win) => awaitsTile(deal, region, win));
  return turn < 0 ? null : { seat: deal.wins[turn].winners[0], turn };
}

/**
 * The first gang that may have followed a win, if the catalogue has something to ask of such a gang.
 * @type {(deal: Deal, region: Catalogue) => Need | null}
 */
function undatedGang(deal, region) {
  const setting = timingOf(region);
  if (!setting) return null;
  for (const seat of seatsShown(deal)) {
    const own = lastWinOf(deal, seat);
    const count = own ? deal.wins.indexOf(own) : deal.wins.length;
    const index = deal.players[seat].melds.findIndex(
      (meld) => isGang(meld) && !meld.skip_payment && !(setting.id in meld),
    );
    if (count > 0 && index >= 0) return { of: "timing", setting, seat, index, count };
  }
  return null;
}

/** @type {(deal: Deal, region: Catalogue, seat: Seat) => Need | null} */
function miscountOf(deal, region, seat) {
  const player = deal.players[seat];
  const win = lastWinOf(deal, seat);
  // A seat may be here for its melds or its flowers alone.
  if (!player.hand.length && (!win || needsNoHand(region, win))) return null;
  const missing = tilesMissing(player, region);
  if (missing > 0) return { of: "tiles", seat, count: missing };
  // Beside a winning tile, the service would take a spare copy in the hand for that same tile.
  const spare = -missing - (win && !win.winning_tile ? 1 : 0);
  return spare > 0 ? { of: "fewer", seat, count: spare } : null;
}

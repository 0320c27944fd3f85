// What to ask the service about a deal, or else what the player has still to enter.
// This only counts tiles and looks for blanks. What wins, and for how much, is the service's.

import { lastWinOf, MELD_SIZES, seatsShown, tilesMissing } from "./deal.js";
import { awaitsTile, requestFor, waitsRequest } from "./to-request.js";

/**
 * One of:
 *   {need: "tiles" | "fewer", seat, count}
 *   {need: "setting", setting}
 *   {need: "winner" | "discarder", turn}    `turn` is an index of the deal's wins
 *   {need: "timing", seat, index, count}    a gang that may have followed up to `count` wins
 *   {request, seat, turn}                   the waits of a winner who has no winning tile yet
 *   {request}                               the money
 */
export function questionFor(deal, region) {
  for (const seat of seatsShown(deal)) {
    const miscount = miscountOf(deal, region, seat);
    if (miscount) return miscount;
  }
  const setting = region.fields.deal.find(({ id, required }) => required && !(id in deal.context));
  if (setting) return { need: "setting", setting };

  for (const [turn, win] of deal.wins.entries()) {
    const [seat] = win.winners;
    if (!seat) return { need: "winner", turn };
    if (awaitsTile(deal, region, win)) {
      return { request: waitsRequest(deal, region, seat), seat, turn };
    }
    if (win.win_type !== "self_draw" && !win.discarder) return { need: "discarder", turn };
  }
  return undatedGang(deal, region) ?? { request: requestFor(deal, region) };
}

/** Where play goes on, a gang's money depends on who had already won and left. */
function undatedGang(deal, region) {
  for (const seat of region.plays_on ? seatsShown(deal) : []) {
    const own = lastWinOf(deal, seat);
    const count = own ? deal.wins.indexOf(own) : deal.wins.length;
    const index = deal.players[seat].melds.findIndex(
      (meld) => MELD_SIZES[meld.type] === 4 && !meld.skip_payment && !("after_wins" in meld),
    );
    if (count > 0 && index >= 0) return { need: "timing", seat, index, count };
  }
  return null;
}

function miscountOf(deal, region, seat) {
  const player = deal.players[seat];
  const win = lastWinOf(deal, seat);
  if (!win && !player.hand.length) return null; // a seat that is here for its melds
  const missing = tilesMissing(player, region);
  if (missing > 0) return { need: "tiles", seat, count: missing };
  // Beside a winning tile, the service would take a spare copy in the hand for that same tile.
  const spare = -missing - (win && !win.winning_tile ? 1 : 0);
  return spare > 0 ? { need: "fewer", seat, count: spare } : null;
}

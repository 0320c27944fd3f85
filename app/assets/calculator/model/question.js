// What to ask the service about a deal, or else what the player has still to enter.
// This only counts tiles and looks for blanks. What wins, and for how much, is the service's.

import { isGang, isOneHand, lastWinOf, needsNoHand, seatsShown, tilesMissing } from "./deal.js";
import { awaitsTile, circumstances, handRequest, pricesRequest, requestFor } from "./to-request.js";

/**
 * One of:
 *   {need: "tiles" | "fewer", seat, count}
 *   {need: "setting", setting}
 *   {need: "winner" | "discarder", turn}    `turn` is an index of the deal's wins
 *   {need: "timing", seat, index, count}    a gang that may have followed up to `count` wins
 *   {request, seat, turn}                   a winner with no winning tile yet: waits, or hints if full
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
      const path = tilesMissing(deal.players[seat], region) < 0 ? "/v1/hints" : "/v1/waits";
      return { request: handRequest(path, deal, region, seat), seat, turn };
    }
    if (win.win_type !== "self_draw" && !win.discarder) return { need: "discarder", turn };
  }
  return undatedGang(deal, region) ?? { request: requestFor(deal, region) };
}

/** What else to ask, once `answer` is in: the waits' worth as the win is described, or hints. */
export function followUp(deal, region, { seat, turn }, answer) {
  if (answer.waits?.length) {
    const win = deal.wins[turn];
    const described = Object.keys(circumstances(region, win)).length || win.win_type === "rob_gang";
    const tiles = answer.waits.map(({ tile }) => tile);
    return described ? pricesRequest(deal, region, seat, win, tiles) : null;
  }
  if (answer.waits) return handRequest("/v1/hints", deal, region, seat);
  const [{ winning_tile: last } = {}] = deal.wins;
  if (!isOneHand(deal) || answer.valid !== false || !last) return null;
  if (tilesMissing(deal.players[answer.seat], region) !== 0) return null;
  return handRequest("/v1/hints", deal, region, answer.seat, [last]);
}

/** Where play goes on, a gang's money depends on who had already won and left. */
function undatedGang(deal, region) {
  for (const seat of region.plays_on ? seatsShown(deal) : []) {
    const own = lastWinOf(deal, seat);
    const count = own ? deal.wins.indexOf(own) : deal.wins.length;
    const index = deal.players[seat].melds.findIndex(
      (meld) => isGang(meld) && !meld.skip_payment && !("after_wins" in meld),
    );
    if (count > 0 && index >= 0) return { need: "timing", seat, index, count };
  }
  return null;
}

function miscountOf(deal, region, seat) {
  const player = deal.players[seat];
  const win = lastWinOf(deal, seat);
  // A seat may be here for its melds or its flowers alone.
  if (!player.hand.length && (!win || needsNoHand(region, win))) return null;
  const missing = tilesMissing(player, region);
  if (missing > 0) return { need: "tiles", seat, count: missing };
  // Beside a winning tile, the service would take a spare copy in the hand for that same tile.
  const spare = -missing - (win && !win.winning_tile ? 1 : 0);
  return spare > 0 ? { need: "fewer", seat, count: spare } : null;
}

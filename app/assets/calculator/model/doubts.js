// Where the money is likely wrong although the service had nothing to refuse: what to ask first.
// The reply goes into the request where that has room for it, so that a link does not ask again.

import { isBlankSeat, isGang, lastWinOf, same, seatsAtTable, turnsUpBirds } from "./deal.js";

/** @typedef {any} Doubt */

/** Each claim with `turn`, the index of its win. Claims come win by win, one for each winner. */
/** @type {(deal: import("../types.js").Deal, answer: import("../types.js").Settlement) => {claim: import("../types.js").Claim, turn: number}[]} */
export function claimsByWin(deal, answer) {
  const turns = deal.wins.flatMap((win, turn) => win.winners.map(() => turn));
  return answer.claims.map((claim, index) => ({ claim, turn: turns[index] }));
}

/**
 * Null, or one of:
 *   {about: "special", turn, seat, specials}   the tiles would bear out a claim that pays more
 *   {about: "birds", turn}                     the table plays birds, and none were entered
 *   {about: "gang", seat, indexes}             one of these melds led to the discard that lost
 *   {about: "losers", seats}                   their fans count only with every loser's hand
 */
export function doubtAbout(deal, region, answer) {
  const claims = claimsByWin(deal, answer);
  const valid = claims.filter(({ claim }) => claim.valid);
  const doubts = [
    ...claims.map((each) => unclaimedSpecial(deal, each)),
    ...valid.map((each) => missingBirds(deal, region, each)),
    ...valid.map(({ turn }) => costlyGang(deal, deal.wins[turn], answer)),
    valid.length > 0 && uncountedLosers(deal, region),
  ];
  return doubts.find(Boolean) ?? null;
}

/** "No special" and "no birds" were said of certain tiles. With other tiles, the page asks again. */
export function forgetReplies(before, deal) {
  const tilesOf = ({ players }, win) => [
    win.winning_tile,
    win.winners.map((seat) => players[seat].hand),
  ];
  deal.wins.forEach((win, turn) => {
    const old = before.wins[turn];
    if (old && same(tilesOf(before, old), tilesOf(deal, win))) return;
    if (win.special === null) delete win.special;
    if (win.birds?.length === 0) delete win.birds;
  });
}

function unclaimedSpecial(deal, { claim: { seat, specials = [] }, turn }) {
  const asked = "special" in deal.wins[turn];
  return !asked && specials.length > 0 && { about: "special", turn, seat, specials };
}

function missingBirds(deal, region, { claim, turn }) {
  const win = deal.wins[turn];
  const missing = turnsUpBirds(deal, region, win) && !win.birds && !claim.birds?.length;
  return missing && { about: "birds", turn };
}

function costlyGang(deal, { after_gang, win_type, discarder: seat }, answer) {
  if (!after_gang || win_type !== "discard") return null;
  const melds = deal.players[seat]?.melds ?? [];
  const collects = (meld) =>
    answer.payments.some(({ payee, tile }) => payee === seat && tile === meld.tiles[0]);
  const indexes = [...melds.keys()].filter((at) => isGang(melds[at]) && collects(melds[at]));
  const asked = melds.some((meld) => "skip_payment" in meld);
  return !asked && indexes.length > 0 && { about: "gang", seat, indexes };
}

function uncountedLosers(deal, region) {
  if (deal.losersWaived || !region.payment_kinds.some(({ id }) => id === "fan_difference")) {
    return null;
  }
  const seats = seatsAtTable(deal, region).filter((seat) => !lastWinOf(deal, seat));
  const ignored = (seat) =>
    seat in deal.players && !deal.players[seat].hand.length && !isBlankSeat(deal, seat);
  return seats.length > 1 && seats.some(ignored) && { about: "losers", seats };
}

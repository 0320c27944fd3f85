// The service says what it had to assume, or why it refuses, by a pointer into the request. This
// finds the control that the pointer means. When to ask is the service's to say.

/** @import { Catalogue, Claim, Deal, Setting, Settlement, Values, Win } from "../types.js" */
/** @import { Place } from "./edits.js" */

import { same, seatsShown } from "./deal.js";
import { recordAt } from "./edits.js";

/**
 * Each claim with `turn`, the index of its win. Claims come win by win, one for each winner.
 * @type {(deal: Deal, settlement: Settlement) => {claim: Claim, turn: number}[]}
 */
export function claimsByWin(deal, { claims }) {
  const turns = deal.wins.flatMap((win, turn) => win.winners.map(() => turn));
  return claims.map((claim, index) => ({ claim, turn: turns[index] }));
}

/**
 * The field that a pointer into the deal's /v1/settle or /v1/score request leads to, if it has a control.
 * @type {(deal: Deal, region: Catalogue, pointer: string) => {setting: Setting, place: Place} | null}
 */
export function fieldAt(deal, { fields }, pointer) {
  const steps = pointer.split("/").slice(1);
  /** @param {string} key */
  const after = (key) => (steps.includes(key) ? steps[steps.indexOf(key) + 1] : undefined);
  // A request for one hand names neither its seat nor its win.
  const seat = after("players") ?? seatsShown(deal)[0];
  /** @type {[Setting[], Place][]} */
  const homes = steps.includes("melds")
    ? [[fields.meld, { at: "meld", seat, index: Number(after("melds")) }]]
    : [
        [fields.deal, { at: "deal" }],
        [fields.player, { at: "player", seat }],
        [
          fields.win,
          after("players")
            ? { at: "player", seat }
            : { at: "win", turn: Number(after("wins") ?? 0) },
        ],
      ];
  for (const [settings, place] of homes) {
    const setting = settings.find(({ id }) => id === steps.at(-1));
    if (setting && recordAt(deal, place)) return { setting, place };
  }
  return null;
}

/**
 * "No special" and "no birds" were said of certain tiles. With other tiles, they are open again.
 * @type {(before: Deal, deal: Deal) => void}
 */
export function forgetReplies(before, deal) {
  /** @type {(of: Deal, win: Win) => unknown} */
  const tilesOf = ({ players }, win) => [
    win.winning_tile,
    win.winners.map((seat) => players[seat].hand),
  ];
  deal.wins.forEach((win, turn) => {
    const old = before.wins[turn];
    if (old && same(tilesOf(before, old), tilesOf(deal, win))) return;
    /** @type {Values[]} */
    const claimants = [win, ...win.winners.map((seat) => deal.players[seat])];
    for (const claimant of claimants) if (claimant.special === "") delete claimant.special;
    if (win.birds?.length === 0) delete win.birds;
  });
}

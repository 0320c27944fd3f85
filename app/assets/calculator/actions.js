// What the player, or a feature, can do to the desk that is on the screen.

/** @import { Settlement, Values } from "./types.js" */
/** @import { Action } from "./model/desk.js" */

import { actOn, deskOnScreen, nameOnScreen } from "./desks.js";
import { settleRequest } from "./model/to-request.js";
import { dismiss } from "./notices.js";
import { together } from "./store.js";

/**
 * An action of the player's, which answers whatever the page last said.
 * @param {Action} action
 */
export function act(action) {
  together(() => {
    actOn(nameOnScreen(), action);
    dismiss();
  });
}

/** Clear the desk for the next deal. */
export function nextDeal() {
  const outcome = deskOnScreen()?.outcome;
  const nextDealer = outcome?.kind === "money" ? outcome.settlement.next_dealer : null;
  act({ type: "next", nextDealer, unscored: !outcome || !("answer" in outcome) });
}

/**
 * Note any JSON on the deal. It stays through edits, undo and a reload, and goes with the deal.
 * @param {unknown} mark
 */
export const markDeal = (mark) => actOn(nameOnScreen(), { type: "mark", mark });

/**
 * The deal as the body of a /v1/settle request, and that route's answer. `answer` is null until the
 * money is known and nothing is left to ask. `over` says that the deal has ended.
 * @returns {{body: Values, answer: Settlement | null, over: boolean}}
 */
export function dealOnScreen() {
  const desk = deskOnScreen();
  if (!desk) return { body: {}, answer: null, over: false };
  const { deal, region, outcome } = desk;
  const settlement = outcome.kind === "money" ? outcome.settlement : null;
  const answer = settlement?.questions.length ? null : settlement;
  const { body } = settleRequest(deal, region);
  const sent = JSON.parse(JSON.stringify({ ...body, explain: undefined }));
  return { body: sent, answer, over: Boolean(answer?.next_dealer) };
}

// The service's answer, or what is still needed to ask for one.

/** @import { Child, Deal, Example, Seat } from "../types.js" */
/** @import { DeskView } from "../desks.js" */
/** @import { Money } from "../model/outcome.js" */

import { act } from "../actions.js";
import { MAIN } from "../desks.js";
import { h } from "../dom.js";
import { features } from "../features.js";
import { t } from "../i18n.js";
import { isBlank, lastWinOf, seatsShown } from "../model/deal.js";
import { claimsByWin } from "../model/questions.js";
import { nameText } from "../model/wording.js";
import { openExample } from "../opening.js";
import { isSlow } from "../replies.js";
import { claimView, loserView } from "./claim.js";
import { once } from "./controls.js";
import { fullHandView, hintsView } from "./hints.js";
import { paymentsView, totalsView } from "./money.js";
import { seatName } from "./names.js";
import { needView, questionView, refusalView } from "./questions.js";
import { specialWaitsView, waitsView } from "./waits.js";

export const workingText = () => (isSlow() ? t("working_slowly") : t("working"));

/** @param {DeskView} desk */
export function resultCard(desk) {
  const { outcome } = desk;
  const waiting = outcome.kind === "waits" && outcome.waits.length > 0;
  const title = waiting ? t("waits.title", { seat: seatName(outcome.seat) }) : t("result");
  const busy = outcome.kind === "working";
  return h(
    "section.card.result",
    { id: "result", "aria-label": t("result"), "aria-busy": busy, tabindex: -1 },
    h("h2", {}, title),
    h("div", {}, content(desk)),
    examples(desk),
  );
}

/** @type {(desk: DeskView) => Child} */
function content(desk) {
  const { outcome, region } = desk;
  switch (outcome.kind) {
    case "need":
      return needView(desk, outcome.need);
    case "working":
      return h("p.prompt", {}, workingText());
    case "moving": {
      const stay = () => act({ type: "want", region: null });
      const label = t("regions.stay", { name: nameText(region) });
      return [
        h("p.prompt", {}, t("regions.moving")),
        h("div.chips", {}, once("chip", label, stay)),
      ];
    }
    case "failure":
      return refusalView(desk, outcome.failure);
    case "waits":
      return [
        waitsView(desk, outcome),
        specialWaitsView(desk, outcome),
        hintsView(desk, outcome.seat, outcome.hints),
      ];
    case "full":
      return fullHandView(desk, outcome);
    case "money":
      return moneyView(desk, outcome);
  }
}

/** @type {(desk: DeskView, money: Money) => Child} */
function moneyView(desk, money) {
  const { settlement, hints } = money;
  const isAssumed = settlement.questions.length > 0;
  const { deal } = desk;
  const buttons = features.map(({ underTotals }) => underTotals?.(desk));
  return [
    isAssumed && questionView(desk, money),
    totalsView(settlement, isAssumed),
    h("div.chips.under-totals", {}, otherClaimants(deal), buttons),
    claimsByWin(deal, settlement).map(({ claim, turn }) => claimView(desk, claim, deal.wins[turn])),
    settlement.losers?.map((loser) => loserView(desk, loser)),
    hintsView(desk, settlement.claims[0]?.seat, hints),
    paymentsView(desk, settlement),
  ];
}

/**
 * A hand that was entered and claims nothing may have been meant as a second winner's.
 * @param {Deal} deal
 */
function otherClaimants(deal) {
  const turn = deal.wins.length - 1;
  const discarder = deal.wins[turn]?.discarder;
  /** @param {Seat} seat */
  const mayClaim = (seat) =>
    deal.players[seat].hand.length > 0 && !lastWinOf(deal, seat) && seat !== discarder;
  /** @param {Seat} seat */
  const offer = (seat) =>
    once("chip", t("also_wins", { seat: seatName(seat) }), () =>
      act({ type: "toggleWinner", turn, seat }),
    );
  return discarder && seatsShown(deal).filter(mayClaim).map(offer);
}

/**
 * Offered only where they can replace no tile of the player's own.
 * @param {DeskView} desk
 */
function examples({ name, deal, region, origin, edited, wanted }) {
  const isFree = isBlank(deal) || (origin === "example" && !edited);
  if (!region.examples.length || !isFree || name !== MAIN || wanted) return null;
  /** @param {Example} example */
  const button = (example) =>
    h(
      "button.chip",
      { "data-example": example.id, onclick: () => openExample(example, region.sent) },
      example.title,
    );
  return h(
    "div.part.examples",
    { role: "group", "aria-label": t("examples") },
    h("h3", {}, t("examples")),
    h("div.chips", {}, region.examples.map(button)),
  );
}

// The service's answer, or what is still needed to ask for one.

import { edit } from "../actions.js";
import { h } from "../dom.js";
import { fromFeatures } from "../features.js";
import { t } from "../i18n.js";
import { isBlank, lastWinOf, seatsShown } from "../model/deal.js";
import { claimsByWin } from "../model/doubts.js";
import { toggleWinner } from "../model/edits.js";
import { openExample } from "../opening.js";
import { claimView, loserView } from "./claim.js";
import { failureView } from "./controls.js";
import { fullHandView, hintsView } from "./hints.js";
import { paymentsView, totalsView } from "./money.js";
import { seatName } from "./names.js";
import { doubtView, needView } from "./questions.js";
import { specialWaitsView, waitsView } from "./waits.js";

export function resultCard(state) {
  const { question, reply } = state;
  const busy = question.request !== undefined && !reply;
  const waiting = reply?.answer?.waits?.length > 0;
  const title = waiting ? t("waits.title", { seat: seatName(question.seat) }) : t("result");
  return h(
    "section.card.result",
    { id: "result", "aria-label": t("result"), "aria-busy": busy, tabindex: -1 },
    h("h2", {}, title),
    h("div", {}, busy ? h("p.prompt", {}, t("working")) : content(state)),
    examples(state),
  );
}

function content(state) {
  if (state.question.need) return needView(state);
  const { answer, failure } = state.reply;
  if (failure) return failureView(state.region, failure);
  if (answer.waits)
    return [
      waitsView(state, answer),
      specialWaitsView(state, answer),
      hintsView(state, state.question.seat),
    ];
  if (answer.discards) return fullHandView(state, answer);
  return settlement(state, answer);
}

function settlement(state, answer) {
  const { deal, doubt } = state;
  const claims = claimsByWin(deal, answer);
  return [
    doubt && doubtView(state),
    totalsView(answer, doubt !== null),
    h("div.chips.under-totals", {}, otherClaimants(deal), fromFeatures("underTotals")),
    claims.map(({ claim, turn }, index) => claimView(state, claim, index, deal.wins[turn])),
    answer.losers?.map((loser) => loserView(state, loser)),
    hintsView(state, answer.seat),
    paymentsView(state, answer),
  ];
}

/** A hand that was entered and claims nothing may have been meant as a second winner's. */
function otherClaimants(deal) {
  const win = deal.wins.at(-1);
  const mayClaim = (seat) =>
    deal.players[seat].hand.length > 0 && !lastWinOf(deal, seat) && seat !== win.discarder;
  const offer = (seat) => {
    const onclick = () => edit((copy) => toggleWinner(copy, copy.wins.at(-1), seat));
    const label = t("also_wins", { seat: seatName(seat) });
    return h("button.chip", { onclick, "data-once": "" }, label);
  };
  return win?.discarder && seatsShown(deal).filter(mayClaim).map(offer);
}

/** Offered only where they can replace no tile of the player's own. */
function examples({ deal, region, origin }) {
  if (!region.examples.length || !(isBlank(deal) || origin === "example")) return null;
  const button = (example) =>
    h(
      "button.chip",
      { "data-example": example.id, onclick: () => openExample(example) },
      example.title,
    );
  return h(
    "div.part.examples",
    { role: "group", "aria-label": t("examples") },
    h("h3", {}, t("examples")),
    h("div.chips", {}, region.examples.map(button)),
  );
}

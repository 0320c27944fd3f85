// The result in one line. It is always in view on a phone, and screen readers announce it.

import { Unreachable } from "../api.js";
import { h } from "../dom.js";
import { fromFeatures } from "../features.js";
import { labelled, listed, t, term } from "../i18n.js";
import { claimsByWin } from "../model/doubts.js";
import { failureText, plain } from "../model/wording.js";
import { goTo } from "../steadiness.js";
import { howWon } from "./claim.js";
import { retryButton } from "./controls.js";
import { distanceText } from "./hints.js";
import { seatsIn, signed } from "./money.js";
import { seatLabel, seatName } from "./names.js";
import { doubtText, needText } from "./questions.js";
import { tile } from "./tile.js";
import { manyWaitsText, worthNaming } from "./waits.js";

const MOST_TILES = 6;

const words = (text) => h("span.words", {}, text);

export function summaryBar(state) {
  const label = state.doubt ? t("see_question") : t("see_result");
  const details = h("button", { onclick: () => goTo("#result", "start") }, label);
  return h(
    "div.summary-bar",
    { class: [state.doubt && "asking", fromFeatures("names").some(Boolean) && "named"] },
    h("div.summary", { role: "status" }, summary(state)),
    fromFeatures("barButton"),
    state.reply?.failure instanceof Unreachable ? retryButton() : details,
  );
}

function summary(state) {
  if (state.question.need) return words(needText(state));
  if (!state.reply) return words(t("working"));
  const { answer, failure } = state.reply;
  if (failure) return words(failureText(state.region, failure));
  if (state.doubt) return words(doubtText(state));
  if (answer.discards) return words(distanceText(answer));
  return answer.waits ? waitsSummary(state, answer) : moneySummary(state, answer);
}

function waitsSummary(state, { waits, can_win, reason }) {
  const hints = state.followUp?.reply?.answer;
  if (reason) return words(plain(state.region, reason.detail));
  if (!waits.length) return words(hints ? distanceText(hints) : t("not_ready"));
  const named = worthNaming(waits);
  const many = manyWaitsText(state, named);
  const lead = can_win ? t("waits.on") : t("waits.on_no_win");
  if (many) return words(labelled(lead, many));
  const tiles = named.slice(0, MOST_TILES).map((wait) => tile(wait.tile));
  return [words(lead), tiles, named.length > MOST_TILES && "…"];
}

function moneySummary({ deal, region }, answer) {
  const claims = claimsByWin(deal, answer);
  if (claims.length && !claims.some(({ claim }) => claim.valid)) {
    const [{ claim }] = claims;
    const label = `${seatName(claim.seat)} ${t("no_win")}`;
    return words(labelled(label, plain(region, claim.reason.detail)));
  }
  // How the hand was won is set further down the page, so the bar says what it was taken to be.
  const seatsWith = (valid, turn) =>
    claims
      .filter((each) => each.turn === turn && each.claim.valid === valid)
      .map(({ claim }) => seatName(claim.seat));
  const said = (seats, outcome) => seats.length > 0 && labelled(listed(seats), outcome);
  const outcomes = (win, turn) => [
    said(seatsWith(true, turn), howWon(region, win)),
    said(seatsWith(false, turn), t("no_win")),
  ];
  const headline = [
    !answer.next_dealer && t("so_far"),
    ...deal.wins.flatMap(outcomes),
    deal.wall_exhausted && term("ending", "draw"),
  ];
  const total = (seat) =>
    h("span.total", {}, h("small", {}, seatLabel(seat)), " ", signed(answer.totals[seat]), " ");
  return [
    h("small.headline", {}, headline.filter(Boolean).join(" · "), " "),
    seatsIn(answer.totals).map(total),
  ];
}

// The result in one line. It is always in view on a phone, and screen readers announce it.

/** @import { Child, Seat, Settlement, Win } from "../types.js" */
/** @import { DeskView } from "../desks.js" */
/** @import { Waiting } from "../model/outcome.js" */

import { Unreachable } from "../api.js";
import { h } from "../dom.js";
import { features } from "../features.js";
import { labelled, listed, t, term } from "../i18n.js";
import { claimsByWin } from "../model/questions.js";
import { canWin } from "../model/outcome.js";
import { plain } from "../model/wording.js";
import { goTo } from "../steadiness.js";
import { howWon } from "./claim.js";
import { retryButton } from "./controls.js";
import { distanceText } from "./hints.js";
import { seatsIn, signed } from "./money.js";
import { seatLabel, seatName, seatsAreNamed } from "./names.js";
import { needText, questionText, refusalText } from "./questions.js";
import { workingText } from "./result.js";
import { goToStatements, seatsToState } from "./statements.js";
import { tile } from "./tile.js";
import { manyWaitsText } from "./waits.js";

const MOST_TILES = 6;

/** @param {string} text */
const words = (text) => h("span.words", {}, text);

/** @param {DeskView} desk */
export function summaryBar(desk) {
  const { outcome } = desk;
  const seats = seatsToState(desk);
  const asking =
    seats.length > 0 || (outcome.kind === "money" && outcome.settlement.questions.length > 0);
  const label = asking ? t("see_question") : t("see_result");
  const details = h(
    "button",
    { onclick: seats.length ? goToStatements : () => goTo("#result", "start") },
    label,
  );
  return h(
    "div.summary-bar",
    { class: [asking && "asking", seatsAreNamed() && "named"] },
    h("div.summary", { role: "status" }, summary(desk)),
    features.map(({ barButton }) => barButton?.(desk)),
    outcome.kind === "failure" && outcome.failure instanceof Unreachable ? retryButton() : details,
  );
}

/** @type {(desk: DeskView) => Child} */
function summary(desk) {
  const { outcome } = desk;
  switch (outcome.kind) {
    case "need":
      return words(needText(desk, outcome.need));
    case "working":
      return words(workingText());
    case "moving":
      return words(t("regions.moving"));
    case "failure":
      return words(refusalText(desk, outcome.failure));
    case "waits":
      return waitsSummary(desk, outcome);
    case "full":
      return words(distanceText(outcome.hints));
    case "money":
      return outcome.settlement.questions.length
        ? words(questionText(desk, outcome))
        : moneySummary(desk, outcome.settlement);
  }
}

/** @type {(desk: DeskView, waiting: Waiting) => Child} */
function waitsSummary(desk, { waits, reason, hints }) {
  if (reason) return words(plain(desk.region, reason.detail));
  if (!waits.length) return words(hints?.answer ? distanceText(hints.answer) : t("not_ready"));
  // There is no room for reasons, so it names the waits that win, or all of them if none does.
  const winning = waits.filter(canWin);
  const named = winning.length ? winning : waits;
  const many = manyWaitsText(desk, named);
  const lead = winning.length ? t("waits.on") : t("waits.on_no_win");
  if (many) return words(labelled(lead, many));
  const tiles = named.slice(0, MOST_TILES).map((wait) => tile(wait.tile));
  return [words(lead), tiles, named.length > MOST_TILES && "…"];
}

/** @type {(desk: DeskView, settlement: Settlement) => Child} */
function moneySummary({ deal, region }, settlement) {
  const claims = claimsByWin(deal, settlement);
  if (claims.length && !claims.some(({ claim }) => claim.valid)) {
    const [{ claim }] = claims;
    const label = `${seatName(claim.seat)} ${t("no_win")}`;
    return words(labelled(label, plain(region, claim.reason?.detail)));
  }
  /**
   * How the hand was won is set further down the page, so the bar says what it was taken to be.
   * @type {(win: Win, turn: number) => (string | false)[]}
   */
  const outcomes = (win, turn) =>
    [true, false].map((valid) => {
      const own = claims.filter((each) => each.turn === turn && each.claim.valid === valid);
      const seats = listed(own.map(({ claim }) => seatName(claim.seat)));
      return own.length > 0 && labelled(seats, valid ? howWon(region, win) : t("no_win"));
    });
  const headline = [
    !settlement.next_dealer && t("so_far"),
    ...deal.wins.flatMap(outcomes),
    deal.wall_exhausted && term("ending", "draw"),
  ];
  /** @param {Seat} seat */
  const total = (seat) =>
    h("span.total", {}, h("small", {}, seatLabel(seat)), " ", signed(settlement.totals[seat]), " ");
  return [
    h("small.headline", {}, headline.filter(Boolean).join(" · "), " "),
    seatsIn(settlement.totals).map(total),
  ];
}

// The service's answer, or what is still needed to ask for one, in full and in one line.

import { edit } from "../actions.js";
import { Unreachable } from "../api.js";
import { h } from "../dom.js";
import { listed, t, term } from "../i18n.js";
import { isOneHand, lastWinOf, seatsShown } from "../model/deal.js";
import { endingOf, putWinningTileInHand, set, toggleWinner } from "../model/edits.js";
import { tileName } from "../model/tiles.js";
import { askAgain } from "../store.js";
import { claimView, howWon } from "./claim.js";
import { discarderControl, winnersControl } from "./ending.js";
import { paymentsView, seatsIn, signed, totalsView } from "./money.js";
import { failureText } from "./refusal.js";
import { control } from "./settings.js";
import { tile } from "./tile.js";
import { discardsView, waitsView, worthNaming } from "./waits.js";

const TILES_IN_SUMMARY = 6;

export function resultCard(state) {
  const { question, reply } = state;
  const busy = question.request !== undefined && !reply;
  const waiting = reply?.answer?.waits !== undefined;
  const title = waiting ? t("waits.title", { seat: term("seat", question.seat) }) : t("result");
  return h(
    "section.card.result",
    { id: "result", "aria-label": t("result"), "aria-busy": busy, tabindex: -1 },
    h("h2", {}, title),
    busy ? h("p.prompt", {}, t("working")) : content(state),
  );
}

function content(state) {
  if (state.question.need) return needView(state);
  const { answer, failure } = state.reply;
  if (failure) {
    const retry = h("button.chip", { onclick: askAgain }, t("retry"));
    return [
      h("p.failure", {}, failureText(state.region, failure)),
      failure instanceof Unreachable && retry,
    ];
  }
  if (answer.waits) return waitsView(state, answer);
  if (answer.discards) return discardsView(state, answer);
  return settlement(state, answer);
}

const claimsIn = (answer) => answer.claims ?? [answer];

function settlement(state, answer) {
  const { deal } = state;
  // Claims come win by win, one for each of its winners.
  const wins = deal.wins.flatMap((win) => win.winners.map(() => win));
  const rethink = () => edit((copy) => putWinningTileInHand(copy, answer.seat));
  const unfinished = isOneHand(deal) && !answer.decomposition && deal.wins[0].winning_tile;
  return [
    totalsView(answer),
    otherClaimants(deal),
    claimsIn(answer).map((claim, index) => claimView(state, claim, index, wins[index])),
    Boolean(unfinished) && h("button.chip", { onclick: rethink }, t("discards")),
    paymentsView(state, answer),
  ];
}

/** A hand that was entered and claims nothing may have been meant as a second winner's. */
function otherClaimants(deal) {
  const win = deal.wins.at(-1);
  const mayClaim = (seat) =>
    deal.players[seat].hand.length > 0 && !lastWinOf(deal, seat) && seat !== win.discarder;
  const seats = win?.discarder ? seatsShown(deal).filter(mayClaim) : [];
  const offer = (seat) => {
    const onclick = () => edit((copy) => toggleWinner(copy, copy.wins.at(-1), seat));
    return h("button.chip", { onclick }, t("also_wins", { seat: term("seat", seat) }));
  };
  return seats.length > 0 && h("div.chips.part", {}, seats.map(offer));
}

function needText({ deal, question: { need, seat, count, setting, turn, index } }) {
  if (need === "tiles") return t("need.tiles", { seat: term("seat", seat), count });
  if (need === "fewer") return t("need.fewer", { seat: term("seat", seat), count });
  if (need === "setting") return t("need.setting", { label: setting.label });
  if (need === "timing") {
    const gang = tileName(deal.players[seat].melds[index].tiles[0]);
    return t("need.timing", { seat: term("seat", seat), tile: gang });
  }
  if (need === "winner") return t("need.winner");
  return deal.wins[turn].win_type === "rob_gang" ? t("need.robbed") : t("need.discarder");
}

function needView(state) {
  const { need, setting, turn } = state.question;
  const remedies = {
    setting: () => control(state, setting, (deal) => deal.context),
    winner: () => winnersControl(state, turn),
    discarder: () => discarderControl(state, turn),
    timing: () => timingControl(state.question),
    tiles: () => h("p.hint", {}, state.region.summary),
  };
  return h("div.need", {}, h("p.prompt", {}, needText(state)), remedies[need]?.());
}

function timingControl({ seat, index, count }) {
  const choice = (_, number) => {
    const date = (copy) => set(copy.players[seat].melds[index], "after_wins", number);
    const label = number ? t("timing.after", { number }) : t("timing.first");
    return h("button.chip", { onclick: () => edit(date) }, label);
  };
  return h("div.chips", {}, Array.from({ length: count + 1 }, choice));
}

/** Always in view on a phone, where the result is below the keypad. Screen readers announce it. */
export function summaryBar(state) {
  const reveal = () => {
    const result = document.getElementById("result");
    result.focus({ preventScroll: true });
    result.scrollIntoView();
  };
  return h(
    "div.summary-bar",
    {},
    h("div.summary", { role: "status" }, summary(state)),
    h("button", { onclick: reveal }, t("see_result")),
  );
}

function summary(state) {
  const words = (text) => h("span.words", {}, text);
  if (state.question.need) return words(needText(state));
  if (!state.reply) return null;
  const { answer, failure } = state.reply;
  if (failure) return words(failureText(state.region, failure));
  if (answer.discards) return words(t("need.last_tile"));
  if (answer.waits) {
    if (!answer.ready) return words(t("not_ready"));
    const tiles = worthNaming(answer.waits).map((wait) => tile(wait.tile));
    const more = tiles.length > TILES_IN_SUMMARY && "…";
    const lead = answer.can_win ? t("discards.waits") : t("discards.no_win");
    return [words(lead), tiles.slice(0, TILES_IN_SUMMARY), more];
  }
  const refused = claimsIn(answer).find((claim) => !claim.valid);
  if (refused) {
    const label = `${term("seat", refused.seat)} ${t("no_win")}`;
    return words(t("labelled", { label, value: refused.reason.detail }));
  }
  // How the hand was won is set further down the page, so the bar says what it was taken to be.
  const wins = state.deal.wins.map((win) => {
    const winners = listed(win.winners.map((seat) => term("seat", seat)));
    return t("labelled", { label: winners, value: howWon(win) });
  });
  const total = (seat) =>
    h("span.total", {}, h("small", {}, term("wind", seat)), " ", signed(answer.totals[seat]), " ");
  const headline = wins.join(" · ") || term("ending", endingOf(state.deal));
  return [h("small.headline", {}, headline, " "), seatsIn(answer.totals).map(total)];
}

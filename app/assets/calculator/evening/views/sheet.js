// An evening as it is read: the totals, the deals, who pays whom, and the ways to share it.
// Each view takes {sheet, region, standing}, be they the player's own or a link's.

import { linkTo } from "../../address.js";
import { h } from "../../dom.js";
import { labelled, listed, t, term } from "../../i18n.js";
import { isGang, isRecord } from "../../model/deal.js";
import { fanCount, kindLabel, labelOf, nameText } from "../../model/wording.js";
import { update } from "../../store.js";
import { failureView } from "../../views/controls.js";
import { copyButtons } from "../../views/copy.js";
import { signed } from "../../views/money.js";
import { fieldOf } from "../model/counted.js";
import { finesOf } from "../model/fines.js";
import { dealNumber, isPlayed } from "../model/sheet.js";
import { requestOf, totalsOf } from "../standing.js";
import { chart } from "./chart.js";
import { amountsView, areLong, entryTitle, seatingText } from "./parts.js";

export function stakesText({ sheet, region }) {
  return region && `${nameText(region)} · ${labelOf(region, "base")} ${sheet.base ?? 1}`;
}

/** The totals, and why they are not the whole evening's if they are not. */
export function totalsPart({ sheet, region, standing }, dealer) {
  const { rows, broken, failure } = standing;
  const uncounted = sheet.deals.length - rows.length;
  const known = rows.length > 0 || !uncounted;
  return [
    amountsView(sheet.people, known ? totalsOf(sheet, standing) : null, {
      dealer,
      stale: uncounted > 0,
    }),
    broken && h("p.failure", {}, t("evening.broken", { title: entryTitle(sheet, broken.index) })),
    failure && failureView(region, failure),
    failure && uncounted > 0 && h("p.hint", {}, t("evening.uncounted", { count: uncounted })),
  ];
}

export const chartPart = ({ sheet, standing }) => chart(sheet.people, standing.rows);

const LATEST = 8; // any more, and who pays whom would be a long way down
let showingAll = false;

function showAll() {
  showingAll = true;
  update();
}

/** The deals, the latest first. `open` is given the index of one that is pressed. */
export function dealsCard(evening, open) {
  const { sheet, region, standing } = evening;
  if (!sheet.deals.length) return null;
  const long = standing.rows.some(({ totals }) => areLong(Object.values(totals)));
  function line(entry, index) {
    const row = standing.rows[index];
    const failure = standing.broken?.index === index && standing.broken.failure;
    const amount = (name) =>
      h(
        "span",
        { class: [row?.totals[name] > 0 && "gain", !row?.totals[name] && "nil"] },
        h("span.unseen", {}, `${name} `),
        row ? signed(row.totals[name]) : "–",
      );
    return h(
      "li",
      { class: [failure && "broken"] },
      h(
        "button",
        { onclick: () => open(index), "aria-haspopup": "dialog", "data-entry": index },
        h("b", {}, isPlayed(entry) ? dealNumber(sheet, index) : "±"),
        h("span.evening-story", {}, story(region, entry, row)),
        h("span.evening-columns", { class: [long && "long"] }, sheet.people.map(amount)),
      ),
      failure && failureView(region, failure),
    );
  }
  const all = [...sheet.deals.keys()].reverse();
  const shown = showingAll || standing.broken ? all : all.slice(0, LATEST);
  const heads = sheet.people.map((name) => h("span", {}, name));
  return h(
    "section.card.evening-deals",
    { "aria-label": t("evening.list") },
    h("h2", {}, t("evening.list")),
    h("div.evening-columns.heads", { "aria-hidden": true }, heads),
    h(
      "ul",
      {},
      shown.map((index) => line(sheet.deals[index], index)),
    ),
    shown.length < all.length &&
      h("button.link", { onclick: showAll }, t("evening.show_all", { count: all.length })),
  );
}

/** What happened, in a line. Before the service has answered it has only the entry to go by. */
export function story(region, entry, row) {
  const { players = {}, wins = [] } = entry;
  const claimOf = (name) =>
    row?.settlement.claims.filter(({ seat }) => row.seats[seat] === name).at(-1);
  function winner(name) {
    const claim = claimOf(name);
    if (claim && !claim.valid) return `${name} ${t("no_win")}`;
    const fan = claim?.total_fan ?? players[name]?.fan;
    return region && fan !== undefined ? `${name} ${fanCount(region, fan)}` : name;
  }
  const melds = Object.values(players).flatMap((player) => player.melds ?? []);
  const gangs = melds.filter((meld) => isRecord(meld) && isGang(meld)).length;
  const fine = ({ payer, payees, note }) =>
    [t("pays", { payer, payee: listed(payees) }), note].filter(Boolean).join(" · ");
  const parts = [
    ...wins.map((win) =>
      t("evening.won", { who: listed(win.winners.map(winner)), how: how(region, win) }),
    ),
    entry.wall_exhausted && term("ending", "draw"),
    gangs > 0 && t("evening.gang_count", { count: gangs }),
    ...finesOf(entry).map(fine),
  ];
  return parts.filter(Boolean).join(" · ");
}

function how(region, { win_type, discarder: seat, special }) {
  const choices = (region && fieldOf(region, "win", "special")?.choices) ?? [];
  const claimed = choices.find(({ id }) => id === special)?.label;
  if (!seat) return claimed ?? t("how.self_draw");
  const way = win_type === "rob_gang" ? t("how.rob_gang", { seat }) : t("how.discard", { seat });
  return listed([claimed, way].filter(Boolean));
}

/** One entry in full: who dealt, what it paid, and how that came about. */
export function entryDetails({ sheet, region, standing }, index) {
  const entry = sheet.deals[index];
  const row = standing.rows[index];
  const failure = standing.broken?.index === index && standing.broken.failure;
  const totals = row && sheet.people.map((name) => row.totals[name]);
  return [
    h("p", {}, story(region, entry, row)),
    row?.settlement && h("p.hint", {}, seatingText(region, row)),
    failure && failureView(region, failure),
    row && amountsView(sheet.people, totals),
    row && paymentsPart(region, row),
  ];
}

export function paymentsPart(region, { seats, settlement, adjustments }) {
  const named = ({ payer, payee, amount, kind, formula }) => ({
    payer: seats[payer],
    payee: seats[payee],
    amount,
    note: `${kindLabel(region, kind)} · ${formula}`,
  });
  const { payments = [], cancelled } = settlement ?? {};
  const all = [...payments.map(named), ...adjustments];
  return h(
    "div.evening-payments",
    {},
    all.length ? debts(all) : h("p", {}, t("no_payments")),
    cancelled && h("div.cancelled", {}, h("h4", {}, t("cancelled")), debts(cancelled.map(named))),
  );
}

function debts(items) {
  const debt = ({ payer, payee, amount, note }) =>
    h(
      "li",
      {},
      h("span", {}, t("pays", { payer, payee })),
      h("small", {}, note),
      h("b", {}, amount),
    );
  return h("ul.payments", {}, items.map(debt));
}

export function settlingCard({ sheet, standing: { transfers } }) {
  if (!sheet.deals.length) return null;
  const said = transfers ? t("evening.square") : t("evening.not_yet");
  return h(
    "section.card.evening-settling",
    { "aria-label": t("evening.settling") },
    h("h2", {}, t("evening.settling")),
    transfers?.length ? debts(transfers) : h("p.hint", {}, said),
  );
}

export function sharePart(evening) {
  const { sheet, standing } = evening;
  const totals = totalsOf(sheet, standing);
  const lines = standing.transfers && [
    `${stakesText(evening)} · ${dealCount(sheet)}`,
    ...sheet.people.map((name, at) => labelled(name, signed(totals[at]))),
    "",
    ...standing.transfers.map((debt) => labelled(t("pays", debt), debt.amount)),
  ];
  return copyButtons([
    { id: "evening-link", label: t("share.link"), text: linkTo(requestOf(sheet)) },
    { id: "evening-text", label: t("evening.copy_text"), text: lines?.join("\n").trim() },
  ]);
}

export const dealCount = (sheet) =>
  t("evening.deal_count", { count: sheet.deals.filter(isPlayed).length });

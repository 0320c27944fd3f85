// Who pays whom. Every number is the service's: the page adds nothing up.

/** @import { Catalogue, Child, Deal, Payment, Seat, Settlement } from "../types.js" */

import { h } from "../dom.js";
import { labelled, listed, t, term } from "../i18n.js";
import { changedRules, SEATS } from "../model/deal.js";
import { tileName } from "../model/tiles.js";
import { fanText, kindLabel, nameText } from "../model/wording.js";
import { seatLabel, seatName } from "./names.js";
import { valueText } from "./setting.js";

/** A longer formula takes a line of its own. */
const LONGEST_BESIDE = 18;

/** @param {number} amount */
export const signed = (amount) => (amount > 0 ? `+${amount}` : String(amount).replace("-", "−"));
/** @param {Record<Seat, unknown>} totals */
export const seatsIn = (totals) => SEATS.filter((seat) => seat in totals);

/** @type {(settlement: Settlement, isAssumed?: boolean) => Child} */
export function totalsView({ totals, ready = {} }, isAssumed = false) {
  /** @param {Seat} seat */
  const total = (seat) =>
    h(
      "div",
      { class: [totals[seat] > 0 && "gain"] },
      h("dt", {}, seatLabel(seat, term("seat", seat))),
      h("dd", { "data-total": seat }, signed(totals[seat])),
      seat in ready && h("dd.hint", {}, ready[seat] ? t("ready") : t("not_ready")),
    );
  return h(
    "dl.totals",
    { "aria-label": t("totals"), class: [isAssumed && "assumed"] },
    seatsIn(totals).map(total),
  );
}

/** @type {(table: {deal: Deal, region: Catalogue}, answer: Settlement) => Child} */
export function paymentsView({ deal, region }, answer) {
  const { payments, cancelled, next_dealer: dealer } = answer;
  /** @param {Payment[]} items */
  const list = (items) =>
    h(
      "ul.payments",
      {},
      items.map((item) => payment(region, item)),
    );
  const rules = changedRules(deal, region).map(({ rule, choice, value }) =>
    [rule.label, choice?.label, valueText(rule, value)].filter(Boolean).join(" "),
  );
  return h(
    "div.part",
    {},
    h("h3", {}, t("payments")),
    payments.length ? list(payments) : h("p", {}, t("no_payments")),
    cancelled && h("div.cancelled", {}, h("h4", {}, t("cancelled")), list(cancelled)),
    Object.keys(answer.totals_by_kind).length > 1 && byKind(region, answer),
    h("p.hint", {}, dealer ? t("next_dealer", { seat: seatName(dealer) }) : t("not_over")),
    rules.length > 0 && h("p.hint", {}, labelled(t("rules"), listed(rules))),
  );
}

/** @type {(region: Catalogue, payment: Payment) => Child} */
function payment(region, { payer, payee, amount, kind, formula, tile, fans = [] }) {
  // The formula names this payment's own fans, but only in Chinese, and a tally by its sum alone.
  const unnamed = fans.filter((fan) => !formula.includes(nameText(fan)));
  return h(
    "li",
    { class: [formula.length > LONGEST_BESIDE && "long"] },
    h("span", {}, t("pays", { payer: seatName(payer), payee: seatName(payee) })),
    h(
      "small",
      {},
      kindLabel(region, kind),
      tile && ` ${tileName(tile)}`,
      " · ",
      h("span", {}, formula),
    ),
    h("b", {}, amount),
    unnamed.length > 0 &&
      h("p.hint", {}, t("payment_fans", { fans: listed(unnamed.map(fanText)) })),
  );
}

/**
 * For a table that pays gangs on the spot, and wants only the rest.
 * @type {(region: Catalogue, answer: Settlement) => Child}
 */
function byKind(region, { totals, totals_by_kind: kinds }) {
  const seats = seatsIn(totals);
  /** @param {[string, Record<Seat, number>]} entry */
  const row = ([kind, amounts]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, kindLabel(region, kind)),
      seats.map((seat) => h("td", {}, signed(amounts[seat]))),
    );
  const heads = seats.map((seat) => h("th", { scope: "col" }, seatLabel(seat, term("seat", seat))));
  return h(
    "div.by-kind",
    {},
    h(
      "table",
      { "aria-label": t("by_kind") },
      h("thead", {}, h("tr", {}, h("td", {}), heads)),
      h("tbody", {}, Object.entries(kinds).map(row)),
    ),
  );
}

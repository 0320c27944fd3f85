// Who pays whom. Every number is the service's: the page adds nothing up.

import { h } from "../dom.js";
import { listed, t, term } from "../i18n.js";
import { changedRules, SEATS } from "../model/deal.js";
import { tileName } from "../model/tiles.js";
import { valueText } from "./settings.js";

export const signed = (amount) => (amount > 0 ? `+${amount}` : String(amount).replace("-", "−"));
export const seatsIn = (totals) => SEATS.filter((seat) => seat in totals);

export function totalsView({ totals, ready = {} }) {
  const total = (seat) =>
    h(
      "div",
      { class: [totals[seat] > 0 && "gain"] },
      h("dt", {}, term("seat", seat)),
      h("dd", { "data-total": seat }, signed(totals[seat])),
      seat in ready && h("dd.hint", {}, ready[seat] ? t("ready") : t("not_ready")),
    );
  return h("dl.totals", { "aria-label": t("totals") }, seatsIn(totals).map(total));
}

export function paymentsView({ deal, region }, answer) {
  const { payments, next_dealer: dealer } = answer;
  const rules = changedRules(deal, region).map(({ rule, choice, value }) =>
    [rule.label, choice?.label, valueText(rule, value)].filter(Boolean).join(" "),
  );
  return h(
    "div.part",
    {},
    h("h3", {}, t("payments")),
    payments.length ? h("ul.payments", {}, payments.map(payment)) : h("p", {}, t("no_payments")),
    Object.keys(answer.totals_by_kind).length > 1 && byKind(answer),
    h("p.hint", {}, dealer ? t("next_dealer", { seat: term("seat", dealer) }) : t("not_over")),
    rules.length > 0 && h("p.hint", {}, t("labelled", { label: t("rules"), value: listed(rules) })),
  );
}

function payment({ payer, payee, amount, kind, formula, tile }) {
  return h(
    "li",
    {},
    h("span", {}, t("pays", { payer: term("seat", payer), payee: term("seat", payee) })),
    h("small", {}, term("kind", kind), tile && ` ${tileName(tile)}`, " · ", h("span", {}, formula)),
    h("b", {}, amount),
  );
}

/** For a table that pays gangs on the spot, and wants only the rest. */
function byKind({ totals, totals_by_kind: kinds }) {
  const seats = seatsIn(totals);
  const row = ([kind, amounts]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, term("kind", kind)),
      seats.map((seat) => h("td", {}, signed(amounts[seat]))),
    );
  const heads = seats.map((seat) => h("th", { scope: "col" }, term("seat", seat)));
  return h(
    "table.by-kind",
    { "aria-label": t("by_kind") },
    h("thead", {}, h("tr", {}, h("td", {}), heads)),
    h("tbody", {}, Object.entries(kinds).map(row)),
  );
}

// An evening as it is read: the totals, the entries, who pays whom, and the ways to share it.
// It may be the player's own, an earlier one, or a link's.

import { Refusal, Unreachable } from "../../api.js";
import { h } from "../../dom.js";
import { labelled, language, listed, t, term } from "../../i18n.js";
import { DEALER, isRecord } from "../../model/deal.js";
import { FLAT_AMOUNT } from "../../model/stakes.js";
import { fanCount, kindLabel, labelOf, nameText, plain } from "../../model/wording.js";
import { replyTo } from "../../replies.js";
import { failureView } from "../../views/controls.js";
import { copyButtons } from "../../views/copy.js";
import { signed } from "../../views/money.js";
import { draftAt, writeDraft } from "../kept.js";
import { finesOf } from "../model/fines.js";
import { fragmentOf } from "../model/link.js";
import { dealNumber, isPlayed, seatedAfter } from "../model/sheet.js";
import { amountOf, totalsOf } from "../model/standing.js";
import { amountsView, areLong, entryTitle, seatingText } from "./parts.js";

/** @import {Catalogue, Fault} from "../../types.js" */
/** @import {Debt, Entry, Fields, Sheet, Win} from "../model/sheet.js" */
/** @import {Row} from "../model/standing.js" */
/** @import {Reading} from "../reading.js" */

const LATEST = 8; // any more, and who pays whom would be a long way down
const MOST_COLUMNS = 5;

/** @param {Reading} reading */
export function stakesText({ sheet, region }) {
  if (!region) return null;
  const flat = sheet.rules?.[FLAT_AMOUNT];
  const parts = [
    nameText(region),
    flat !== undefined && `${t("stakes.flat")} ${flat}`,
    `${labelOf(region, "base")} ${sheet.base ?? 1}`,
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * @param {Catalogue | null} region
 * @param {Fault[]} errors
 */
export const refusalView = (region, errors) =>
  failureView(region, new Refusal({ [language()]: errors }));

/**
 * The totals, and why they are not the whole evening's if they are not.
 * @param {Reading} reading
 * @param {string} [dealer]
 * @param {string[]} [shown] Those whose totals there is room for, if not all.
 */
export function totalsPart({ sheet, region, standing, failure }, dealer, shown) {
  const { people, deals } = sheet;
  const { rows, broken } = standing;
  const uncounted = deals.length - rows.length;
  const totals = rows.length > 0 || !uncounted ? totalsOf(people, standing) : null;
  const assumed = rows.flatMap(({ questions }, at) => (questions?.length ? [at] : []));
  const numbers = listed(assumed.map((at) => dealNumber(sheet, at)));
  const offline = uncounted ? t("evening.uncounted", { count: uncounted }) : t("evening.offline");
  return [
    amountsView(people, totals, {
      dealer,
      shown,
      stale: uncounted > 0,
      seated: seatedAfter(sheet, deals.length),
    }),
    broken && h("p.failure", {}, t("evening.broken", { title: entryTitle(sheet, broken.index) })),
    assumed.length > 0 && h("p.evening-warning", {}, t("evening.assumed", { numbers })),
    failure instanceof Unreachable
      ? h("p.evening-warning", {}, offline)
      : failure && failureView(region, failure),
  ];
}

/**
 * The entries, the latest first.
 * @param {Reading} reading
 * @param {(index: number) => void} open
 */
export function dealsCard({ sheet, region, standing }, open) {
  const { people, deals } = sheet;
  const { rows, broken } = standing;
  if (!deals.length) return null;
  const inColumns = people.length <= MOST_COLUMNS;
  const long = people.length > 4 || rows.some(({ totals }) => areLong(Object.values(totals)));

  /** @param {Row | undefined} row */
  function amounts(row) {
    const named = inColumns ? people : people.filter((name) => row && amountOf(row.totals, name));
    const cells = named.map((name) => {
      const amount = row && amountOf(row.totals, name);
      return h(
        "span",
        { class: [Number(amount) > 0 && "gain", !amount && "nil"] },
        h("span", { class: [inColumns && "unseen"] }, `${name} `),
        amount === undefined ? "–" : signed(amount),
      );
    });
    return h("span.evening-columns", { class: [long && "long", !inColumns && "named"] }, cells);
  }

  /** @param {number} index */
  function line(index) {
    const [entry, row] = [deals[index], rows[index]];
    const hasMoney = isPlayed(entry) || entry.adjustments?.length;
    const errors = broken?.index === index && broken.errors;
    return h(
      "li",
      { class: [errors && "broken", Boolean(row?.questions?.length) && "assumed"] },
      h(
        "button",
        { onclick: () => open(index), "aria-haspopup": "dialog", "data-entry": index },
        h("b", {}, isPlayed(entry) ? dealNumber(sheet, index) : hasMoney ? "±" : "⇄"),
        h("span.evening-story", {}, story(region, entry, row)),
        Boolean(hasMoney) && amounts(row),
      ),
      errors && refusalView(region, errors),
    );
  }

  const unfolded = { key: "all", owner: deals[0] };
  const all = [...deals.keys()].reverse();
  const shown = draftAt(unfolded) || broken ? all : all.slice(0, LATEST);
  const showAll = () => writeDraft(unfolded, true);
  const heads = people.map((name) => h("span", {}, name));
  return h(
    "section.card.evening-deals",
    { "aria-label": t("evening.list") },
    h("h2", {}, t("evening.list")),
    inColumns && h("div.evening-columns.heads", { "aria-hidden": true }, heads),
    h("ul", {}, shown.map(line)),
    shown.length < all.length &&
      h("button.link", { onclick: showAll }, t("evening.show_all", { count: all.length })),
  );
}

/**
 * What happened, in a line. Before the service has answered it has only the entry to go by.
 * @param {Catalogue | null} region
 * @param {Entry} entry
 * @param {Pick<Row, "seats" | "settlement">} [row]
 */
export function story(region, entry, row) {
  const { players = {}, wins = [], people, rules } = entry;
  /** @type {Fields[]} */
  const claims = row?.settlement?.claims ?? [];
  /** @param {string} name */
  function winner(name) {
    const claim = claims.filter(({ seat }) => row?.seats[seat] === name).at(-1);
    if (claim && !claim.valid) return `${name} ${t("no_win")}`;
    const fan = players[name]?.fan ?? claim?.total_fan;
    return region && fan !== undefined ? `${name} ${fanCount(region, fan)}` : name;
  }
  /** @param {Fields} meld */
  const isGang = (meld) => isRecord(meld) && String(meld.type).endsWith("gang");
  const gangs = Object.values(players).flatMap(({ melds = [] }) => melds.filter(isGang)).length;
  const parts = [
    people && t("evening.seated", { names: listed(people) }),
    rules &&
      labelled(
        t("evening.rule_change"),
        listed(Object.keys(rules).map((id) => labelOf(region, id))),
      ),
    ...wins.map((win) =>
      t("evening.won", { who: listed(win.winners.map(winner)), how: how(region, win) }),
    ),
    entry.wall_exhausted && term("ending", "draw"),
    gangs > 0 && t("evening.gang_count", { count: gangs }),
    ...finesOf(entry).flatMap(({ payer, payees, note }) => [
      t("pays", { payer, payee: listed(payees) }),
      note,
    ]),
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * @param {Catalogue | null} region
 * @param {Win} win
 */
function how(region, { win_type, discarder: seat, special }) {
  const choices = region?.fields.win.find(({ id }) => id === "special")?.choices ?? [];
  const claimed = choices.find(({ id }) => id === special)?.label;
  if (!seat) return claimed ?? t("how.self_draw");
  const way = win_type === "rob_gang" ? t("how.rob_gang", { seat }) : t("how.discard", { seat });
  return claimed ? listed([claimed, way]) : way;
}

/**
 * One entry in full: who dealt, what it paid, and how that came about.
 * @param {Reading} reading
 * @param {number} index
 */
export function entryDetails({ sheet, region, standing: { rows, broken } }, index) {
  const [entry, row] = [sheet.deals[index], rows[index]];
  return [
    h("p", {}, story(region, entry, row)),
    row?.settlement && h("p.hint", {}, seatingText(region, row)),
    broken?.index === index && refusalView(region, broken.errors),
    row && assumptions(region, row),
    row &&
      (row.settlement || row.adjustments.length > 0) && [
        rowAmounts(sheet, row),
        paymentsPart(region, row),
      ],
  ];
}

/**
 * What the service had to assume, since the entry does not say.
 * @param {Catalogue | null} region
 * @param {Row} row
 */
export const assumptions = (region, { questions = [] }) =>
  questions.map(({ detail }) => h("p.evening-warning", {}, plain(region, detail)));

/**
 * What an entry pays those at the table, and anyone else whom it touches.
 * @param {Sheet} sheet
 * @param {Row} row
 */
export function rowAmounts({ people }, { totals, seats }) {
  const amounts = people.map((name) => amountOf(totals, name));
  const shown = people.filter((name, at) => amounts[at] || Object.values(seats).includes(name));
  return amountsView(people, amounts, { shown });
}

/**
 * Each payment with its formula, which says why one payer's amount differs from another's.
 * @param {Catalogue | null} region
 * @param {Row} row
 */
export function paymentsPart(region, { seats, settlement, adjustments }) {
  /** @param {string} seat */
  const who = (seat) =>
    seat === DEALER ? t("evening.as_dealer", { name: seats[seat] }) : seats[seat];
  /** @param {Fields} payment */
  const named = ({ payer, payee, amount, kind, formula }) => ({
    payer: who(payer),
    payee: who(payee),
    amount,
    note: region ? `${kindLabel(region, kind)} · ${formula}` : formula,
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

/** @param {Debt[]} items */
function debts(items) {
  const lines = items.map(({ payer, payee, amount, note }) =>
    h(
      "li",
      {},
      h("span", {}, t("pays", { payer, payee })),
      h("small", {}, note),
      h("b", {}, amount),
    ),
  );
  return h("ul.payments", {}, lines);
}

/** @param {Reading} reading */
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

/**
 * @param {Reading} reading
 * @param {string} [dealer] Who was named to deal next.
 */
export function sharePart(reading, dealer) {
  const { sheet, standing } = reading;
  const totals = totalsOf(sheet.people, standing);
  const lines = standing.transfers && [
    `${stakesText(reading)} · ${dealCount(sheet)}`,
    ...sheet.people.map((name, at) => labelled(name, signed(totals[at]))),
    "",
    ...standing.transfers.map((debt) => labelled(t("pays", debt), debt.amount)),
  ];
  // Safari lets a page copy only within a tap, so the link is made before it is asked for.
  const shared = { sheet, dealer };
  const fragment = replyTo(["link", shared], () => fragmentOf(shared))?.answer;
  const link = fragment && new URL(fragment, location.href).href;
  return copyButtons([
    { id: "evening-link", label: t("share.link"), text: link },
    { id: "evening-text", label: t("evening.copy_text"), text: lines?.join("\n").trim() },
  ]);
}

/** @param {Sheet} sheet */
export const dealCount = (sheet) =>
  t("evening.deal_count", { count: sheet.deals.filter(isPlayed).length });

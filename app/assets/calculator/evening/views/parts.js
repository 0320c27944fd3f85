// The small pieces that the evening's views share.

import { h } from "../../dom.js";
import { t, term } from "../../i18n.js";
import { STREAK } from "../../model/next-deal.js";
import { segments } from "../../views/controls.js";
import { closeDialog, openDialog } from "../../views/dialog.js";
import { signed } from "../../views/money.js";
import { book } from "../book.js";
import { fieldOf } from "../model/counted.js";
import { dealNumber, isPlayed, ROUND } from "../model/sheet.js";

/** A button whose second half of a double tap is dropped. */
export const once = (tag, label, onclick, attributes = {}) =>
  h(`button.${tag}`, { onclick, "data-once": "", ...attributes }, label);

export const personOptions = (names) => names.map((name) => ({ id: name, label: name }));

/** A question over its answers. One that is `open` stands out. */
export function question(label, open, ...controls) {
  const title = h("p.evening-label", {}, label);
  return h("div.evening-question", { class: [open && "open"] }, title, controls);
}

/** A question that is answered by one of a row of buttons. `chosen` is undefined until it is. */
export function choice(label, options, chosen, choose, open = chosen === undefined) {
  return question(
    label,
    open,
    segments(label, options, (id) => id === chosen, choose),
  );
}

/** Whether four of these need smaller type to fit across a phone. */
export const areLong = (amounts, most = 4) => amounts.some((each) => signed(each).length > most);

/** Each person's name over an amount, in the colour of their line on the chart. */
export function amountsView(people, amounts, { dealer, stale } = {}) {
  const person = (name, at) =>
    h(
      "div",
      { class: [`evening-person-${at}`, amounts?.[at] > 0 && "gain"] },
      h("dt", {}, h("span", {}, name), name === dealer && h("i", {}, t("evening.dealer_mark"))),
      h("dd", { "data-person": name }, amounts ? signed(amounts[at]) : "–"),
    );
  const classes = [
    stale && "stale",
    amounts && areLong(amounts) && "long",
    amounts?.length > 3 && areLong(amounts, 7) && "very-long",
  ];
  return h("dl.evening-amounts", { class: classes }, people.map(person));
}

export function entryTitle(sheet, index) {
  const entry = sheet.deals[index];
  if (entry && !isPlayed(entry)) return t("evening.fine");
  return t("evening.deal_number", { number: dealNumber(sheet, index) });
}

/** The dealer, and the round and the streak where the region has them. */
export function seatingText(region, { dealer, round_wind, dealer_streak }) {
  const has = (id) => region && fieldOf(region, "deal", id);
  const parts = [
    has(ROUND) && t("evening.round", { wind: term("wind", round_wind) }),
    t("evening.deals", { name: dealer }),
    has(STREAK) && dealer_streak > 0 && t("evening.streak", { count: dealer_streak }),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** Ask before doing something. `words` gives what will happen. */
export function confirm(title, words, label, act) {
  function agree() {
    closeDialog();
    act();
  }
  openDialog(title, () => [
    h("p", {}, words()),
    h(
      "div.actions",
      {},
      h("button.chip", { onclick: closeDialog }, t("evening.cancel")),
      once("chip.primary", label, agree),
    ),
  ]);
}

export function storageWarning() {
  const { trouble } = book;
  const words = trouble === "blocked" ? t("evening.blocked") : t("evening.unreadable");
  return trouble && h("p.failure", {}, words);
}

/** A screen's cards, as tall as the window so that its footer stays in one place. */
export const screenOf = (key, ...cards) => h("div.evening-screen", { "data-key": key }, cards);

/** A screen's main action, which stays under the thumb. */
export const footer = (...content) => h("div.evening-footer", {}, content);

// The small pieces that the evening's views share.

import { h } from "../../dom.js";
import { languageTag, t, term } from "../../i18n.js";
import { once, segments } from "../../views/controls.js";
import { closeDialog, openDialog } from "../../views/dialog.js";
import { signed } from "../../views/money.js";
import { trouble } from "../kept.js";
import { dealNumber, isPlayed } from "../model/sheet.js";
import { backToSheet } from "../places.js";

/** @import {Catalogue, Child} from "../../types.js" */
/** @import {Place} from "../model/evening.js" */
/** @import {Sheet, Turn} from "../model/sheet.js" */

const COLOURS = 6;

/** @param {unknown} enabled */
export const enabledIf = (enabled) => ({ disabled: enabled ? undefined : "" });

/** @param {string[]} names */
export const personOptions = (names) => names.map((name) => ({ id: name, label: name }));

/**
 * The class that gives a person their colour.
 * @param {number} at Their index among the sheet's people.
 */
export const colourOf = (at) => `evening-person-${at % COLOURS}`;

/**
 * A question over its answers. One that is `open` stands out, and comes into view as it appears.
 * @param {Child} label
 * @param {boolean} open
 * @param {Child[]} controls
 */
export function question(label, open, ...controls) {
  const title = h("p.evening-label", {}, label);
  return h(
    "div.evening-question",
    { class: [open && "open"], "data-reveal": open ? "" : undefined },
    title,
    controls,
  );
}

/**
 * A question that is answered by one of a row of buttons. `chosen` is undefined until it is.
 * @template T
 * @param {string} label
 * @param {{id: T, label: Child, disabled?: boolean}[]} options
 * @param {T | undefined} chosen
 * @param {(id: T) => void} choose
 */
export function choice(label, options, chosen, choose, open = chosen === undefined) {
  const buttons = segments(label, options, (id) => id === chosen, choose);
  return question(label, open, buttons);
}

/**
 * Whether four of these need smaller type to fit across a phone.
 * @param {number[]} amounts
 */
export const areLong = (amounts, most = 4) => amounts.some((each) => signed(each).length > most);

/**
 * Each person's name over an amount, in the colour of their line on the chart.
 * @param {string[]} people
 * @param {number[] | null | undefined} amounts
 * @param {{dealer?: string, stale?: boolean, shown?: string[], seated?: string[]}} options
 */
export function amountsView(
  people,
  amounts,
  { dealer, stale, shown = people, seated = shown } = {},
) {
  /** @param {string} name */
  function person(name) {
    const at = people.indexOf(name);
    const isGain = amounts && amounts[at] > 0;
    return h(
      "div",
      { class: [colourOf(at), isGain && "gain", !seated.includes(name) && "away"] },
      h("dt", {}, h("span", {}, name), name === dealer && h("i", {}, t("evening.dealer_mark"))),
      h("dd", { "data-person": name }, amounts ? signed(amounts[at]) : "–"),
    );
  }
  const classes = [
    stale && "stale",
    shown.length > 4 && "many",
    amounts && areLong(amounts) && "long",
    amounts && shown.length > 3 && areLong(amounts, 7) && "very-long",
  ];
  return h("dl.evening-amounts", { class: classes }, shown.map(person));
}

/**
 * @param {Sheet} sheet
 * @param {number} index
 */
export function entryTitle(sheet, index) {
  const entry = sheet.deals[index];
  if (!entry || isPlayed(entry)) return dealTitle(sheet, index);
  if (entry.adjustments?.length) return t("evening.fine");
  return entry.people ? t("evening.seat_change") : t("evening.rule_change");
}

/**
 * @param {Sheet} sheet
 * @param {number} index
 */
const dealTitle = (sheet, index) => t("evening.deal_number", { number: dealNumber(sheet, index) });

/**
 * @param {Sheet} sheet
 * @param {Place} place
 * @param {number} index The place's.
 */
export function placeTitle(sheet, { kind }, index) {
  if (kind === "correct") return t("evening.correct_title", { title: entryTitle(sheet, index) });
  if (kind === "fine") return t("evening.fine");
  const title = dealTitle(sheet, index);
  return kind === "next" ? title : t("evening.forgotten_title", { title });
}

/**
 * The dealer, and the round and the streak where the region has them.
 * @param {Catalogue | null} region
 * @param {Turn} turn
 */
export function seatingText(region, { dealer, round_wind, dealer_streak }) {
  /** @param {string} id */
  const has = (id) => region?.fields.deal.some((field) => field.id === id);
  const parts = [
    has("round_wind") && t("evening.round", { wind: term("wind", round_wind) }),
    t("evening.deals", { name: dealer }),
    has("dealer_streak") && dealer_streak > 0 && t("evening.streak", { count: dealer_streak }),
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * A button that closes its dialog and then acts.
 * @param {string} classes
 * @param {Child} label
 * @param {() => void} act
 */
export function answer(classes, label, act, attributes = {}) {
  function onclick() {
    closeDialog();
    act();
  }
  return once(classes, label, onclick, attributes);
}

export const cancelButton = () => h("button.chip", { onclick: closeDialog }, t("evening.cancel"));

/**
 * Ask before doing something.
 * @param {string} title
 * @param {() => Child} words What will happen.
 * @param {string} label
 * @param {() => void} act
 */
export function confirm(title, words, label, act) {
  openDialog(title, () => [
    h("p", {}, words()),
    h("div.actions", {}, cancelButton(), answer("chip.primary", label, act)),
  ]);
}

/**
 * Something to know before going on, with the ways to deal with it.
 * @param {Child} words
 * @param {Child[]} buttons
 */
export const warning = (words, ...buttons) =>
  h("div.evening-warning", {}, h("p", {}, words), buttons);

export function storageWarning() {
  const words = trouble() === "blocked" ? t("evening.blocked") : t("evening.unreadable");
  return trouble() && h("p.failure", {}, words);
}

/**
 * A screen's cards, as tall as the window so that its footer stays in one place.
 * @param {string} key
 * @param {Child[]} cards
 */
export const screenOf = (key, ...cards) => h("div.evening-screen", { "data-key": key }, cards);

/**
 * A screen's main actions, which stay under the thumb.
 * @param {Child[]} buttons
 * @param {Child} [above]
 */
export const footer = (buttons, above) =>
  h("div.evening-footer", {}, above, h("div.evening-buttons", {}, buttons));

/** @param {Child} words */
export const messageScreen = (words) =>
  screenOf(
    "message",
    h(
      "section.card",
      {},
      words,
      h("div.actions", {}, once("chip", t("evening.see_sheet"), backToSheet)),
    ),
  );

export const goneScreen = () => messageScreen(h("p", {}, t("evening.gone")));

/** @param {string} time In ISO 8601. */
export const dateOf = (time) =>
  new Date(time).toLocaleDateString(languageTag(), { dateStyle: "medium" });

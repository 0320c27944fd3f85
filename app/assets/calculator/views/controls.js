// The few controls that the page is made of.

/** @import { Attributes, Catalogue, Child, Named, Seat, Value } from "../types.js" */
/** @import { Failure } from "../i18n.js" */

import { Unreachable } from "../api.js";
import { h } from "../dom.js";
import { language, t } from "../i18n.js";
import { same } from "../model/deal.js";
import { numbersIn } from "../model/numbers.js";
import { failureText } from "../model/wording.js";
import { retryNow } from "../outage.js";
import { slice } from "../store.js";
import { seatLabel } from "./names.js";

/** @type {(label: Child, pressed: boolean, onclick: () => unknown, attributes?: Attributes) => HTMLElement} */
export function toggle(label, pressed, onclick, attributes = {}) {
  return h("button.chip", { "aria-pressed": pressed, onclick, ...attributes }, label);
}

/**
 * A button that gives its place to another, so that the second half of a double tap is dropped.
 * @type {(classes: string, label: Child, onclick: () => unknown, attributes?: Attributes) => HTMLElement}
 */
export function once(classes, label, onclick, attributes = {}) {
  return h(`button.${classes}`, { onclick, "data-once": "", ...attributes }, label);
}

/**
 * @template Id
 * @typedef {{id: Id, label: Child, disabled?: boolean}} Option
 */

/**
 * Buttons side by side.
 * @template Id
 * @param {string} label
 * @param {Option<Id>[]} options
 * @param {(id: Id) => boolean} isChosen
 * @param {(id: Id) => unknown} choose
 */
export function segments(label, options, isChosen, choose) {
  /** @param {(typeof options)[0]} option */
  const button = ({ id, disabled, label: text }) =>
    h(
      "button",
      {
        "aria-pressed": isChosen(id),
        "data-choice": id,
        disabled: disabled && !isChosen(id) ? "" : undefined,
        onclick: () => choose(id),
      },
      text,
    );
  return h("div.segments", { role: "group", "aria-label": label }, options.map(button));
}

/** @type {(seats: Seat[], isDisabled?: (seat: Seat) => boolean) => Option<Seat>[]} */
export function seatOptions(seats, isDisabled = () => false) {
  return seats.map((id) => ({ id, label: seatLabel(id), disabled: isDisabled(id) }));
}

/**
 * @typedef {object} Box
 * @property {string} [label]
 * @property {Value} value
 * @property {Value} [fallback] What an empty box stands for.
 * @property {(value: Value, box?: string) => void} onchange Gets the box's label too, if it was typed.
 */

/**
 * What is not plainly a number is passed on as typed, for the
 * service to refuse in words.
 * @param {Box & {decimals?: boolean}} box
 */
export function numberInput({ label, value, fallback, decimals = false, onchange }) {
  return h("input.number", {
    "aria-label": label,
    "aria-invalid": typeof value === "string",
    inputmode: decimals ? "decimal" : "numeric",
    autocomplete: "off",
    maxlength: 12,
    placeholder: fallback ?? undefined,
    value: value ?? "",
    class: [value !== undefined && value !== fallback && "changed"],
    oninput({ target }) {
      const text = target.value.normalize("NFKC").trim();
      onchange(/^(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : text || undefined, label);
    },
  });
}

/**
 * The same for a list of whole numbers. An empty box is the default, so "none" has a button.
 * @param {Box & {maximum?: number}} box
 */
export function numbersInput({ label, value, fallback, maximum, onchange }) {
  /** @param {Value} numbers */
  const written = (numbers) => (Array.isArray(numbers) ? numbers.join(" ") : (numbers ?? ""));
  const none = value?.length === 0;
  const focused = document.activeElement;
  // 二五 on its way to 二五八 must not be tidied to "2 5".
  const isBeingTyped =
    focused instanceof HTMLInputElement &&
    focused.getAttribute("aria-label") === label &&
    same(numbersIn(focused.value, maximum), value);
  const box = h("input.number", {
    "aria-label": label,
    "aria-invalid": typeof value === "string",
    inputmode: "text", // a numeric keyboard has no space
    autocomplete: "off",
    maxlength: 200,
    placeholder: none ? "" : written(fallback),
    value: isBeingTyped ? focused.value : written(value),
    class: [value !== undefined && "changed"],
    oninput: ({ target }) => onchange(numbersIn(target.value, maximum), label),
  });
  const flip = () => onchange(none ? undefined : []);
  const long = fallback?.length > 4; // a table of figures, which cannot be left empty
  const button = (none || (fallback?.length > 0 && !long)) && toggle(t("none"), none, flip);
  return h("div.numbers", { class: [long && "long"] }, box, button);
}

export const retryButton = () => h("button.chip", { onclick: retryNow }, t("retry"));

/**
 * A failure in the player's words, with a way to try again where that could help.
 * @type {(region: Catalogue | null | undefined, failure: Failure, attributes?: Attributes) => HTMLElement}
 */
export function failureView(region, failure, attributes = {}) {
  const text = h("p", {}, failureText(region, failure));
  return h("div.failure", attributes, text, failure instanceof Unreachable && retryButton());
}

/** @type {(label: Child, control: Child, description?: Child) => HTMLElement} */
export function field(label, control, description) {
  const words = h("div.field-label", {}, label, description && h("small", {}, description));
  return h("div.field", {}, words, control);
}

/** @type {(summary: Child, ...content: Child[]) => HTMLElement} */
export function disclosure(summary, ...content) {
  return h("details", {}, h("summary", {}, summary), content);
}

/** @type {(ids: string[], toggled: string) => string[]} */
const flipped = (ids, toggled) =>
  ids.includes(toggled) ? ids.filter((id) => id !== toggled) : [...ids, toggled];

const unfolded = slice([], flipped);

/**
 * A disclosure with much in it, whose `view` is drawn only while it is open.
 * @type {(id: string, summary: Child, view: () => Child) => HTMLElement}
 */
export function largeDisclosure(id, summary, view) {
  const isOpen = unfolded.state.includes(id);
  /** @param {{target: HTMLDetailsElement}} event */
  function ontoggle({ target }) {
    // An element that is built open has a toggle event too, and a redraw builds one each time.
    if (target.isConnected && target.open !== unfolded.state.includes(id)) unfolded.dispatch(id);
  }
  const attributes = { ontoggle, open: isOpen ? "" : undefined };
  return h("details", attributes, h("summary", {}, summary), isOpen && view());
}

/**
 * A fan's or a region's Chinese name, and in English its English one too.
 * @type {(named: Named) => Child}
 */
export function bilingual({ name, name_en }) {
  const differs = language() === "en" && Boolean(name_en) && name_en !== name;
  const english = differs && [" ", h("span.english", {}, name_en)];
  return [h("span", { lang: "zh-CN" }, name), english];
}

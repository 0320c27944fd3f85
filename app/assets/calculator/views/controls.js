// The few controls that the page is made of.

import { Unreachable } from "../api.js";
import { h } from "../dom.js";
import { language, t } from "../i18n.js";
import { failureText } from "../model/wording.js";
import { retryNow } from "../outage.js";
import { update } from "../store.js";
import { seatLabel } from "./names.js";

export function toggle(label, pressed, onclick, attributes = {}) {
  return h("button.chip", { "aria-pressed": pressed, onclick, ...attributes }, label);
}

/** Buttons side by side. Each option is {id, label}, and may be `disabled`. */
export function segments(label, options, isChosen, choose) {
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

export function seatOptions(seats, isDisabled = () => false) {
  return seats.map((id) => ({ id, label: seatLabel(id), disabled: isDisabled(id) }));
}

/**
 * `onchange` gets the number and the box. What is not plainly a number is passed on as typed, for the
 * service to refuse in words.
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
      onchange(/^(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : text || undefined, target);
    },
  });
}

/** The same for a list of whole numbers. An empty box is the default, so "none" has a button. */
export function numbersInput({ label, value, fallback, onchange }) {
  const written = (numbers) => (Array.isArray(numbers) ? numbers.join(" ") : (numbers ?? ""));
  const none = value?.length === 0;
  const box = h("input.number", {
    "aria-label": label,
    "aria-invalid": typeof value === "string",
    inputmode: "text", // a numeric keyboard has no space
    autocomplete: "off",
    maxlength: 200,
    placeholder: none ? "" : written(fallback),
    value: written(value),
    class: [value !== undefined && "changed"],
    oninput({ target }) {
      const items = target.value.normalize("NFKC").match(/[^\s,、;]+/g) ?? [];
      const numbers = items.every((item) => /^\d+$/.test(item)) ? items.map(Number) : target.value;
      onchange(items.length ? numbers : undefined, target);
    },
  });
  const flip = () => onchange(none ? undefined : []);
  const long = fallback?.length > 4; // a table of figures, which cannot be left empty
  const button = (none || (fallback?.length > 0 && !long)) && toggle(t("none"), none, flip);
  return h("div.numbers", { class: [long && "long"] }, box, button);
}

export const retryButton = () => h("button.chip", { onclick: retryNow }, t("retry"));

/** A failure in the player's words, with a way to try again where that could help. */
export function failureView(region, failure, attributes = {}) {
  const text = h("p", {}, failureText(region, failure));
  return h("div.failure", attributes, text, failure instanceof Unreachable && retryButton());
}

export function field(label, control, description) {
  const words = h("div.field-label", {}, label, description && h("small", {}, description));
  return h("div.field", {}, words, control);
}

export function disclosure(summary, ...content) {
  return h("details", {}, h("summary", {}, summary), content);
}

const unfolded = new Set();

/** A disclosure with much in it, whose `view` is drawn only while it is open. */
export function largeDisclosure(id, summary, view) {
  const isOpen = unfolded.has(id);
  function ontoggle({ target }) {
    // An element that is built open has a toggle event too, and a redraw builds one each time.
    if (!target.isConnected || target.open === unfolded.has(id)) return;
    if (target.open) unfolded.add(id);
    else unfolded.delete(id);
    update();
  }
  const attributes = { ontoggle, open: isOpen ? "" : undefined };
  return h("details", attributes, h("summary", {}, summary), isOpen && view());
}

/** A fan's or a region's Chinese name, and in English its English one too. */
export function bilingual({ name, name_en }) {
  const differs = language() === "en" && Boolean(name_en) && name_en !== name;
  const english = differs && [" ", h("span.english", {}, name_en)];
  return [h("span", { lang: "zh-CN" }, name), english];
}

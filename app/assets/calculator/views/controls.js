// The few controls that the page is made of.

import { h } from "../dom.js";
import { language, term } from "../i18n.js";

export function toggle(label, pressed, onclick, attributes = {}) {
  return h("button.chip", { "aria-pressed": pressed, onclick, ...attributes }, label);
}

/** Buttons side by side. Each option is {id, label}, and may be `disabled` or have a `name`. */
export function segments(label, options, isChosen, choose) {
  const button = ({ id, name, disabled, label: text }) =>
    h(
      "button",
      {
        "aria-pressed": isChosen(id),
        "aria-label": name,
        "data-choice": id,
        disabled: disabled && !isChosen(id) ? "" : undefined,
        onclick: () => choose(id),
      },
      text,
    );
  return h("div.segments", { role: "group", "aria-label": label }, options.map(button));
}

export function seatOptions(seats, isDisabled = () => false) {
  return seats.map((id) => ({ id, label: term("wind", id), disabled: isDisabled(id) }));
}

/** What is not plainly a number is passed on as typed, for the service to refuse in words. */
export function numberInput({ label, value, fallback, decimals = false, onchange }) {
  return h("input.number", {
    "aria-label": label,
    "aria-invalid": typeof value === "string",
    inputmode: decimals ? "decimal" : "numeric",
    autocomplete: "off",
    maxlength: 12,
    placeholder: fallback,
    value: value ?? "",
    class: [value !== undefined && value !== fallback && "changed"],
    oninput({ target }) {
      const text = target.value.normalize("NFKC").trim();
      onchange(/^(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : text || undefined);
    },
  });
}

export function field(label, control, description) {
  const words = h("div.field-label", {}, label, description && h("small", {}, description));
  return h("div.field", {}, words, control);
}

export function disclosure(summary, ...content) {
  return h("details", {}, h("summary", {}, summary), content);
}

/** A fan's or a region's Chinese name, and in English its English one too. */
export function bilingual({ name, name_en }) {
  const english = language() === "en" && [" ", h("span.english", {}, name_en)];
  return [h("span", { lang: "zh-CN" }, name), english];
}

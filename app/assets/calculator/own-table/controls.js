// Controls over values as a document writes them.

/** @import { Catalogue, Child, Handler, Setting, Value } from "../types.js" */

import { h } from "../dom.js";
import { listed, t } from "../i18n.js";
import { closeDialog, openDialog } from "../views/dialog.js";
import { settingControl } from "../views/setting.js";
import { forDocument } from "./model/entries.js";

const LONGEST_NAME = 40;

/** @type {(label: string, value: string, onchange: (typed: string) => void, placeholder?: string) => Child} */
export function textInput(label, value, onchange, placeholder) {
  /** @type {Handler} */
  const oninput = ({ target }) => onchange(target.value);
  const limits = { maxlength: LONGEST_NAME, autocomplete: "off" };
  return h("input.own-text", { "aria-label": label, ...limits, value, placeholder, oninput });
}

/** @type {(region: Catalogue, setting: Setting, sent: Value, onchange: (value: Value) => void) => Child} */
export function writtenControl(region, setting, sent, onchange) {
  /** @param {Value} value */
  const change = (value) => onchange(forDocument(setting, value));
  return settingControl({ region, deal: { rules: {} }, setting, sent, onchange: change });
}

/**
 * Ask before something is lost. Each of `choices` is [label, action], the likeliest last.
 * @type {(title: string, question: string, ...choices: [string, () => void][]) => void}
 */
export function ask(title, question, ...choices) {
  /** @type {(choice: [string, () => void], index: number) => Child} */
  function button([label, action], index) {
    const onclick = () => {
      closeDialog();
      action();
    };
    const likeliest = index === choices.length - 1;
    return h("button.chip", { onclick, class: [likeliest && "primary"], "data-once": "" }, label);
  }
  openDialog(title, () => [
    h("p.own-words", {}, question),
    h(
      "div.actions",
      {},
      h("button.chip", { onclick: closeDialog }, t("own_table.cancel")),
      choices.map(button),
    ),
  ]);
}

/** @type {(title: string, ...content: Child[]) => Child} */
export function card(title, ...content) {
  return h("section.card.own-card", { "aria-label": title }, h("h2", {}, title), content);
}

/**
 * Names the keys that have no control.
 * @param {string[]} keys
 */
export function otherKeys(keys) {
  return (
    keys.length > 0 &&
    h("p.hint.own-footnote", {}, t("own_table.other_keys", { keys: listed(keys) }))
  );
}

/**
 * A disclosure that opens by itself to show a fault.
 * @type {(title: string, count: number, hasFault: boolean, content: Child) => Child}
 */
export function fold(title, count, hasFault, content) {
  const tag = count > 0 && h("span.tag", {}, t("rules_changed", { count }));
  return h("details", { open: hasFault ? "" : undefined }, h("summary", {}, title, tag), content);
}

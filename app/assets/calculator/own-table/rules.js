// A table's house rules.

/** @import { Choice, Setting, Value } from "../types.js" */
/** @import { Editing } from "./editing.js" */
/** @import { Path } from "./model/document.js" */

import { inLanguage, keyOf } from "../catalogue.js";
import { deskCalled, MAIN } from "../desks.js";
import { h } from "../dom.js";
import { listed, t } from "../i18n.js";
import { keptStakes } from "../kept.js";
import { changedRules, hasEffect, same } from "../model/deal.js";
import { field } from "../views/controls.js";
import { card, fold, writtenControl } from "./controls.js";
import { fanValuePath, setAt, valueAt } from "./model/document.js";
import { forControl, forDocument } from "./model/entries.js";

const FAN_VALUES = "fan_values"; // edited beside the fans

/** @param {Editing} editing */
export function rulesCard(editing) {
  const { document, form, put, worded } = editing;
  const table = { rules: document.rules ?? {} };
  const rules = form.rules.filter(
    (rule) => rule.id !== FAN_VALUES && (rule.id in table.rules || hasEffect(table, form, rule)),
  );
  const rest = rules.filter(({ usual }) => !usual);
  /** @param {Setting} rule */
  const isSet = ({ id }) => valueAt(document, ["rules", id]) !== undefined;
  const faults = new Map(rules.map((rule) => [rule, editing.faultsAt("rules", rule.id)]));
  /** @param {Setting} rule */
  function view(rule) {
    /** @param {Value} value */
    const onchange = (value) => put(["rules", rule.id], value);
    const label = [rule.label, isSet(rule) && h("span.tag", {}, t("own_table.changed"))];
    const control = writtenControl(form, rule, shownValue(editing, rule), onchange);
    const about = worded(rule.description);
    return h("div", { "data-rule": rule.id }, field(label, control, about), faults.get(rule));
  }
  return card(
    t("rules"),
    h(
      "div.rules",
      {},
      rules.filter((rule) => !rest.includes(rule)).map(view),
      fold(
        t("rules_more"),
        rest.filter(isSet).length,
        rest.some((rule) => faults.get(rule)?.hasChildNodes()),
        rest.map(view),
      ),
    ),
  );
}

/**
 * A file may spell a value in any way that the service reads. The control then shows its reading.
 * @type {(editing: Editing, rule: Setting) => Value}
 */
function shownValue({ document, whole }, rule) {
  const written = valueAt(document, ["rules", rule.id]) ?? undefined;
  if (written === undefined) return undefined;
  return forControl(rule, written) ?? whole?.rules.find(({ id }) => id === rule.id)?.default;
}

/**
 * House rules that were set on the calculator, over this table or the region that a new one starts
 * from, and that the editor has not touched. The saved table will play without them.
 * @param {Editing} editing
 */
function notTakenIn(editing) {
  const { table, document, form } = editing;
  const key = keyOf(table.document ?? document.extends);
  const desk = deskCalled(MAIN);
  const { rules } = desk && key === keyOf(desk.region) ? desk.deal : keptStakes({ key });
  const game = editing.whole ?? form;
  /** @param {{rule: Setting, choice?: Choice, value: Value}} change */
  const placed = ({ rule, choice, value }) => {
    const fan = rule.id === FAN_VALUES && game.fans.find(({ id }) => id === choice?.id);
    const path = fan
      ? fanValuePath(document, fan)
      : ["rules", rule.id, ...(choice ? [choice.id] : [])];
    return { id: rule.id, path, value: forDocument(rule, value) };
  };
  /** @param {{path: Path}} change */
  const isUntouched = ({ path }) => same(valueAt(document, path), valueAt(table.document, path));
  return changedRules({ rules }, game).map(placed).filter(isUntouched);
}

/**
 * A function to their labels, in the language of the moment.
 * @param {Editing} editing
 */
export function leftOutRules(editing) {
  const ids = notTakenIn(editing).map(({ id }) => id);
  const rules = () => inLanguage(editing.whole ?? editing.form).rules;
  return () => rules().flatMap(({ id, label }) => (ids.includes(id) ? [label] : []));
}

/** @param {Editing} editing */
export function rulesOffer(editing) {
  const names = leftOutRules(editing)();
  const onclick = () =>
    editing.change((document) => {
      for (const { path, value } of notTakenIn(editing)) setAt(document, path, value);
    });
  return (
    names.length > 0 &&
    h(
      "div.banner",
      {},
      h("p", {}, t("own_table.rules_offer", { names: listed(names) })),
      h("button.chip", { onclick }, t("own_table.take_in")),
    )
  );
}

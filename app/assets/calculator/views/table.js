// What holds for the whole table: the stake, the deal's context and the house rules.

import { edit } from "../actions.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { changedRules } from "../model/deal.js";
import { set } from "../model/edits.js";
import { bilingual, disclosure, field, numberInput } from "./controls.js";
import { compactFields, control } from "./settings.js";

export function tableCard(state) {
  const { deal, region } = state;
  const base = numberInput({
    label: t("base"),
    value: deal.base,
    fallback: 1,
    decimals: true,
    onchange: (value) => edit((copy) => set(copy, "base", value)),
  });
  return h(
    "section.card",
    { "aria-label": t("table"), tabindex: -1 },
    field(t("base"), base),
    compactFields(state, region.fields.deal, (copy) => copy.context),
    houseRules(state),
    about(region),
  );
}

function houseRules(state) {
  const count = changedRules(state.deal, state.region).length;
  const reset = () => edit((deal) => set(deal, "rules", {}));
  const rule = (setting) =>
    field(
      setting.label,
      control(state, setting, (deal) => deal.rules),
      setting.description,
    );
  return disclosure(
    [t("rules"), count > 0 && h("span.tag", {}, t("rules_changed", { count }))],
    h("div.rules", {}, state.region.rules.map(rule)),
    h("div.actions", {}, h("button.chip", { onclick: reset }, t("rules_reset"))),
  );
}

function about(region) {
  const fan = (described) => [
    h("dt", {}, bilingual(described)),
    h("dd", {}, described.description),
  ];
  return disclosure(
    t("about"),
    h("p", {}, region.summary),
    region.rulings.length > 0 && h("h3", {}, t("rulings")),
    h(
      "ul.rulings",
      {},
      region.rulings.map((ruling) => h("li", {}, ruling)),
    ),
    h("h3", {}, t("fans")),
    h("dl.glossary", {}, region.fans.map(fan)),
  );
}

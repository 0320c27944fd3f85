// What holds for the whole table: the stake, the deal's context and the house rules.

import { edit } from "../actions.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { changedRules } from "../model/deal.js";
import { set } from "../model/edits.js";
import { labelOf, plain } from "../model/wording.js";
import { bilingual, field, largeDisclosure, numberInput } from "./controls.js";
import { compactFields } from "./fields.js";
import { ruleFields } from "./setting.js";

export function tableCard(state) {
  const { deal, region } = state;
  const base = numberInput({
    label: labelOf(region, "base"),
    value: deal.base,
    fallback: 1,
    decimals: true,
    onchange: (value, box) => edit((copy) => set(copy, "base", value), box),
  });
  return h(
    "section.card",
    { "aria-label": t("table"), tabindex: -1 },
    field(labelOf(region, "base"), base),
    compactFields(region.fields.deal, (copy) => copy.context),
    houseRules(state),
    about(region),
  );
}

function houseRules(state) {
  const count = changedRules(state.deal, state.region).length;
  const reset = () => edit((deal) => set(deal, "rules", {}));
  const change = (id, value, box) => edit((deal) => set(deal.rules, id, value), box);
  const summary = [t("rules"), count > 0 && h("span.tag", {}, t("rules_changed", { count }))];
  return largeDisclosure("rules", summary, () => [
    ruleFields(state.region, state.deal.rules, change),
    h("div.actions", {}, h("button.chip", { onclick: reset }, t("rules_reset"))),
  ]);
}

function about(region) {
  const fan = (described) => [
    h("dt", {}, bilingual(described)),
    h("dd", {}, plain(region, described.description)),
  ];
  return largeDisclosure("about", t("about"), () => [
    h("p", {}, plain(region, region.summary)),
    region.rulings.length > 0 && h("h3", {}, t("rulings")),
    h(
      "ul.rulings",
      {},
      region.rulings.map((ruling) => h("li", {}, plain(region, ruling))),
    ),
    h("h3", {}, t("fans")),
    h("dl.glossary", {}, region.fans.map(fan)),
  ]);
}

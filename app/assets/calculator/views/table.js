// What holds for the whole table: the stake, the deal's context and the house rules.

/** @import { Catalogue, Fan, Value } from "../types.js" */
/** @import { DeskView } from "../desks.js" */

import { act } from "../actions.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { changedRules } from "../model/deal.js";
import { isStake } from "../model/stakes.js";
import { plain } from "../model/wording.js";
import { bilingual, largeDisclosure } from "./controls.js";
import { compactFields } from "./fields.js";
import { ruleFields } from "./setting.js";
import { stakeFields } from "./stakes.js";

/** @type {(id: string, value: Value, box?: string) => void} */
const setStake = (id, value, box) =>
  act({ type: "set", place: { at: id === "base" ? "table" : "rules" }, id, value, box });

/** @param {DeskView} desk */
export function tableCard(desk) {
  const { deal, region } = desk;
  return h(
    "section.card",
    { "aria-label": t("table"), tabindex: -1 },
    h("div", {}, stakeFields(region, deal, setStake)),
    compactFields(desk, region.fields.deal, { at: "deal" }),
    houseRules(desk),
    about(region),
  );
}

/** @param {DeskView} desk */
function houseRules(desk) {
  const { deal, region } = desk;
  const count = changedRules(deal, region).filter(({ rule }) => !isStake(region, rule.id)).length;
  const value = Object.fromEntries(
    Object.entries(deal.rules).filter(([id]) => isStake(region, id)),
  );
  const reset = () => act({ type: "set", place: { at: "table" }, id: "rules", value });
  const summary = [t("rules"), count > 0 && h("span.tag", {}, t("rules_changed", { count }))];
  return largeDisclosure("rules", summary, () => [
    ruleFields(region, deal.rules, setStake),
    h("div.actions", {}, h("button.chip", { onclick: reset }, t("rules_reset"))),
  ]);
}

/** @param {Catalogue} region */
function about(region) {
  /** @param {Fan} described */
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

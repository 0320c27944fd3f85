// The catalogue's fields, as controls that change the deal on the table.

import { edit } from "../actions.js";
import { h } from "../dom.js";
import { labelled, t } from "../i18n.js";
import { copiesLeft, ruleValue } from "../model/deal.js";
import { set } from "../model/edits.js";
import { plain } from "../model/wording.js";
import { state } from "../store.js";
import { field, toggle } from "./controls.js";
import { closeDialog, openDialog } from "./dialog.js";
import { settingControl, valueText } from "./setting.js";

/** The control for one field. `recordIn` finds, in a deal, the record that keeps its value. */
export function control(setting, recordIn, changed = () => {}) {
  const { deal, region } = state;
  function onchange(value, box) {
    edit((copy) => set(recordIn(copy), setting.id, value), box);
    changed();
  }
  const sent = recordIn(deal)[setting.id];
  return settingControl({ region, deal, setting, sent, onchange, allows: mayTurnUp });
}

function mayTurnUp(tile, picked) {
  const { deal, region } = state;
  return (
    picked.length < ruleValue(deal, region, "bird_count") && copiesLeft(deal, region, tile) > 0
  );
}

/**
 * Fields in little room. Plain flags are chips, which explain themselves once they are on, and so
 * are fields of the types that are seldom needed, whose chip opens their control.
 */
export function compactFields(settings, recordIn, seldomTypes = []) {
  const { deal, region } = state;
  const record = recordIn(deal);
  const about = (setting) => plain(region, setting.description);
  const isFlag = (setting) => setting.type === "boolean" && setting.default === false;
  const isChip = (setting) => isFlag(setting) || seldomTypes.includes(setting.type);
  const isOn = ({ id }) => Boolean(record[id]);

  function chip(setting) {
    const { id, label } = setting;
    const on = isOn(setting);
    const title = about(setting);
    if (isFlag(setting)) {
      const flip = () => edit((copy) => set(recordIn(copy), id, !on || undefined));
      return toggle(label, on, flip, { title });
    }
    const several = setting.type === "choices";
    const done = () => h("button.chip.primary", { onclick: closeDialog }, t("done"));
    const open = () =>
      openDialog(label, () => [
        h("p.hint", {}, title),
        control(setting, recordIn, several ? undefined : closeDialog),
        several && h("div.actions", {}, done()),
      ]);
    const words = on ? labelled(label, valueText(setting, record[id])) : `${label}…`;
    return toggle(words, on, open, { title, "aria-haspopup": "dialog" });
  }

  const row = (setting) =>
    field(h("span", { title: about(setting) }, setting.label), control(setting, recordIn));
  const chips = settings.filter(isChip);
  return h(
    "div.fields",
    {},
    h("div", {}, settings.filter((setting) => !isChip(setting)).map(row)),
    chips.length > 0 && h("div.chips", {}, chips.map(chip)),
    chips.filter(isOn).map((setting) => h("p.hint", {}, about(setting))),
  );
}

// The catalogue's fields, as controls that change the deal on a desk.

/** @import { Child, Setting, Tile, Value } from "../types.js" */
/** @import { DeskView } from "../desks.js" */
/** @import { Place } from "../model/edits.js" */

import { act } from "../actions.js";
import { deskOnScreen } from "../desks.js";
import { h } from "../dom.js";
import { labelled } from "../i18n.js";
import { copiesLeft, ruleValue } from "../model/deal.js";
import { recordAt } from "../model/edits.js";
import { plain } from "../model/wording.js";
import { field, toggle } from "./controls.js";
import { closeDialog, doneButton, openDialog } from "./dialog.js";
import { settingControl, valueText } from "./setting.js";

/**
 * The control for one field, at the place in the deal that keeps its value.
 * @type {(desk: DeskView, setting: Setting, place: Place, changed?: () => void) => Child}
 */
export function control({ deal, region }, setting, place, changed = () => {}) {
  /** @type {(value: Value, box?: string) => void} */
  function onchange(value, box) {
    act({ type: "set", place, id: setting.id, value, box });
    changed();
  }
  /** @type {(tile: Tile, picked: Tile[]) => boolean} */
  const allows = (tile, picked) => mayPick(setting, tile, picked);
  const sent = recordAt(deal, place)?.[setting.id];
  return settingControl({ region, deal, setting, sent, onchange, allows });
}

/** @type {(setting: Setting, tile: Tile, picked: Tile[]) => boolean} */
function mayPick({ id }, tile, picked) {
  const desk = deskOnScreen();
  if (!desk) return false;
  const { deal, region } = desk;
  // A seat's first discards are some of its discards, and no further copies.
  if (id === "first_discards") return !picked.includes(tile);
  const most = id === "birds" ? ruleValue(deal, region, "bird_count") : Infinity;
  return picked.length < most && copiesLeft(deal, region, tile) > 0;
}

/** @param {Setting} setting */
const isFlag = (setting) => setting.type === "boolean" && setting.default === false;

/**
 * Fields in little room. Plain flags are chips, which explain themselves once they are on, and so
 * are fields that are seldom needed, whose chip opens their control.
 * @type {(desk: DeskView, settings: Setting[], place: Place, isSeldom?: (setting: Setting) => boolean) => Child}
 */
export function compactFields(desk, settings, place, isSeldom = () => false) {
  const record = recordAt(desk.deal, place) ?? {};
  /** @param {Setting} setting */
  const about = (setting) => plain(desk.region, setting.description);

  /** @param {Setting} setting */
  function chip(setting) {
    const { id, label } = setting;
    const on = Boolean(record[id]);
    const title = about(setting);
    if (isFlag(setting)) {
      return toggle(label, on, () => act({ type: "set", place, id, value: !on || undefined }), {
        title,
      });
    }
    const takesOneTap = ["choice", "seat"].includes(setting.type);
    const open = () =>
      openDialog(label, (latest) => [
        h("p.hint", {}, title),
        control(latest, setting, place, takesOneTap ? closeDialog : undefined),
        !takesOneTap && h("div.actions", {}, doneButton()),
      ]);
    const words = on ? labelled(label, valueText(setting, record[id])) : `${label}…`;
    return toggle(words, on, open, { title, "aria-haspopup": "dialog" });
  }

  /** @param {Setting} setting */
  const row = (setting) =>
    field(h("span", { title: about(setting) }, setting.label), control(desk, setting, place));
  const chips = settings.filter((setting) => isFlag(setting) || isSeldom(setting));
  return h(
    "div.fields",
    {},
    h("div", {}, settings.filter((setting) => !chips.includes(setting)).map(row)),
    chips.length > 0 && h("div.chips", {}, chips.map(chip)),
    chips.filter(({ id }) => record[id]).map((setting) => h("p.hint", {}, about(setting))),
  );
}

// The box for what a fan is worth.

/** @import { Child, RegionDocument } from "../types.js" */
/** @import { Editing } from "./editing.js" */
/** @import { OwnFan, TableFan } from "./own-fans.js" */

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { nameText } from "../model/wording.js";
import { numberInput } from "../views/controls.js";
import { valueAt } from "./model/document.js";
import { valuePath } from "./own-fans.js";

/** @type {(editing: Editing, fan: TableFan) => Child} */
export function valueInput({ document, whole, put }, fan) {
  const path = valuePath(document, fan);
  const value = valueAt(document, path) ?? undefined;
  // An empty box shows what the service makes of it: a limit hand follows the cap, for one.
  const inherited = (value === undefined && whole?.fans.find(({ id }) => id === fan.id)) || fan;
  return numberInput({
    label: t("own_table.value_of", { name: nameText(fan) }),
    value,
    fallback: fan.entry ? value : inherited.value,
    onchange: (typed) => put(path, typed),
  });
}

/**
 * Says why the box may have no effect.
 * @type {(document: RegionDocument, fan: OwnFan) => Child}
 */
export function limitNote(document, fan) {
  const followsCap = fan.entry.limit && valuePath(document, fan)[0] === "fans";
  return followsCap && h("small", {}, t("own_table.limit"));
}

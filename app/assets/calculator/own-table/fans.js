// The editor's card of fans: those that the table adds, and the values of those that it inherits.

/** @import { Catalogue, Child } from "../types.js" */
/** @import { Editing } from "./editing.js" */
/** @import { OwnFan, TableFan } from "./own-fans.js" */

import { h } from "../dom.js";
import { labelled, listed, t } from "../i18n.js";
import { nameText, unitOf } from "../model/wording.js";
import { bilingual } from "../views/controls.js";
import { card, fold } from "./controls.js";
import { fanValuePath, names, valueAt } from "./model/document.js";
import { keyLabel } from "./editing.js";
import { openFan, RELATIONS } from "./fan.js";
import { limitNote, valueInput } from "./fan-value.js";
import { openLibrary } from "./library.js";
import { inheritedFans, ownFans } from "./own-fans.js";

/** @param {Editing} editing */
export function fansCard(editing) {
  const { table, parent } = editing;
  const own = ownFans(editing);
  const all = [...inheritedFans(editing), ...own];
  return card(
    t("fans"),
    h("p.hint", {}, t("own_table.fans_hint")),
    h(
      "ul",
      {},
      own.map((fan) => ownRow(editing, fan, all)),
    ),
    h(
      "div.chips",
      {},
      h("button.chip", { onclick: () => openLibrary(table.id) }, "+ ", t("own_table.add_fan")),
    ),
    parent && inheritedValues(editing, parent),
  );
}

/** @type {(editing: Editing, fan: OwnFan, all: TableFan[]) => Child} */
function ownRow(editing, fan, all) {
  const { table, document, form, faultsAt } = editing;
  /** @param {string} word */
  const called = (word) => all.find((other) => names(word, other))?.name ?? word;
  const relations = RELATIONS.filter((key) => fan.entry[key]?.length).map((key) =>
    h("small", {}, labelled(keyLabel(key), listed(fan.entry[key].map(called)))),
  );
  const edit = {
    onclick: () => openFan(table.id, fan.index),
    "aria-label": t("own_table.edit_it", { name: nameText(fan) }),
  };
  return h(
    "li.part",
    { "data-fan": fan.id },
    h(
      "div.own-fan",
      {},
      h("div", {}, h("b", {}, bilingual(fan)), limitNote(document, fan), relations),
      h("label", {}, valueInput(editing, fan), unitOf(form)),
      h("button.link", edit, t("own_table.edit")),
    ),
    faultsAt("fans", fan.index),
    faultsAt(...fanValuePath(document, fan)),
  );
}

/** @type {(editing: Editing, parent: Catalogue) => Child} */
function inheritedValues(editing, parent) {
  const { document, takeFaults, faultView, worded } = editing;
  const fans = inheritedFans(editing);
  const faults = fans.map((fan) => takeFaults(...fanValuePath(document, fan)));
  /** @type {(fan: TableFan, index: number) => Child} */
  const box = (fan, index) => [
    h("label", {}, h("span", {}, bilingual(fan)), valueInput(editing, fan)),
    h(
      "div.contents",
      {},
      faults[index].map(({ detail }) => faultView(labelled(nameText(fan), worded(detail)))),
    ),
  ];
  const changed = fans.filter(
    (fan) => valueAt(document, fanValuePath(document, fan)) !== undefined,
  );
  return fold(
    t("own_table.inherited", { name: nameText(parent), count: fans.length }),
    changed.length,
    faults.flat().length > 0,
    h("div.amounts", {}, fans.map(box)),
  );
}

// "My table": a region of the player's own. It is a document like any other, so the rest of the page
// scores by it, and puts it in links, without knowing of this folder.

/** @import { Catalogue, Child } from "../types.js" */
/** @import { PickerEntry } from "../features.js" */
/** @import { Table } from "./model/tables.js" */

import { addScreen, go } from "../address.js";
import { h } from "../dom.js";
import { addFeature } from "../features.js";
import { t } from "../i18n.js";
import { chooseRegion } from "../opening.js";
import { once } from "../views/controls.js";
import { editorScreen, openEditor, TABLES } from "./editor.js";
import { offerToKeep } from "./importing.js";
import { listScreen, summaryOf } from "./list.js";
import { followTables, labelFor, nameOf, tableCalled, tables, tableWith } from "./tables.js";

addScreen(TABLES, { view: ([id]) => (id ? editorScreen(id) : listScreen()) });

addFeature(import.meta.url, {
  start: followTables,
  regions: () => tables().flatMap(pickerEntries),
  pickerTools: () => h("button.chip", { onclick: () => go(TABLES) }, t("own_table.open_list")),
  banner: ({ region, wanted }) => [!wanted && notKept(region), notSaved()],
});

/** @type {(table: Table) => PickerEntry[]} */
function pickerEntries(table) {
  if (!table.document) return [];
  const name = labelFor(table);
  const edit = {
    onclick: () => openEditor(table.id),
    "aria-label": t("own_table.edit_it", { name }),
  };
  const aside = h("button.link", edit, t("own_table.edit"));
  return [{ region: table.document, name, summary: summaryOf(table), aside }];
}

/** @type {(text: string, ...buttons: Child[]) => Child} */
const banner = (text, ...buttons) =>
  h("div.banner", {}, h("p", {}, text), h("div.chips", {}, buttons));

/** @param {Catalogue} region */
function notKept({ sent }) {
  if (typeof sent === "string" || tableWith(sent)) return null;
  const name = nameOf(sent);
  const keep = once("chip", t("own_table.keep"), () => offerToKeep(sent));
  const mine = tableCalled(name)?.document;
  if (!mine) return banner(t("own_table.not_kept", { name }), keep);
  const useMine = once("chip", t("own_table.use_mine"), () => chooseRegion(mine));
  return banner(t("own_table.not_same", { name }), useMine, keep);
}

function notSaved() {
  const table = tables().find(({ draft }) => draft);
  if (!table) return null;
  const text = t("own_table.not_saved", { name: labelFor(table) });
  return banner(
    text,
    once("chip", t("own_table.go_on"), () => openEditor(table.id)),
  );
}

// The screen that lists the player's tables, and starts new ones.

/** @import { Child } from "../types.js" */
/** @import { Table } from "./model/tables.js" */

import { goHome } from "../address.js";
import { servedRegions } from "../catalogue.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { nameText, plain } from "../model/wording.js";
import { chooseRegion } from "../opening.js";
import { openDialog } from "../views/dialog.js";
import { regionList } from "../views/region-picker.js";
import { fileButton } from "./importing.js";
import { ask, card } from "./controls.js";
import { FORMAT, retyped, textOf } from "./model/document.js";
import { download } from "./download.js";
import { openEditor } from "./editor.js";
import { latestOf } from "./model/tables.js";
import { addTable, changeTables, labelFor, nameOf, tables, troubleView } from "./tables.js";

/** @param {Table} table */
export function summaryOf(table) {
  const { summary, extends: start } = table.document ?? latestOf(table);
  if (summary) return textOf(summary);
  if (!start) return t("own_table.whole_game");
  const parent = servedRegions().find(({ id }) => id === start);
  return t("own_table.based_on", { name: parent ? nameText(parent) : start });
}

export function listScreen() {
  return card(
    t("own_table.title"),
    h("p.hint", {}, t("own_table.intro")),
    troubleView(),
    h("ul", {}, tables().map(row)),
    h(
      "div.chips.part",
      {},
      h("button.chip.primary", { onclick: chooseStart }, t("own_table.new")),
      fileButton(),
    ),
    h("p.hint.own-footnote", {}, t("own_table.where_kept")),
  );
}

function chooseStart() {
  const list = regionList(undefined, (start) => {
    const draft = { format: FORMAT, name: t("own_table.new_name"), extends: start };
    openEditor(addTable({ draft }));
  });
  openDialog(t("own_table.start_from"), () => [h("p.hint", {}, t("own_table.start_hint")), list()]);
}

/** @param {Table} table */
function row(table) {
  const name = labelFor(table);
  const document = latestOf(table);
  /** @type {(label: string, onclick: () => unknown) => Child} */
  const link = (label, onclick) => h("button.link", { onclick }, label);
  function play() {
    goHome();
    chooseRegion(table.document ?? document);
  }
  function copy() {
    const called = retyped(document.name, t("own_table.copy_name", { name: nameOf(document) }));
    // An id names one game, in answers and in a server's folder.
    openEditor(
      addTable({ draft: { ...document, id: undefined, aliases: undefined, name: called } }),
    );
  }
  const remove = () => changeTables({ type: "remove", id: table.id });
  const askToRemove = () =>
    ask(t("own_table.delete"), t("own_table.delete_question", { name }), [
      t("own_table.delete"),
      remove,
    ]);
  return h(
    "li.part.own-row",
    { "data-key": table.id },
    h(
      "header",
      {},
      h("h3", {}, name, table.draft && h("span.tag", {}, t("own_table.unsaved"))),
      table.document && h("button.chip", { onclick: play }, t("own_table.use")),
    ),
    h("p.hint", {}, plain(null, summaryOf(table))),
    h(
      "div.own-links",
      {},
      link(t("own_table.edit"), () => openEditor(table.id)),
      link(t("own_table.copy"), copy),
      link(t("own_table.download"), () => download(document)),
      link(t("own_table.delete"), askToRemove),
    ),
  );
}

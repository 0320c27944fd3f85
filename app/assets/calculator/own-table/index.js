// "My table": a region of the player's own. It is a document like any other, so the rest of the page
// scores by it, and puts it in links, without knowing of this folder.

import { h } from "../dom.js";
import { addFeature } from "../features.js";
import { t } from "../i18n.js";
import { update } from "../store.js";
import { offerToKeep } from "./arrivals.js";
import { openEditor } from "./editor.js";
import { openList, summaryOf } from "./list.js";
import { labelFor, nameOf, onOtherTab, tableCalled, tables, tableWith } from "./shelf.js";

addFeature(import.meta.url, {
  start: () => onOtherTab(() => update()),
  regions: () => tables().flatMap((table) => (table.document ? [pickerEntry(table)] : [])),
  pickerTools: () => h("button.chip", { onclick: openList }, t("own_table.open_list")),
  banner: (state) => [notKept(state.region), notSaved()],
});

function pickerEntry(table) {
  const name = labelFor(table);
  const edit = {
    onclick: () => openEditor(table.id),
    "aria-label": t("own_table.edit_it", { name }),
  };
  return {
    region: table.document,
    name,
    summary: summaryOf(table),
    aside: h("button.link", edit, t("own_table.edit")),
  };
}

const banner = (text, action, onclick) =>
  h("div.own-banner", {}, h("p", {}, text), h("button.chip", { onclick }, action));

function notKept(region) {
  const isServed = typeof region.sent === "string";
  if (isServed || tableWith(region.sent)) return null;
  const name = nameOf(region.sent);
  const text = tableCalled(name)
    ? t("own_table.not_same", { name })
    : t("own_table.not_kept", { name });
  return banner(text, t("own_table.keep"), () => offerToKeep(region.sent));
}

function notSaved() {
  const table = tables().find(({ draft }) => draft);
  if (!table) return null;
  const text = t("own_table.not_saved", { name: labelFor(table) });
  return banner(text, t("own_table.go_on"), () => openEditor(table.id));
}

// The dialog in which fans are looked up and switched on.

/** @import { Child, Handler } from "../types.js" */
/** @import { Editing } from "./editing.js" */
/** @import { TableFan } from "./own-fans.js" */
/** @import { Pattern } from "./patterns.js" */

import { h } from "../dom.js";
import { listed, t } from "../i18n.js";
import { nameText, unitOf } from "../model/wording.js";
import { cell } from "../store.js";
import { bilingual, failureView } from "../views/controls.js";
import { closeDialog, openDialog } from "../views/dialog.js";
import { valueAt } from "./model/document.js";
import { editingOf, hasForm } from "./editing.js";
import { exampleHand } from "./example.js";
import { openFan } from "./fan.js";
import { valueInput } from "./fan-value.js";
import { newEntry } from "./model/entries.js";
import { inheritedFans, ownFans, valuePath } from "./own-fans.js";
import { library, search } from "./patterns.js";

const PAGE = 12; // each hand is a request and some 14 drawings

/** @param {string} id */
export function openLibrary(id) {
  const query = cell({ words: "", shown: PAGE });
  /** @type {Handler} */
  const oninput = ({ target }) => query.dispatch({ words: target.value, shown: PAGE });
  /** @param {Editing} editing */
  function results(editing) {
    const { words, shown } = query.state;
    const showMore = () => query.dispatch({ words, shown: shown + PAGE });
    const { found, loosely } = search(words);
    const fans = [...inheritedFans(editing), ...ownFans(editing)];
    const count = found.length;
    let status = t("own_table.found", { count });
    if (loosely) status = count ? t("own_table.found_loosely") : t("own_table.found_none");
    const more = t("own_table.show_more", { count: count - shown });
    return [
      h("p.hint.own-footnote", { "aria-live": "polite" }, status),
      h(
        "ul",
        {},
        found.slice(0, shown).map((pattern) => patternRow(editing, pattern, fans)),
      ),
      count > shown && h("div.chips", {}, h("button.chip", { onclick: showMore }, more)),
    ];
  }
  openDialog(t("own_table.library"), () => {
    const editing = editingOf(id);
    if (!hasForm(editing)) return h("p", {}, t("own_table.gone"));
    const { patterns, failure } = library();
    const box = { "aria-label": t("own_table.search"), placeholder: t("own_table.search_hint") };
    return h(
      "div.own-library",
      {},
      h("input", { type: "search", ...box, maxlength: 40, oninput }),
      failure && failureView(null, failure),
      patterns ? results(editing) : !failure && h("p.hint", {}, t("loading")),
    );
  });
}

/** @type {(editing: Editing, pattern: Pattern, fans: TableFan[]) => Child} */
function patternRow(editing, pattern, fans) {
  const { table, document, form, worded } = editing;
  const held = fans.filter(
    (fan) => (typeof fan.pattern === "object" ? fan.pattern?.id : fan.pattern) === pattern.id,
  );
  // A fan of another name may have conditions of its own, and one with parameters other values.
  const isHeld =
    !pattern.parameters.length && held.some(({ name }) => pattern.names.includes(name));
  function add() {
    const entries = [...(document.fans ?? []), newEntry(pattern, fans, library().patterns ?? [])];
    editing.put(["fans"], entries);
    closeDialog();
    openFan(table.id, entries.length - 1);
  }
  const attributes = {
    onclick: add,
    "aria-label": t("own_table.add_it", { name: nameText(pattern) }),
    "data-once": "",
  };
  const aliases = pattern.names.slice(1);
  return h(
    "li.part",
    { "data-key": pattern.id, "data-pattern": pattern.id },
    h(
      "header",
      {},
      h("h3", {}, bilingual(pattern)),
      !isHeld && h("button.chip", attributes, t("own_table.add")),
    ),
    h("p", {}, worded(pattern.description)),
    aliases.length > 0 && h("p.hint", {}, t("own_table.also_called", { names: listed(aliases) })),
    exampleHand(form, pattern.example),
    held.map((fan) => heldRow(editing, fan)),
  );
}

/** @type {(editing: Editing, fan: TableFan) => Child} */
function heldRow(editing, fan) {
  const { document, form, put, faultsAt } = editing;
  const path = valuePath(document, fan);
  const isOff = (valueAt(document, path) ?? fan.value) === 0;
  const switchOn = () => put(path, fan.value ? undefined : fan.usual_value || 1);
  const { name } = fan;
  return [
    h(
      "div.own-fan.own-held",
      {},
      h("div", {}, isOff ? t("own_table.held_off", { name }) : t("own_table.held", { name })),
      isOff && h("button.link", { onclick: switchOn }, t("own_table.switch_on")),
      h("label", {}, valueInput(editing, fan), unitOf(form)),
    ),
    faultsAt(...path),
  ];
}

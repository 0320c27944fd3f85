// The screen on which one table is edited. Every change is kept at once, as a draft. The calculator
// plays by a draft only once it is sound and saved.

/** @import { Fault } from "../types.js" */
/** @import { Unchecked } from "./editing.js" */

import { go, goBack, goHome } from "../address.js";
import { h } from "../dom.js";
import { labelled, listed, t } from "../i18n.js";
import { same } from "../model/deal.js";
import { nameText } from "../model/wording.js";
import { notify } from "../notices.js";
import { chooseRegion } from "../opening.js";
import { goTo } from "../steadiness.js";
import { failureView, field } from "../views/controls.js";
import { checkNow } from "./checking.js";
import { ask, card, otherKeys, textInput } from "./controls.js";
import { retyped, textOf, valueAt } from "./model/document.js";
import { download } from "./download.js";
import { editingOf, hasForm, keyLabel, stepsOf } from "./editing.js";
import { fansCard } from "./fans.js";
import { leftOutRules, rulesCard, rulesOffer } from "./rules.js";
import { changeTables, nameOf, troubleText, troubleView } from "./tables.js";
import { wildCard } from "./wild.js";

const EDITED = ["format", "name", "extends", "fans", "rules", "wild", "wild_tiles"];

/** The screen at `#/tables`, and each table's at `#/tables/ID`. */
export const TABLES = "tables";

/** @param {string} id */
export const openEditor = (id) => go(TABLES, id);

/** @param {string} id */
export function editorScreen(id) {
  const editing = editingOf(id);
  if (!editing) return card(t("own_table.title"), h("p", {}, t("own_table.gone")));
  const { table, checked, outage } = editing;
  const name = nameCard(editing);
  const cards = hasForm(editing) && [fansCard(editing), wildCard(editing), rulesCard(editing)];
  return h(
    "div.stack.own-editor",
    { "data-key": table.id },
    name,
    strayFaults(editing), // those that the cards have not taken
    h("div.contents", {}, cards || (!checked && !outage && h("p.hint", {}, t("loading")))),
    otherActions(editing),
    saveBar(editing),
  );
}

/** @param {Unchecked} editing */
function nameCard(editing) {
  const { document, parent, put } = editing;
  /** @param {string} typed */
  const rename = (typed) => put(["name"], retyped(document.name, typed));
  const others = Object.keys(document).filter((key) => !EDITED.includes(key));
  return card(
    t("own_table.title_one"),
    troubleView(),
    field(keyLabel("name"), textInput(keyLabel("name"), textOf(document.name), rename)),
    editing.faultsAt("name"),
    h(
      "p.hint.own-footnote",
      {},
      parent && t("own_table.based_on_hint", { name: nameText(parent) }),
      !document.extends && t("own_table.whole_game"),
    ),
    otherKeys(others),
    hasForm(editing) && rulesOffer(editing),
  );
}

/**
 * Faults of keys that have no control. All that the editor can do for one is to take it out.
 * @param {Unchecked} editing
 */
function strayFaults({ document, takeFaults, faultCount, faultView, worded, put }) {
  /** @param {Fault} fault */
  function view({ pointer, detail }) {
    const path = stepsOf(pointer);
    const isPart = path.length > 1 || (path.length === 1 && !EDITED.includes(path[0]));
    if (!faultCount)
      return faultView(isPart ? labelled(path.join(" › "), worded(detail)) : worded(detail));
    if (!isPart || valueAt(document, path) === undefined) return faultView(worded(detail));
    const takeOut = { onclick: () => put(path, undefined), "data-once": "" };
    const text = labelled(path.join(" › "), worded(detail));
    return faultView(text, h("button.chip", takeOut, t("own_table.take_out")));
  }
  const faults = takeFaults();
  return faults.length > 0 && h("div.card", {}, faults.map(view));
}

/** @param {Unchecked} editing */
function otherActions({ table, document }) {
  function discard() {
    changeTables({ type: "dropDraft", id: table.id });
    goBack();
  }
  const question = table.document ? t("own_table.discard_question") : t("own_table.discard_new");
  const askToDiscard = () =>
    ask(t("own_table.discard"), question, [t("own_table.discard"), discard]);
  return h(
    "div.chips",
    {},
    h("button.chip", { onclick: () => download(document) }, t("own_table.download")),
    table.draft && h("button.chip", { onclick: askToDiscard }, t("own_table.discard")),
  );
}

const showFault = () => goTo(".own-fault", "center");

/** @param {Unchecked} editing */
function saveBar({ table, faultCount, warningCount, outage }) {
  const status = faultCount
    ? h(
        "button.link.own-count",
        { onclick: showFault },
        t("own_table.to_mend", { count: faultCount }),
      )
    : h("span.hint", {}, table.draft ? t("own_table.unsaved") : t("own_table.no_changes"));
  const warnings = h(
    "button.link",
    { onclick: () => goTo(".own-warning", "center") },
    t("own_table.to_check", { count: warningCount }),
  );
  const attributes = { onclick: () => save(table.id), "data-once": "" };
  return h(
    "div.card.own-save",
    {},
    outage && failureView(null, outage),
    h("div", { "aria-live": "polite" }, status, warningCount > 0 && warnings),
    h("button.chip.primary", attributes, t("own_table.save")),
  );
}

/** @type {(id: string) => Promise<void>} */
async function save(id) {
  const before = editingOf(id);
  if (!before) return;
  const { table, document } = before;
  if (!(await checkNow(table))) return showFault();
  const editing = editingOf(id);
  if (!hasForm(editing)) return;
  if (!same(editing.document, document)) return save(id); // it was changed during the check
  const leftOut = same(document, table.document) ? () => [] : leftOutRules(editing);
  changeTables({ type: "save", id, document });
  chooseRegion(document);
  goHome();
  const lines = () => [
    troubleText() ?? t("own_table.saved", { name: nameOf(document) }),
    editing.warningCount > 0 && t("own_table.saved_with_warnings", { count: editing.warningCount }),
    leftOut().length > 0 && t("own_table.rules_left_out", { names: listed(leftOut()) }),
  ];
  notify(() => lines().filter(Boolean).join(" "));
}

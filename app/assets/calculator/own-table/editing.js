// What each part of the editor works with: the document, its catalogues and its faults.

import { h } from "../dom.js";
import { term } from "../i18n.js";
import { plain } from "../model/wording.js";
import { update } from "../store.js";
import { findingsOn } from "./checking.js";
import { setAt } from "./document.js";
import { editDraft, latestOf, tableById } from "./shelf.js";

/** The keys of a document that have a label in the editor. */
const LABELLED = ["name", "value", "hides", "hidden_by", "wild_tiles", "jin", "turned_up"];

export const keyLabel = (key) => term("own_table.key", key);

export const stepsOf = (pointer) =>
  pointer
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));

/** Null if the table has gone, as when another tab deletes it. */
export function editingOf(id) {
  const table = tableById(id);
  if (!table) return null;
  const findings = findingsOn(table);
  const faults = findings.refusal?.errors ?? [];
  const unplaced = new Set(faults);

  function change(edit) {
    editDraft(id, edit);
    update();
  }

  function worded(text) {
    const { form = { rules: [], fields: {} } } = findings;
    const own = Object.fromEntries(LABELLED.map((key) => [key, keyLabel(key)]));
    return plain({ ...form, labels: { ...form.labels, ...own } }, text);
  }

  /** The faults at or under this path, but for those that a narrower one has taken. */
  function takeFaults(...path) {
    const isHere = ({ pointer }) => path.every((step, at) => stepsOf(pointer)[at] === String(step));
    const here = [...unplaced].filter(isHere);
    for (const fault of here) unplaced.delete(fault);
    return here;
  }

  return {
    ...findings,
    table,
    document: latestOf(table),
    faultCount: faults.length,
    change,
    put: (path, value) => change((document) => setAt(document, path, value)),
    worded,
    takeFaults,
    // Always one element, so that a fault that appears takes the focus from no control after it.
    faultsAt: (...path) =>
      h(
        "div",
        {},
        takeFaults(...path).map(({ detail }) => faultView(worded(detail))),
      ),
  };
}

export const faultView = (text, ...more) =>
  h("div.failure.own-fault", { tabindex: -1 }, h("p", {}, text), more);

// What each part of the editor works with: the document, its catalogues and its faults.

/** @import { Catalogue, Child, Fault, RegionDocument, Value } from "../types.js" */
/** @import { Path } from "./model/document.js" */

import { h } from "../dom.js";
import { term } from "../i18n.js";
import { forPlayers, plain } from "../model/wording.js";
import { findingsOn } from "./checking.js";
import { setAt } from "./model/document.js";
import { latestOf } from "./model/tables.js";
import { changeTables, tableById } from "./tables.js";

/** @typedef {NonNullable<ReturnType<typeof editingOf>>} Unchecked */
/** @typedef {Unchecked & {form: Catalogue}} Editing Once the service has given the table a form. */

/** The keys of a document that have a label in the editor. */
const LABELLED = ["name", "value", "hides", "hidden_by", "wild_tiles", "jin", "turned_up"];

/** @param {string} key */
export const keyLabel = (key) => term("own_table.key", key);

/** @param {string} pointer */
export const stepsOf = (pointer) =>
  pointer
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));

/**
 * Null if the table has gone, as when another tab deletes it.
 * @param {string} id
 */
export function editingOf(id) {
  const table = tableById(id);
  if (!table) return null;
  const findings = findingsOn(table);
  const faults = (findings.refusal?.errors ?? []).map((fault) => ({
    ...fault,
    detail: forPlayers(fault),
  }));
  // The service's warnings are of the last sound version, so they wait until the faults are mended.
  const warnings = faults.length ? [] : (findings.whole?.warnings ?? []);
  const unplaced = new Set([...faults, ...warnings]);

  /** @param {(document: RegionDocument) => void} edit */
  function change(edit) {
    const document = structuredClone(latestOf(tableById(id) ?? { id }));
    edit(document);
    changeTables({ type: "draft", id, document });
  }

  /** @param {string} [text] */
  function worded(text) {
    const own = Object.fromEntries(LABELLED.map((key) => [key, keyLabel(key)]));
    return plain({ labels: { ...findings.form?.labels, ...own } }, text);
  }

  /**
   * The faults or warnings at or under this path, but for those that a narrower one has taken.
   * @param {Path} path
   */
  function takeFaults(...path) {
    /** @param {Fault} fault */
    const isHere = ({ pointer }) => path.every((step, at) => stepsOf(pointer)[at] === String(step));
    const here = [...unplaced].filter(isHere);
    for (const fault of here) unplaced.delete(fault);
    return here;
  }

  /** @type {(text: string, ...more: Child[]) => Child} */
  const faultView = (text, ...more) =>
    h(
      faults.length ? "div.failure.own-fault" : "div.own-warning",
      { tabindex: -1 },
      h("p", {}, text),
      more,
    );

  return {
    ...findings,
    table,
    document: latestOf(table),
    faultCount: faults.length,
    warningCount: warnings.length,
    change,
    /** @type {(path: Path, value: Value) => void} */
    put: (path, value) => change((document) => setAt(document, path, value)),
    worded,
    takeFaults,
    faultView,
    // Always one element, so that a fault that appears takes the focus from no control after it.
    /** @param {Path} path */
    faultsAt: (...path) =>
      h(
        "div",
        {},
        takeFaults(...path).map(({ detail }) => faultView(worded(detail))),
      ),
  };
}

/** @type {(editing: Unchecked | null) => editing is Editing} */
export const hasForm = (editing) => Boolean(editing?.form);

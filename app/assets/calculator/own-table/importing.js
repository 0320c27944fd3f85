// Tables that come from elsewhere: in a link, or in a file. None replaces a kept one unasked.

/** @import { Child, Fault, Handler, RegionDocument } from "../types.js" */

import { callInEachLanguage } from "../api.js";
import { h } from "../dom.js";
import { Failure, language, t } from "../i18n.js";
import { dismiss, notice, notify } from "../notices.js";
import { doneButton, openDialog } from "../views/dialog.js";
import { ask } from "./controls.js";
import { stepsOf } from "./editing.js";
import {
  addTable,
  labelFor,
  nameOf,
  changeTables,
  tableCalled,
  tableWith,
  troubleText,
} from "./tables.js";

/** @param {RegionDocument} document */
export function offerToKeep(document) {
  const name = nameOf(document);
  const twin = tableWith(document);
  if (twin) return notify(() => t("own_table.already_kept", { name: labelFor(twin) }));
  /** @param {string} id */
  const tell = (id) => {
    const say = () => troubleText() ?? t("own_table.kept", { name: labelFor({ id, document }) });
    notify(say, { alarming: Boolean(troubleText()) });
  };
  const add = () => tell(addTable({ document }));
  const namesake = tableCalled(name);
  if (!namesake) return add();
  const replace = () => {
    const before = notice();
    changeTables({ type: "save", id: namesake.id, document });
    // Replacing the table in use has a notice of its own.
    if (notice() === before || troubleText()) tell(namesake.id);
  };
  return ask(
    t("own_table.namesake"),
    t("own_table.namesake_question", { name }),
    [t("own_table.replace"), replace],
    [t("own_table.keep_both"), add],
  );
}

export function fileButton() {
  /** @param {{target: HTMLInputElement}} event */
  async function onchange({ target }) {
    const [file] = target.files ?? [];
    if (file) await openFile(file);
    target.value = ""; // so that the same file, once mended, can be chosen again
  }
  /** @type {Handler} */
  const onclick = ({ target }) => target.nextElementSibling.click();
  return [
    h("button.chip", { onclick }, t("own_table.open_file")),
    // With `accept`, phones that do not know TOML would grey the file out.
    h("input", { type: "file", hidden: "", onchange }),
  ];
}

/** @param {File} file */
async function openFile(file) {
  notify(() => t("loading"));
  try {
    const request = { path: "/v1/regions/check", body: file, type: "application/toml" };
    const { document } = (await callInEachLanguage(request))[language()];
    dismiss();
    offerToKeep(document);
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    dismiss();
    openDialog(t("own_table.file_refused"), () => fileFaults(file.name, failure));
  }
}

/**
 * The author mends these in the file, so keys go by the names that they have there.
 * @type {(name: string, failure: Failure) => Child}
 */
function fileFaults(name, { errors }) {
  /** @param {string} key */
  const step = (key) =>
    /^\d+$/.test(key) ? t("own_table.item", { number: Number(key) + 1 }) : key;
  /** @param {Fault} fault */
  const fault = ({ pointer, detail }) =>
    h(
      "li.failure",
      {},
      h(
        "p",
        {},
        pointer && h("b", {}, stepsOf(pointer).map(step).join(" › ")),
        detail.split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part)),
      ),
    );
  return [
    h("p.own-words", {}, errors ? t("own_table.mend_file", { name }) : t("own_table.file_unsent")),
    h("ul.own-file-faults", {}, errors?.map(fault)),
    h("div.actions", {}, doneButton()),
  ];
}

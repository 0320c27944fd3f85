// Tables that come from elsewhere: in a link, or in a file. None replaces a kept one unasked.

import { notify } from "../actions.js";
import { callInEachLanguage } from "../api.js";
import { h } from "../dom.js";
import { Failure, language, t } from "../i18n.js";
import { update } from "../store.js";
import { closeDialog, openDialog } from "../views/dialog.js";
import { ask } from "./controls.js";
import { stepsOf } from "./editing.js";
import {
  addTable,
  labelFor,
  nameOf,
  saveTable,
  tableCalled,
  tableWith,
  troubleText,
} from "./shelf.js";

export function offerToKeep(document) {
  const name = nameOf(document);
  const twin = tableWith(document);
  if (twin) return notify(() => t("own_table.already_kept", { name: labelFor(twin) }));
  const tell = (id) => {
    const say = () => troubleText() ?? t("own_table.kept", { name: labelFor({ id, document }) });
    notify(say, { alarming: Boolean(troubleText()) });
  };
  const add = () => tell(addTable({ document }));
  const namesake = tableCalled(name);
  if (!namesake) return add();
  const replace = () => {
    saveTable(namesake.id, document);
    tell(namesake.id);
  };
  return ask(
    t("own_table.namesake"),
    t("own_table.namesake_question", { name }),
    [t("own_table.replace"), replace],
    [t("own_table.keep_both"), add],
  );
}

export function fileButton() {
  async function onchange({ target }) {
    const [file] = target.files;
    if (file) await openFile(file);
    target.value = ""; // so that the same file, once mended, can be chosen again
  }
  const onclick = ({ target }) => target.nextElementSibling.click();
  return [
    h("button.chip", { onclick }, t("own_table.open_file")),
    // With `accept`, phones that do not know TOML would grey the file out.
    h("input", { type: "file", hidden: "", onchange }),
  ];
}

async function openFile(file) {
  update({ notice: { say: () => t("loading") } });
  try {
    const request = { path: "/v1/regions/check", body: file, type: "application/toml" };
    const { document } = (await callInEachLanguage(request))[language()];
    update({ notice: null });
    offerToKeep(document);
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    update({ notice: null });
    openDialog(t("own_table.file_refused"), () => fileFaults(file.name, failure));
  }
}

/** The author mends these in the file, so keys go by the names that they have there. */
function fileFaults(name, { errors }) {
  const step = (key) =>
    /^\d+$/.test(key) ? t("own_table.item", { number: Number(key) + 1 }) : key;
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
    h("div.actions", {}, h("button.chip.primary", { onclick: closeDialog }, t("done"))),
  ];
}

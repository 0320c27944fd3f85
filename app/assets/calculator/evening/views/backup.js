// Saving everything that the page keeps as one file, and taking such a file back in.

import { go, goInstead } from "../../address.js";
import { deskCalled, MAIN } from "../../desks.js";
import { h } from "../../dom.js";
import { Failure, t } from "../../i18n.js";
import { isBlank } from "../../model/deal.js";
import { notify } from "../../notices.js";
import { openOwnTable } from "../../opening.js";
import { stored } from "../../storage.js";
import { openDialog } from "../../views/dialog.js";
import { act, book, now } from "../kept.js";
import { askToLast, isLasting } from "../lasting.js";
import { backupIn, LARGEST_BACKUP, newTables, PARTS, textOf } from "../model/backup.js";
import { eveningsIn, newsIn } from "../model/book.js";
import { SCREEN } from "../places.js";
import { answer, cancelButton, dateOf, screenOf, storageWarning } from "./parts.js";

/** @import {Backup} from "../model/backup.js" */

const SAVING_MS = 60_000;

const ownTables = stored("own_tables", PARTS.own_tables);
const table = stored("table", PARTS.table);

export const backupButton = () =>
  h("button.chip", { onclick: () => go("backup") }, t("backup.title"));

const keepingText = () => (isLasting() ? t("backup.lasting") : t("backup.fleeting"));

export const keepingCard = () =>
  h("section.card", {}, h("p.hint", {}, keepingText()), h("div.chips", {}, backupButton()));

export function backupScreen() {
  const counts = { evenings: eveningsIn(book()).length, tables: ownTables.read().length };
  const input = h("input.unseen", { type: "file", accept: ".json,application/json", onchange });
  return screenOf(
    "backup",
    h(
      "section.card",
      { "aria-label": t("backup.title") },
      h("h2", {}, t("backup.title")),
      h("p.hint", {}, keepingText()),
      storageWarning(),
      h(
        "div.part",
        {},
        h("p", {}, t("backup.holds", counts)),
        h("div.chips", {}, h("button.chip.primary", { onclick: save }, t("backup.save"))),
      ),
      h(
        "div.part",
        {},
        h("p", {}, t("backup.restore_hint")),
        h("div.chips", {}, h("label.chip.evening-file", {}, t("backup.choose"), input)),
      ),
    ),
  );
}

function save() {
  const saved = now();
  const kept = { evening: book(), own_tables: ownTables.read(), table: table.read() };
  const text = textOf({ saved, ...kept });
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href, download: `suanfan-${saved.slice(0, 10)}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
  askToLast();
}

/** @param {{target: HTMLInputElement}} event */
async function onchange({ target }) {
  const file = target.files?.[0];
  target.value = ""; // so that choosing the same file again is a change
  if (!file) return;
  try {
    if (file.size > LARGEST_BACKUP) throw new Failure(() => t("backup.not_one"));
    offer(backupIn(await file.text()));
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    notify(failure.say, { alarming: true });
  }
}

/** @param {Backup} backup */
function offer(backup) {
  openDialog(t("backup.restore"), () => {
    const words = t("backup.brings", {
      date: dateOf(backup.saved),
      evenings: newsIn(backup.evening, book()).length,
      tables: newTables(backup.own_tables, ownTables.read()).length,
    });
    const agree = answer("chip.primary", t("backup.restore"), () => restore(backup));
    return [h("p", {}, words), h("div.actions", {}, cancelButton(), agree)];
  });
}

/** @param {Backup} backup */
function restore(backup) {
  ownTables.change((own) => [...own, ...newTables(backup.own_tables, own)]);
  table.change(() => backup.table);
  // The rest of the page takes these up as it does another tab's changes.
  window.dispatchEvent(new StorageEvent("storage"));
  act({ type: "restore", backup: backup.evening, saved: backup.saved });
  // A calculator that holds no tiles shows the region and the stakes that were restored.
  const deal = deskCalled(MAIN)?.deal;
  if (deal && isBlank(deal)) openOwnTable();
  if (book().current) goInstead(SCREEN);
  notify(() => t("backup.restored"));
  askToLast();
}

// What the evening adds to the table: the totals above the seats, and the button that records.

import { dealOnScreen, markDeal, notify } from "../../actions.js";
import { h } from "../../dom.js";
import { listed, t } from "../../i18n.js";
import { hasEnding } from "../../model/deal.js";
import { labelOf } from "../../model/wording.js";
import { state } from "../../store.js";
import { closeDialog, openDialog } from "../../views/dialog.js";
import { control } from "../../views/fields.js";
import { book, commit } from "../book.js";
import { fieldOf } from "../model/counted.js";
import { isPlayed, stillFits } from "../model/sheet.js";
import {
  alignTable,
  changeFromTable,
  clearRecorded,
  clearTable,
  correction,
  differences,
  isEveningsDeal,
  isLeftBehind,
  leaveCorrection,
  seating,
} from "../table.js";
import { propose } from "./consequences.js";
import { openForm } from "./entry-form.js";
import { nextLine, openEvening, tellRecorded } from "./own.js";
import { entryTitle, once, seatingText, storageWarning } from "./parts.js";
import { openSetup } from "./setup.js";
import { totalsPart } from "./sheet.js";

export const eveningButton = () => h("button", { onclick: openEvening }, t("evening.tool"));

export function banner() {
  if (!book.sheet) return null;
  const differing = isEveningsDeal() && book.standing.next ? differences() : [];
  return h(
    "section.card.evening-banner",
    { "aria-label": t("evening.title"), class: [correction() && "correcting"] },
    storageWarning(),
    correction() ? correcting() : standing(),
    isLeftBehind() && warning(t("evening.left_behind"), t("evening.checked"), () => markDeal(null)),
    differing.length > 0 && warning(differsText(differing), t("evening.align"), alignTable),
  );
}

function warning(words, label, onclick) {
  const mend = h("button.link", { onclick }, label);
  return h("div.evening-warning.evening-next", {}, h("p", {}, words), mend);
}

// Low enough that the keypad stays in view under it.
function standing() {
  const count = book.region && once("chip", t("evening.count_one"), () => openForm());
  return [totalsPart(book, seating()?.dealer), nextLine(count)];
}

function correcting() {
  const title = t("evening.correct_title", { title: entryTitle(book.sheet, correction().index) });
  return h(
    "header",
    {},
    h("h2", {}, title, h("small", {}, seatingText(book.region, correction().seating))),
    once("link", t("evening.cancel"), () => leaveCorrection()),
  );
}

function differsText(ids) {
  const own = { region: t("regions"), rules: t("rules") };
  return t("evening.differs", {
    names: listed(ids.map((id) => own[id] ?? labelOf(state.region, id))),
  });
}

const mayRecord = () => isEveningsDeal() && dealOnScreen().over;

export function recordButton() {
  const label = correction() ? t("evening.save") : t("evening.record_deal");
  return mayRecord() && once("chip.primary", label, record);
}

export function barButton() {
  const label = correction() ? t("evening.save_short") : t("evening.record_short");
  return mayRecord() && h("button", { onclick: record, "data-once": "" }, label);
}

function record() {
  if (!seating() || !book.region) {
    openEvening();
    notify(() => t("evening.seats_unknown"), { alarming: true });
  } else if (isLeftBehind()) askWhoseItIs();
  else if (differences().length) askAboutDifferences();
  else recordOnceAsked();
}

function recordOnceAsked() {
  const playsPiao = book.sheet.deals.some((entry) => entry.context?.piao?.length);
  const { deal } = state;
  if (playsPiao && deal.wins.length && !deal.context.piao && !correction()) askAboutPiao();
  else save();
}

function save() {
  const change = changeFromTable();
  const told = seating();
  async function done() {
    await clearRecorded({ ...change, entry: book.sheet.deals[change.index] }, told);
    window.scrollTo(0, 0);
    tellRecorded(change.index);
  }
  const title = t("evening.correct_title", { title: entryTitle(book.sheet, change.index) });
  const hasLater = book.sheet.deals.slice(change.index + 1).some(isPlayed);
  if (hasLater && stillFits(book.sheet, change)) propose(title, change, done);
  else if (commit(change)) done();
}

/** A button that closes its dialog and then acts. */
function answer(tag, label, act) {
  return once(tag, label, () => {
    closeDialog();
    act();
  });
}

function askWhoseItIs() {
  function asItIs() {
    markDeal(null);
    record();
  }
  openDialog(t("evening.record_deal"), () => [
    h("p", {}, t("evening.left_behind")),
    h(
      "div.evening-answers",
      {},
      once("chip.primary", t("evening.go_back"), closeDialog),
      answer("chip", t("evening.skip"), clearTable),
      answer("chip", t("evening.as_it_is"), asItIs),
    ),
  ]);
}

function askAboutDifferences() {
  const ids = differences();
  const ofTheEvening = ids.includes("region") || ids.includes("rules");
  openDialog(t("evening.record_deal"), () => [
    h("p", {}, differsText(ids)),
    h(
      "div.evening-answers",
      {},
      answer("chip.primary", t("evening.rescore"), alignTable),
      ofTheEvening
        ? answer("chip", t("evening.adopt"), () => openSetup({ asTable: true }))
        : answer("chip", t("evening.as_it_is"), recordOnceAsked),
    ),
  ]);
}

/** At a table that has been playing the side bet, none was more likely forgotten than meant. */
function askAboutPiao() {
  const piao = () => fieldOf(state.region, "deal", "piao");
  openDialog(t("evening.ask.piao"), ({ deal }) => [
    control(piao(), (copy) => copy.context),
    h(
      "div.actions",
      {},
      answer(
        "chip.primary",
        deal.context.piao ? t("evening.record_deal") : t("evening.nobody"),
        save,
      ),
    ),
  ]);
}

/** "New deal" must not drop a finished deal that is on no sheet. */
export function newDeal() {
  if (!isEveningsDeal()) return false;
  if (correction()) leaveCorrection();
  else if (!mayRecord() && !hasEnding(state.deal)) clearTable();
  else {
    openDialog(t("next_deal"), () => [
      h("p", {}, t("evening.unrecorded")),
      h(
        "div.actions",
        {},
        answer("chip", t("evening.skip"), clearTable),
        mayRecord()
          ? answer("chip.primary", t("evening.record_deal"), record)
          : once("chip.primary", t("evening.go_back"), closeDialog),
      ),
    ]);
  }
  return true;
}

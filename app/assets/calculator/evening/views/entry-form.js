// The screen on which a counted deal, or a fine, is entered or corrected.

import { Unreachable } from "../../api.js";
import { h } from "../../dom.js";
import { t, term } from "../../i18n.js";
import { same } from "../../model/deal.js";
import { unitOf } from "../../model/wording.js";
import { goTo } from "../../steadiness.js";
import { asking, state, update } from "../../store.js";
import { disclosure, failureView } from "../../views/controls.js";
import { openScreen } from "../../views/dialog.js";
import { book, commit, namedTurn, seatingAt } from "../book.js";
import {
  answeredDraftOf,
  draftOf,
  entryOf,
  newWin,
  tableOf,
  unanswered,
} from "../model/counted.js";
import { adjustmentsOf, finesOf, newFine, unansweredOf } from "../model/fines.js";
import { changeAt, changed, isPlayed, stillFits } from "../model/sheet.js";
import { faultyIndex, requestOf } from "../standing.js";
import { propose } from "./consequences.js";
import { countedCards, endingButtons } from "./counted.js";
import { fineFields } from "./fine.js";
import { openEvening, tellRecorded } from "./own.js";
import { amountsView, entryTitle, footer, once, screenOf, seatingText } from "./parts.js";
import { paymentsPart } from "./sheet.js";

const OPEN_QUESTION = ".evening-question.open";

const preview = asking();

// A change (see model/sheet.js) with a `draft` (model/counted.js) or `fines` (model/fines.js).
let form = null;

let begun = null; // the next deal's form, which waits while a fine or a correction is made

export const formInHand = () => (state.screen === formScreen ? form : null);
export const dealBegun = () => begun;

export function takeUp(left) {
  form = left;
  if (left.draft && !left.was) begun = left;
}

export function resumeForm(left) {
  takeUp(left);
  update({ notice: null });
  openScreen(formScreen);
}

const isStillNext = ({ people, index }) =>
  same(people, book.sheet.people) && !book.sheet.deals.slice(index).some(isPlayed);

/** Enter the next deal, or correct the entry at this index. */
export function openForm(index = book.sheet.deals.length) {
  const change = changeAt(book.sheet, index);
  const { was } = change;
  if (!was && begun && isStillNext(begun)) return resumeForm({ ...begun, index });
  const table = tableOf(book.sheet, book.region);
  if (!was) resumeForm({ ...change, draft: draftOf({ wins: [newWin(table)] }, table) });
  else if (isPlayed(was)) resumeForm({ ...change, draft: answeredDraftOf(was, table) });
  else resumeForm({ ...change, fines: finesOf(was) });
}

export function openFineForm() {
  resumeForm({ ...changeAt(book.sheet, book.sheet.deals.length), fines: [newFine()] });
}

function close() {
  if (form === begun) begun = null;
  form = null;
  openEvening();
}

function entryInHand() {
  const { was, draft, fines } = form;
  if (fines) return { ...was, adjustments: adjustmentsOf(fines) };
  return { ...entryOf(draft), ...(!was && namedTurn()) };
}

function formScreen() {
  const { sheet, region, standing } = book;
  if (!form || !sheet || !same(sheet.people, form.people)) return goneCard();
  if (!region)
    return standing.failure ? failureView(null, standing.failure) : h("p", {}, t("loading"));
  const { draft, fines, was } = form;
  const index = was ? form.index : sheet.deals.length;
  const table = tableOf(sheet, region);
  const open = draft ? unanswered(draft, table) : unansweredOf(fines);
  const soFar = changed(
    { ...sheet, deals: sheet.deals.slice(0, index) },
    { index, entry: entryInHand() },
  );
  const reply = preview(open.needs.length ? null : requestOf(soFar));
  const { failure } = reply ?? {};
  const isEarlier = failure && faultyIndex(failure) !== null && faultyIndex(failure) < index;
  const unchecked = isEarlier || failure instanceof Unreachable;
  const row = reply?.answer?.deals.at(-1);
  const refusal = unchecked ? null : failure;

  const title = draft ? entryTitle(sheet, index) : t("evening.fine");
  const seating = draft && seatingAt(index);
  const heading = h(
    "h2",
    {},
    was ? t("evening.correct_title", { title }) : title,
    seating && h("small", {}, seatingText(region, seating)),
  );
  const given = { draft, table, act, refusal };
  return screenOf(
    "form",
    draft
      ? countedCards(given, h("header.evening-heading", {}, heading, endingButtons(given)))
      : h(
          "section.card",
          {},
          heading,
          fines.map((fine) => fineFields(fine, sheet.people, act)),
        ),
    row?.settlement &&
      h("section.card.evening-folded", {}, disclosure(t("payments"), paymentsPart(region, row))),
    outcome({ question: [...open.needs, ...open.doubts][0], row, refusal, unchecked, isEarlier }),
  );
}

/** A handler that changes the form, and brings its next question into view. */
const act = (change) => (value) => {
  const asked = document.querySelector(OPEN_QUESTION);
  change(value);
  update();
  if (document.querySelector(OPEN_QUESTION) !== asked) goTo(OPEN_QUESTION);
};

function goneCard() {
  const words = h("p", {}, t("evening.gone"));
  return h(
    "section.card",
    {},
    words,
    h("div.actions", {}, once("chip", t("evening.see_sheet"), close)),
  );
}

/** What the entry would pay, or what stands in its way, over the button that records it. */
function outcome({ question, row, refusal, unchecked, isEarlier }) {
  const { people, was } = form;
  const { region } = book;
  const amounts = row && people.map((name) => row.totals[name]);
  const asked =
    question &&
    term("evening.ask", question.about).replace(/\{(\w+)\}/g, (_, blank) =>
      blank === "name" ? question.name : unitOf(region),
    );
  const later = isEarlier ? t("evening.unchecked_earlier") : t("evening.unchecked");
  const ready = !question && Boolean(row || unchecked);
  const toQuestion = () => goTo(OPEN_QUESTION, "center");
  return footer(
    h(
      "div.evening-outcome",
      { "aria-live": "polite" },
      refusal && failureView(region, refusal),
      !refusal && asked && h("button.evening-asked", { onclick: toQuestion }, asked),
      !refusal && !asked && (unchecked ? h("p.hint", {}, later) : amountsView(people, amounts)),
    ),
    h(
      "div.evening-buttons",
      {},
      once("chip", t("evening.cancel"), close),
      once("chip.primary", was ? t("evening.save") : t("evening.record"), save, {
        disabled: ready ? undefined : "",
      }),
    ),
  );
}

function save() {
  const { people, index, was } = form;
  const change = { people, index, was, entry: entryInHand() };
  function done() {
    close();
    tellRecorded(index);
  }
  const hasLater = was && isPlayed(was) && book.sheet.deals.slice(index + 1).some(isPlayed);
  if (hasLater && stillFits(book.sheet, change)) {
    propose(t("evening.correct_title", { title: entryTitle(book.sheet, index) }), change, done);
  } else if (commit(change)) done();
  // Another tab has recorded meanwhile, and the player has been told: a second press means it.
  else if (!was && book.sheet) form.index = book.sheet.deals.length;
}

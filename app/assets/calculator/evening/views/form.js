// The screen on which a counted deal, or a fine, is entered or corrected.

import { h } from "../../dom.js";
import { t, term } from "../../i18n.js";
import { same } from "../../model/deal.js";
import { ask, isSlow } from "../../replies.js";
import { goTo } from "../../steadiness.js";
import { failureView, once } from "../../views/controls.js";
import { draftAt, dropDraft, writeDraft } from "../kept.js";
import { BLANK, blanksIn, edited, pathOf, reopened, wantedIn } from "../model/counted.js";
import { footingOf, slotFor } from "../model/drafts.js";
import { entryAt, indexOf, seatedAt, succession } from "../model/evening.js";
import { adjustmentsOf, blankIn, finesOf } from "../model/fines.js";
import { isCounted, isPlayed, renamed } from "../model/sheet.js";
import { namedTurn, previewOf } from "../model/standing.js";
import { rulesAt } from "../model/tiles.js";
import { backToSheet, switchTo } from "../places.js";
import { read, regionAsPlayed, seatingOf } from "../reading.js";
import { record } from "./changes.js";
import { countedCards, promptAt, questionAt } from "./counted.js";
import { fineFields } from "./fine.js";
import {
  enabledIf,
  footer,
  goneScreen,
  messageScreen,
  placeTitle,
  screenOf,
  seatingText,
  warning,
} from "./parts.js";
import { assumptions, paymentsPart, rowAmounts } from "./sheet.js";
import { has } from "./statement.js";

/** @import {Child, Fault} from "../../types.js" */
/** @import {Edit, Path} from "../model/counted.js" */
/** @import {Evening, Place} from "../model/evening.js" */
/** @import {Fine} from "../model/fines.js" */
/** @import {Entry} from "../model/sheet.js" */
/** @import {Preview} from "../model/standing.js" */

const OPEN_QUESTION = ".evening-question.open";

/**
 * @param {Evening} evening
 * @param {Place} place
 */
export function formScreen(evening, place) {
  const was = entryAt(evening, place);
  const isFine = was ? !isPlayed(was) : place.kind === "fine";
  if (was && (isFine ? !was.adjustments : !isCounted(was))) return goneScreen();
  return isFine ? fineScreen(evening, place) : countedScreen(evening, place);
}

/**
 * Change the form, and bring its next question into view.
 * @param {() => void} change
 */
function answering(change) {
  const asked = document.querySelector(OPEN_QUESTION);
  change();
  if (document.querySelector(OPEN_QUESTION) !== asked) goTo(OPEN_QUESTION);
}

/**
 * @param {Evening} evening
 * @param {Place} place
 */
function fineScreen(evening, place) {
  const { sheet } = evening;
  const slot = slotFor(evening, place, "form");
  const was = entryAt(evening, place);
  /** @type {Fine[]} */
  const fines = draftAt(slot) ?? (was ? finesOf(was) : [{ payees: [] }]);
  const blank = blankIn(fines);
  const entry = { ...was, adjustments: adjustmentsOf(fines) };
  const fields = fines.map((fine, at) =>
    fineFields(fine, sheet.people, (next) =>
      answering(() => writeDraft(slot, Object.assign([...fines], { [at]: next }))),
    ),
  );
  const asked = blank && term("evening.ask", blank);
  return screenOf(
    "fine",
    h("section.card", {}, h("h2", {}, placeTitle(sheet, place, indexOf(evening, place))), fields),
    outcome(evening, place, entry, asked, blank ? {} : previewOf(evening, place, entry, ask)),
  );
}

/**
 * @param {Evening} evening
 * @param {Place} place
 */
function countedScreen(evening, place) {
  const { sheet } = evening;
  const rules = rulesAt(evening, place);
  const region = regionAsPlayed(sheet.region, rules);
  if (!region) {
    const { failure } = read(sheet);
    return messageScreen(failure ? failureView(null, failure) : h("p", {}, t("loading")));
  }
  const table = {
    region,
    seated: seatedAt(evening, place),
  };
  const index = indexOf(evening, place);
  const slot = slotFor(evening, place, "form");
  const was = entryAt(evening, place);
  const footing = footingOf(evening, place);
  /** @type {{entry: Entry, seated: string[], footing: unknown, pointedAt: Path[]}} */
  const draft = draftAt(slot) ?? {
    entry: was ? reopened(was, table) : BLANK,
    seated: table.seated,
    footing,
    pointedAt: [],
  };
  const told = renamed(draft.entry, succession(draft.seated, table.seated));
  const seating = seatingOf(evening, place);
  const entry = { ...told, ...(place.kind === "next" && namedTurn(evening, seating)) };

  const blanks = blanksIn(told, table);
  const preview = blanks.length ? {} : previewOf(evening, place, entry, ask);
  /** @type {Fault[]} */
  const remarks = preview.row?.questions ?? preview.refusal?.errors ?? [];
  const paths = remarks.map((remark) => pathOf(remark, index));
  const wanted = wantedIn(told, table, paths).filter((path) => questionAt(told, table, path));
  const open = [...blanks, ...wanted];
  // A control that the service has asked for keeps its place once it is answered.
  const pointedAt = [...draft.pointedAt.filter((path) => !has(wanted, path)), ...wanted];

  /** @param {Edit} edit */
  const change = (edit) =>
    answering(() =>
      writeDraft(slot, {
        ...draft,
        entry: edited(told, table, edit),
        seated: table.seated,
        pointedAt: ["set", "zero", "add_gang"].includes(edit.type) ? pointedAt : [],
      }),
    );

  const isLeftBehind = !same(draft.footing, footing);
  const heading = h(
    "h2",
    {},
    placeTitle(sheet, place, index),
    seating && h("small", {}, seatingText(region, seating)),
  );
  const asked = isLeftBehind ? t("evening.ask_checked") : open[0] && promptAt(told, table, open[0]);
  const byTiles = once("link", t("evening.with_tiles"), () => switchTo(place, "tiles"));
  return screenOf(
    "form",
    isLeftBehind &&
      h(
        "section.card.evening-question.open",
        {},
        warning(
          t("evening.left_behind"),
          once("link", t("evening.checked"), () => writeDraft(slot, { ...draft, footing })),
          once("link", t("evening.afresh"), () => dropDraft(slot)),
        ),
      ),
    countedCards({ ...table, rules, entry: told, open, pointedAt, change }, heading),
    preview.row &&
      !asked &&
      h(
        "section.card",
        { "aria-label": t("payments") },
        h("h3", {}, t("payments")),
        assumptions(region, preview.row),
        paymentsPart(region, preview.row),
      ),
    place.id !== undefined && h("p.evening-aside", {}, byTiles),
    outcome(evening, place, entry, asked, wanted.length ? {} : preview),
  );
}

/**
 * What the entry would pay, or what stands in its way, over the button that records it.
 * @param {Evening} evening
 * @param {Place} place
 * @param {Entry} entry
 * @param {string | undefined} asked The next question.
 * @param {Preview} preview
 */
function outcome(evening, place, entry, asked, { row, refusal, unchecked }) {
  const { sheet } = evening;
  // An entry that cannot be checked now is recorded as it is.
  const excuse = unchecked === "earlier" ? t("evening.unchecked_earlier") : t("evening.unchecked");
  const isUnchecked = unchecked || (!row && !refusal && isSlow());
  function leave() {
    dropDraft(slotFor(evening, place, "form"));
    backToSheet();
  }
  /** @returns {Child} */
  function status() {
    if (refusal) return failureView(read(sheet).region, refusal);
    if (asked)
      return h("button.evening-asked", { onclick: () => goTo(OPEN_QUESTION, "center") }, asked);
    return row ? rowAmounts(sheet, row) : h("p.hint", {}, isUnchecked ? excuse : t("working"));
  }
  const label = place.kind === "correct" ? t("evening.save") : t("evening.record");
  const save = () => record(evening, { place, entry }, row, leave);
  return footer(
    [
      once("chip", t("evening.cancel"), leave),
      once("chip.primary", label, save, enabledIf(!asked && (row || isUnchecked))),
    ],
    h("div.evening-outcome", { "aria-live": "polite" }, status()),
  );
}

// Making a change to the evening. One that may move later dealers, and with them money, is shown
// before it is made. Each can be undone afterwards.

import { h } from "../../dom.js";
import { listed, t } from "../../i18n.js";
import { same } from "../../model/deal.js";
import { dismiss, notify } from "../../notices.js";
import { isSlow } from "../../replies.js";
import { together } from "../../store.js";
import { toggle } from "../../views/controls.js";
import { openDialog } from "../../views/dialog.js";
import { act, book, draftAt, dropDraft, writeDraft } from "../kept.js";
import { askToLast } from "../lasting.js";
import { effectsOf } from "../model/effects.js";
import { changed, indexOf, isFull } from "../model/evening.js";
import { dealNumber, isPlayed, MOST_ENTRIES } from "../model/sheet.js";
import { totalsOf } from "../model/standing.js";
import { update } from "../model/update.js";
import { read, regionOf } from "../reading.js";
import { amountsView, answer, cancelButton, enabledIf, entryTitle, placeTitle } from "./parts.js";
import { refusalView, story } from "./sheet.js";

/** @import {Change, Evening} from "../model/evening.js" */
/** @import {Row} from "../model/standing.js" */
/** @import {Action} from "../model/update.js" */
/** @import {Reading} from "../reading.js" */

/**
 * @typedef {object} Proposal
 * @property {Evening} evening As it was on the screen.
 * @property {Action} action
 * @property {() => string} say What to tell the player once it is done.
 * @property {() => void} [done]
 */

/** @param {Proposal} proposal */
export function make({ evening, action, say, done }) {
  together(() => {
    if (!act(action)) {
      const why = () =>
        isFull(evening) ? t("evening.full", { count: MOST_ENTRIES }) : t("evening.overtaken");
      notify(why, { alarming: true });
      return;
    }
    const of = /** @type {Evening} */ (book().current);
    function undo() {
      if (act({ type: "undo", of, to: evening })) dismiss();
      else notify(() => t("evening.too_late"), { alarming: true });
    }
    done?.();
    notify(say, { undo });
    askToLast();
  });
}

/**
 * Put an entry on the sheet, and say what it was, so that a wrong winner is noticed at once.
 * @param {Evening} evening
 * @param {Change} change
 * @param {Pick<Row, "seats" | "settlement"> | undefined} row What the service made of it.
 * @param {() => void} done
 */
export function record(evening, change, row, done) {
  const { place, entry = {} } = change;
  const index = indexOf(evening, place);
  /** @type {Action} */
  const action = { type: "change", of: evening, change };
  const { sheet } = changed(evening, change);
  function say() {
    const told = story(regionOf(sheet.region), entry, row);
    return t("evening.recorded", { title: entryTitle(sheet, index), story: told });
  }
  const from = place.kind === "correct" ? index + 1 : index;
  const proposal = { evening, action, say, done };
  if (isPlayed(entry) && evening.sheet.deals.slice(from).some(isPlayed)) {
    propose(placeTitle(evening.sheet, place, index), t("evening.save"), proposal, from);
  } else make(proposal);
}

/**
 * @param {string} title
 * @param {string} label The button's that agrees.
 * @param {Proposal} proposal
 * @param {number} from The index of the first entry that follows the change.
 */
export function propose(title, label, proposal, from) {
  const { evening, action } = proposal;
  const pinning = { key: "pin", owner: [evening.id, evening.revision] };
  dropDraft(pinning);

  /** @param {Action} each */
  function foreseen(each) {
    const after = update({ current: evening, earlier: [] }, each).current ?? evening;
    return { ...read(after.sheet), evening: after };
  }

  openDialog(title, () => {
    if (!same(book().current, evening)) return h("p", {}, t("evening.overtaken"));
    const now = { ...read(evening.sheet), evening };
    const { pin } = effectsOf(now, foreseen(action), from);
    const mayPin = pin && action.type === "change";
    const pinned = Boolean(draftAt(pinning));
    const wanted = mayPin && pinned ? { ...action, change: { ...action.change, pin } } : action;
    const then = foreseen(wanted);
    const isKnown = Boolean(then.standing.next);
    const mayGoOn = isKnown || then.failure || isSlow();
    const unknown = mayGoOn ? t("evening.cannot_foresee") : t("working");
    const flip = () => writeDraft(pinning, !pinned);
    const agree = () => make({ ...proposal, action: wanted });
    return [
      h("div", {}, isKnown ? effects(now, then, from) : h("p.evening-warning", {}, unknown)),
      mayPin && h("div.chips", {}, toggle(t("evening.keep_dealers"), pinned, flip)),
      h(
        "div.actions",
        {},
        cancelButton(),
        answer("chip.primary", label, agree, enabledIf(mayGoOn)),
      ),
    ];
  });
}

/**
 * @param {Reading & {evening: Evening}} now
 * @param {Reading & {evening: Evening}} then
 * @param {number} from
 */
function effects(now, then, from) {
  const { moved, repriced } = effectsOf(now, then, from);
  const { broken } = then.standing;
  /** @param {number[]} indexes */
  const numbers = (indexes) => listed(indexes.map((at) => dealNumber(now.sheet, at)));
  const brokenAt = broken ? now.evening.ids.indexOf(then.evening.ids[broken.index]) : -1;
  const title = broken && (brokenAt < 0 ? t("evening.this_deal") : entryTitle(now.sheet, brokenAt));
  const warnings = [
    moved.length > 0 && t("evening.moves", { numbers: numbers(moved) }),
    repriced.length > 0 && t("evening.reprices", { numbers: numbers(repriced) }),
    broken && t("evening.breaks", { title }),
  ];
  return [
    warnings.map((words) => words && h("p.evening-warning", {}, words)),
    broken ? refusalView(now.region, broken.errors) : beforeAndAfter(now, then),
  ];
}

/**
 * @param {Reading} now
 * @param {Reading} then
 */
export function beforeAndAfter(now, then) {
  /** @type {(reading: Reading, stale: boolean) => Node} */
  const totals = ({ sheet: { people }, standing }, stale) =>
    amountsView(people, totalsOf(people, standing), { stale });
  return h(
    "div.evening-compared",
    {},
    now.standing.transfers && [h("p.evening-label", {}, t("evening.before")), totals(now, true)],
    h("p.evening-label", {}, t("evening.after")),
    totals(then, false),
  );
}

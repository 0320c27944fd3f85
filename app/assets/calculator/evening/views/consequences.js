// A change to an earlier entry may move later dealers, and with them money. It is shown before it is made.

import { notify } from "../../actions.js";
import { h } from "../../dom.js";
import { Failure, listed, t } from "../../i18n.js";
import { same } from "../../model/deal.js";
import { update } from "../../store.js";
import { failureView, toggle } from "../../views/controls.js";
import { closeDialog, openDialog } from "../../views/dialog.js";
import { book, commit } from "../book.js";
import { changed, dealNumber, isPlayed, pinned } from "../model/sheet.js";
import { standingOf, totalsOf } from "../standing.js";
import { amountsView, entryTitle, once } from "./parts.js";

const turnIn = ({ dealer, round_wind, dealer_streak }) => [dealer, round_wind, dealer_streak];

/** Ask whether to make a change (see model/sheet.js), and call `done` once it is made. */
export function propose(title, change, done = () => {}) {
  const { sheet, standing } = book;
  const shift = change.entry ? 0 : 1;
  const later = [...sheet.deals.keys()].filter(
    (at) => at > change.index && isPlayed(sheet.deals[at]),
  );
  const plain = changed(sheet, change);
  let pinning = false;
  let outcome = null; // {standing} or {failure}, for what `wanted` gives
  let movesDealers = false;

  function wanted() {
    if (!pinning) return plain;
    const [next] = later;
    return changed(plain, {
      index: next - shift,
      entry: pinned(sheet.deals[next], standing.rows[next]),
    });
  }

  /** The later deals of which `read` reads something else afterwards. */
  const differing = (read) =>
    later.filter((at) => {
      const [before, after] = [standing.rows[at], outcome.standing.rows[at - shift]];
      return before && after && !same(read(before), read(after));
    });

  async function foresee() {
    const asked = pinning;
    outcome = null;
    const found = await standingOf(wanted()).then(
      (each) => ({ standing: each }),
      (failure) => (failure instanceof Failure ? { failure } : Promise.reject(failure)),
    );
    if (asked !== pinning) return;
    outcome = found;
    const { rows, next, broken } = found.standing ?? {};
    const first = rows?.[later[0] - shift] ?? (broken?.index === later[0] - shift && next);
    const before = standing.rows[later[0]];
    movesDealers ||= Boolean(first && before && !same(turnIn(first), turnIn(before)));
    update();
  }

  function flip() {
    pinning = !pinning;
    foresee();
    update();
  }

  function agree() {
    closeDialog();
    // Only the sheet that was shown may be written.
    if (!same(book.sheet, sheet)) return notify(() => t("evening.overtaken"), { alarming: true });
    if (commit(change, wanted())) done();
  }

  function effects() {
    if (!outcome) return h("p.hint", {}, t("working"));
    if (outcome.failure) return h("p.evening-warning", {}, t("evening.cannot_foresee"));
    const { broken } = outcome.standing;
    const numbers = (indexes) => listed(indexes.map((at) => dealNumber(sheet, at)));
    const [moved, repriced] = [differing((row) => row.dealer), differing((row) => row.totals)];
    const brokenAt = broken && broken.index + (broken.index >= change.index ? shift : 0);
    return [
      moved.length > 0 &&
        h("p.evening-warning", {}, t("evening.moves", { numbers: numbers(moved) })),
      repriced.length > 0 &&
        h("p.evening-warning", {}, t("evening.reprices", { numbers: numbers(repriced) })),
      broken &&
        h("p.evening-warning", {}, t("evening.breaks", { title: entryTitle(sheet, brokenAt) })),
      broken && failureView(book.region, broken.failure),
      !broken && beforeAndAfter(sheet, standing, outcome.standing),
    ];
  }

  foresee();
  openDialog(title, () => [
    h("div", {}, effects()),
    movesDealers && h("div.chips", {}, toggle(t("evening.keep_dealers"), pinning, flip)),
    h(
      "div.actions",
      {},
      h("button.chip", { onclick: closeDialog }, t("evening.cancel")),
      once("chip.primary", change.entry ? t("evening.save") : t("evening.remove"), agree, {
        disabled: outcome ? undefined : "",
      }),
    ),
  ]);
}

/** The totals of `sheet` as it stands, and as they would be for `people`. */
export function beforeAndAfter(sheet, before, after, people = sheet.people) {
  return h(
    "div.evening-compared",
    {},
    before.transfers && [
      h("p.evening-label", {}, t("evening.before")),
      amountsView(sheet.people, totalsOf(sheet, before), { stale: true }),
    ],
    h("p.evening-label", {}, t("evening.after")),
    amountsView(people, totalsOf({ people }, after)),
  );
}

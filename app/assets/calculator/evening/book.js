// The player's own evenings: the one being played, and those that were put away.
// A change is kept before the service is asked about it, so that an outage loses nothing.

import { notify } from "../actions.js";
import { Unreachable } from "../api.js";
import { fetchRegion, inLanguage } from "../catalogue.js";
import { Failure, t } from "../i18n.js";
import { same } from "../model/deal.js";
import { retryLater } from "../outage.js";
import { stored } from "../storage.js";
import { update } from "../store.js";
import { changed, isPlayed, isSheet, MOST_ENTRIES, seatsFrom, stillFits } from "./model/sheet.js";
import { rowsStillTrue, standingOf } from "./standing.js";

const EMPTY = { sheet: null, dealer: null, earlier: [] };

const kept = stored("evening", { version: 1, empty: EMPTY });

let value = EMPTY;
let catalogue = null;
let standing = { rows: [] };
let listeners;

export const book = {
  get sheet() {
    return value.sheet;
  },
  /** Who deals next, where the table has said that it is not who the rules say. */
  get dealer() {
    return value.dealer;
  },
  /** [{ended, sheet}], the latest first. */
  get earlier() {
    return value.earlier;
  },
  /** The sheet's catalogue, once it has come. */
  get region() {
    return catalogue && inLanguage(catalogue);
  },
  /** See standing.js. */
  get standing() {
    return standing;
  },
  /** "blocked" or "unreadable" where nothing outlasts this tab. */
  get trouble() {
    return kept.trouble();
  },
  get hasDamaged() {
    return "damaged" in value;
  },
};

/** What cannot be drawn is set aside as `damaged`, and stays in the browser. */
function sound(read) {
  const { sheet, earlier } = read;
  const isWhole = Array.isArray(earlier) && earlier.every((each) => isSheet(each?.sheet));
  return isWhole && (sheet === null || isSheet(sheet)) ? read : { ...EMPTY, damaged: read };
}

/** Calls `changing` before each change, and `counted` once the service has said where that leads. */
export function openBook(changing, counted) {
  listeners = { changing, counted };
  take(sound(kept.read()));
  kept.onOtherTab(catchUp);
  // A tab that was asleep may have missed the event.
  document.addEventListener("visibilitychange", catchUp);
}

/** Take up what another tab has written, and say so. False if there was nothing. */
function catchUp() {
  const latest = sound(kept.read());
  if (same(latest, value)) return false;
  const concerned = value.sheet !== null;
  take(latest);
  if (concerned) notify(() => t("evening.other_tab"));
  return true;
}

function take(next) {
  listeners.changing();
  const before = value.sheet;
  value = next;
  if (!same(before?.region, next.sheet?.region)) catalogue = null;
  standing = { rows: next.sheet ? rowsStillTrue(standing.rows, before, next.sheet) : [] };
  if (next.sheet) count(next.sheet);
  update();
}

async function count(sheet) {
  if (sheet !== value.sheet) return;
  let found;
  try {
    const region = await fetchRegion(sheet.region);
    if (sheet === value.sheet) catalogue = region;
    found = await standingOf(sheet);
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    if (failure instanceof Unreachable) retryLater(() => count(sheet));
    found = { rows: standing.rows, failure };
  }
  if (sheet !== value.sheet) return;
  standing = found;
  update();
  listeners.counted();
}

/** Keep these parts, unless another tab has written since this one looked. Says whether it did. */
function keep(parts) {
  if (catchUp()) return refuse(() => t("evening.overtaken"));
  kept.change(() => JSON.parse(JSON.stringify({ ...value, ...parts })));
  take(kept.read());
  return true;
}

function refuse(say) {
  notify(say, { alarming: true });
  return false;
}

/** Make a change to an entry: see model/sheet.js. `sheet` is its outcome, if that is not plain. */
export function commit(change, sheet) {
  if (!stillFits(value.sheet, change)) return refuse(() => t("evening.overtaken"));
  const next = sheet ?? changed(value.sheet, change);
  if (next.deals.length > MOST_ENTRIES) {
    return refuse(() => t("evening.full", { count: MOST_ENTRIES }));
  }
  const dealt = !change.was && isPlayed(change.entry);
  return keep({ sheet: next, dealer: dealt ? null : value.dealer });
}

/** Put `sheet` in the place of `was`, which is the same evening with other names or stakes. */
export function revise(was, sheet) {
  if (!same(was, value.sheet)) return refuse(() => t("evening.overtaken"));
  return keep({ sheet, dealer: sheet.people[was.people.indexOf(value.dealer)] ?? null });
}

/** Put the evening away, and go on with `sheet`, or with none. */
export function turnTo(sheet) {
  const ended = new Date().toISOString();
  const putAway = value.sheet?.deals.length ? [{ ended, sheet: value.sheet }] : [];
  const earlier = [...putAway, ...value.earlier].filter((each) => !same(each.sheet, sheet));
  return keep({ sheet, dealer: null, earlier });
}

export function discardEarlier(evening) {
  return keep({ earlier: value.earlier.filter((each) => !same(each, evening)) });
}

export const nameDealer = (dealer) => keep({ dealer });

/** What the next deal must say of itself if its dealer was named: that, and the round as shown. */
export function namedTurn() {
  return value.dealer ? { dealer: value.dealer, round_wind: seatingAt()?.round_wind } : {};
}

/** Who sits where in the entry at this index, or in the next deal. Null while that is not known. */
export function seatingAt(index = value.sheet.deals.length) {
  const { rows, next } = standing;
  if (index < rows.length) return rows[index];
  if (index > rows.length || !next) return null;
  const entry = value.sheet.deals[index];
  const dealer = (entry ? entry.dealer : value.dealer) ?? next.dealer;
  if (dealer === next.dealer) return next;
  return { ...next, dealer, dealer_streak: 0, seats: seatsFrom(value.sheet.people, dealer) };
}

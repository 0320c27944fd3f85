// What a tab is in the middle of: a form, some settings, new seats. Each draft is kept under its
// screen's address with what it was begun for, and is not found once that is no longer so.

import { same } from "../../model/deal.js";
import { entryAt, indexOf, seatedAt } from "./evening.js";
import { isPlayed, plainData, without } from "./sheet.js";

/** @import {Evening, Place} from "./evening.js" */

/**
 * @typedef {{key: string, owner: unknown}} Slot
 * @typedef {Record<string, {owner: unknown, value: any}>} Drafts
 * @typedef {{type: "write", slot: Slot, value: unknown} | {type: "drop", slot: Slot}} Action
 */

/**
 * @param {Drafts} drafts
 * @param {Action} action
 * @returns {Drafts}
 */
export function update(drafts, action) {
  const { key, owner } = action.slot;
  if (action.type === "drop") return without(drafts, [key]);
  return plainData({ ...drafts, [key]: { owner, value: action.value } });
}

/**
 * @param {Drafts} drafts
 * @param {Slot} slot
 */
export function draftIn(drafts, { key, owner }) {
  return same(drafts[key]?.owner, owner) ? drafts[key].value : undefined;
}

/**
 * A place as the steps of an address.
 * @param {Place} place
 */
export const stepsOf = ({ kind, id }) => (id === undefined ? [kind] : [kind, String(id)]);

/**
 * The place that an address names, or null if the evening has none such.
 * @param {Evening} evening
 * @param {string[]} steps
 * @returns {Place | null}
 */
export function placeIn(evening, [kind, id]) {
  if (kind === "next" || kind === "fine") return { kind };
  if (kind !== "correct" && kind !== "before" && kind !== "after") return null;
  return evening.ids.includes(Number(id)) ? { kind, id: Number(id) } : null;
}

/**
 * Where the entry for a place is drafted. It belongs to one evening, under one region, and a
 * correction to one state of its entry.
 * @param {Evening} evening
 * @param {Place} place
 * @param {"form" | "tiles"} screen
 * @returns {Slot}
 */
export function slotFor(evening, place, screen) {
  const { region, people } = evening.sheet;
  const about = place.kind === "fine" ? people : entryAt(evening, place);
  return { key: [...stepsOf(place), screen].join("/"), owner: [evening.id, region, about] };
}

/**
 * What a new deal follows, and who plays it. If this changes while the deal is being entered, it may
 * be on the sheet already, or be someone else's, so the player is asked.
 * @param {Evening} evening
 * @param {Place} place
 */
export function footingOf(evening, place) {
  if (place.kind === "correct" || place.kind === "fine") return null;
  const before = evening.ids.filter(
    (_, at) => at < indexOf(evening, place) && isPlayed(evening.sheet.deals[at]),
  );
  return { follows: before.at(-1) ?? null, seated: [...seatedAt(evening, place)].sort() };
}

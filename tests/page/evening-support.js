// What the evening's tests share.

import { newEvening } from "../../app/assets/calculator/evening/model/evening.js";
import {
  seatingAt,
  sheetBefore,
  standingOf,
} from "../../app/assets/calculator/evening/model/standing.js";
import { settled } from "./support.js";

export const PEOPLE = ["老王", "小李", "阿美", "张姐"];
export const [WANG, LI, MEI, ZHANG] = PEOPLE;
export const CHEN = "陈叔";
export const NOW = "2026-12-27T15:00:00.000Z";

export function won(winner, fan, discarder) {
  const how = discarder ? { win_type: "discard", discarder } : { win_type: "self_draw" };
  return { players: { [winner]: { fan } }, wins: [{ winners: [winner], ...how }] };
}

export const eveningOf = (region, deals = [], id = "tonight") =>
  newEvening(id, { region, people: PEOPLE, deals });

export const standing = async (sheet) => (await settled((ask) => standingOf(sheet, ask))).answer;

export const seating = async (evening, place) =>
  seatingAt(evening, place, await standing(sheetBefore(evening, place)));

/** So that a change to it throws. */
export function frozen(value) {
  if (typeof value === "object" && value) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

// The evening's addresses, and the ways between them.
//
//   #/evening                     the sheet, or the start of a new evening
//   #/evening/settings            names and stakes
//   #/evening/PLACE               the form. PLACE is next, fine, correct/ID, before/ID or after/ID
//   #/evening/PLACE/tiles         the same deal, by its tiles
//   #/evening/PLACE/seats         who sits, from that place on
//   #/evening/earlier/ID          an evening that was put away
//   #/evening/ranking
//   #/backup

import { go, goBack, goInstead, route } from "../address.js";
import { book } from "./kept.js";
import { placeIn, stepsOf } from "./model/drafts.js";

/** @import {Place} from "./model/evening.js" */

export const SCREEN = "evening";

const isOnSheet = () => route().screen === SCREEN && !route().args.length;

/** The address that the sheet was left for. Back from there is the sheet again. */
let leftFor = "";

/** @param {string[]} steps */
export function open(...steps) {
  const fromSheet = isOnSheet();
  go(SCREEN, ...steps);
  leftFor = fromSheet ? location.hash : "";
}

/**
 * @param {Place} place
 * @param {("tiles" | "seats")[]} screen
 */
export const openPlace = (place, ...screen) => open(...stepsOf(place), ...screen);

/**
 * Show another screen for the same job, which Back then skips.
 * @param {Place} place
 * @param {"tiles"[]} screen
 */
export function switchTo(place, ...screen) {
  const fromSheet = leftFor === location.hash;
  goInstead(SCREEN, ...stepsOf(place), ...screen);
  leftFor = fromSheet ? location.hash : "";
}

/** Leave a screen whose job is done. A whole evening of deals then adds nothing to the history. */
export function backToSheet() {
  if (leftFor === location.hash) goBack();
  else if (!isOnSheet()) goInstead(SCREEN);
  leftFor = "";
}

/** The current evening and the place in it that the address names, or null. */
export function placeOnScreen() {
  const { screen, args } = route();
  const evening = book().current;
  const place = screen === SCREEN && evening && placeIn(evening, args);
  return place ? { evening, place, screen: args[stepsOf(place).length] ?? "form" } : null;
}

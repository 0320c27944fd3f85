// What a seat is called: its wind and, where a feature knows it, who sits there.

/** @import { Child, Seat } from "../types.js" */

import { h } from "../dom.js";
import { term } from "../i18n.js";

/** @type {Record<Seat, string>} */
let people = {};

/**
 * Say who sits where in the page that is about to be drawn.
 * @param {Record<Seat, string> | null} [names]
 */
export function nameSeats(names) {
  people = names ?? {};
}

export const seatsAreNamed = () => Object.keys(people).length > 0;

/**
 * For a sentence.
 * @param {Seat} seat
 */
export const seatName = (seat) => [term("seat", seat), people[seat]].filter(Boolean).join(" ");

/**
 * For a button or a column: the name goes under the wind, and is cut to fit.
 * @type {(seat: Seat, words?: string) => Child}
 */
export function seatLabel(seat, words = term("wind", seat)) {
  return [words, people[seat] && [" ", h("span.person", {}, people[seat])]];
}

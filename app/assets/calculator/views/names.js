// What a seat is called: its wind and, where a feature knows it, who sits there.

import { fromFeatures } from "../features.js";
import { h } from "../dom.js";
import { term } from "../i18n.js";

const personAt = (seat) => fromFeatures("names").find(Boolean)?.[seat];

/** For a sentence. */
export const seatName = (seat) => [term("seat", seat), personAt(seat)].filter(Boolean).join(" ");

/** For a button or a column: the name goes under the wind, and is cut to fit. */
export function seatLabel(seat, words = term("wind", seat)) {
  const person = personAt(seat);
  return [words, person && [" ", h("span.person", {}, person)]];
}

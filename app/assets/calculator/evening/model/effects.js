// What a change to an earlier entry would do to the later ones, as the service has both sheets.

import { same } from "../../model/deal.js";
import { isPlayed } from "./sheet.js";
import { turnIn } from "./standing.js";

/** @import {Evening} from "./evening.js" */
/** @import {Row, Standing} from "./standing.js" */

/**
 * `moved` and `repriced` are the indexes, as they are now, of the later deals that get another dealer
 * or other money. `pin` is the turn that the first of them has now, if it would get another.
 * @param {{evening: Evening, standing: Standing}} now
 * @param {{evening: Evening, standing: Standing}} then
 * @param {number} from The index of the first later entry.
 */
export function effectsOf(now, then, from) {
  const later = now.evening.sheet.deals
    .map((entry, index) => ({ entry, index, at: then.evening.ids.indexOf(now.evening.ids[index]) }))
    .filter(({ entry, index }) => index >= from && isPlayed(entry) && now.standing.rows[index]);
  /** @param {(row: Row) => unknown} read */
  const differing = (read) =>
    later
      .filter(({ index, at }) => {
        const row = then.standing.rows[at];
        return row && !same(read(now.standing.rows[index]), read(row));
      })
      .map(({ index }) => index);

  const [first] = later;
  const turn = first && turnIn(now.standing.rows[first.index]);
  const { rows, next, broken } = then.standing;
  const afterwards = first && (rows[first.at] ?? (broken?.index === first.at ? next : undefined));
  return {
    moved: differing(({ dealer }) => dealer),
    repriced: differing(({ totals }) => Object.entries(totals).filter(([, amount]) => amount)),
    pin: afterwards && !same(turnIn(afterwards), turn) ? turn : undefined,
  };
}

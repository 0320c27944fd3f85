// Written tiles on their way to a seat, by way of the service that reads them.

/** @import { DeskView } from "./desks.js" */

import { act } from "./actions.js";
import { readHand, Unreachable } from "./api.js";
import { deskOnScreen } from "./desks.js";
import { Failure, t } from "./i18n.js";
import { retryLater } from "./outage.js";
import { cell } from "./store.js";

/**
 * A paste is being read until it has a `failure`.
 * @typedef {Pick<DeskView, "deal" | "seat"> & {failure?: Failure}} Paste
 */

const latest = cell(/** @type {Paste | null} */ (null));

/** @type {(one: Paste | null, desk: DeskView | null) => boolean} */
const isFor = (one, desk) => one?.deal === desk?.deal && one?.seat === desk?.seat;

/**
 * A paste belongs to the deal and the seat that it was made for, and goes with any change to them.
 * @param {DeskView} desk
 */
export const pasteFor = (desk) => (isFor(latest.state, desk) ? latest.state : null);

/**
 * Give the chosen seat written tiles, and call `taken` if it took them.
 * @type {(text: string, taken: () => void) => Promise<void>}
 */
export async function paste(text, taken) {
  const desk = deskOnScreen();
  if (!desk || (pasteFor(desk) && !latest.state?.failure)) return;
  const mine = { deal: desk.deal, seat: desk.seat };
  latest.dispatch(mine);
  try {
    const read = await readHand(text);
    if (!isFor(mine, deskOnScreen())) throw new Failure(() => t("paste.overtaken"));
    latest.dispatch(null);
    act({ type: "paste", read });
    taken();
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    const { deal, seat } = deskOnScreen() ?? mine;
    const failed = { deal, seat, failure };
    latest.dispatch(failed);
    const stands = () => latest.state === failed && isFor(mine, deskOnScreen());
    if (failure instanceof Unreachable) retryLater(() => stands() && paste(text, taken));
  }
}

// A deal that is entered by its tiles. Each place in the evening has a desk of its own, so neither
// the calculator's deal nor another place's can be recorded there by mistake.

import { readHand } from "../api.js";
import { deskCalled, placeDesk } from "../desks.js";
import { newDeal } from "../model/deal.js";
import { newDesk } from "../model/desk.js";
import { dealFrom } from "../model/from-request.js";
import { replyTo } from "../replies.js";
import { slotFor } from "./model/drafts.js";
import { laid, layingDue, markOn, termsOf } from "./model/tiles.js";
import { placeOnScreen } from "./places.js";
import { regionOf, seatingOf } from "./reading.js";

/** @import {Catalogue} from "../types.js" */
/** @import {Evening, Place} from "./model/evening.js" */
/** @import {Laying} from "./model/tiles.js" */

/** @type {(evening: Evening, place: Place) => string} */
export const deskName = (evening, place) => `evening/${slotFor(evening, place, "tiles").key}`;

/** The deal by tiles that the address names, or null. It has a `mark` once its desk is laid. */
export function tilesOnScreen() {
  const shown = placeOnScreen();
  if (shown?.screen !== "tiles") return null;
  const { evening, place } = shown;
  const name = deskName(evening, place);
  const desk = deskCalled(name);
  const region = regionOf(evening.sheet.region);
  const seating = seatingOf(evening, place);
  const terms = seating && termsOf(evening, place, seating);
  const due = terms && region && layingDue(desk, evening, place, terms, region);
  const reply = due && replyTo(["lay", due], () => deskFor(due, region));
  const mark = markOn(desk, evening, place);
  return { evening, place, name, mark, reply, isCurrent: Boolean(mark && terms && region && !due) };
}

/** @type {(laying: Laying, region: Catalogue) => Promise<import("../model/desk.js").Desk>} */
export async function deskFor({ play, mark }, region) {
  const body = laid(play, mark.terms, region);
  const read = await dealFrom({ path: "/v1/settle", body }, region, readHand);
  const { base, rules, context } = read;
  const deal = body.players || body.wall_exhausted ? read : { ...newDeal(), base, rules, context };
  return newDesk({ region: region.sent, own: { base, rules }, deal, mark });
}

/** Keep the desk on screen in line with the evening, whatever has changed that. */
export function followEvening() {
  const tiles = tilesOnScreen();
  if (tiles?.reply?.answer) placeDesk(tiles.name, tiles.reply.answer);
}

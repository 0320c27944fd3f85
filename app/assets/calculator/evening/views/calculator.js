// What the evening adds to the plain calculator, whose deal and stakes it otherwise leaves alone.

import { dealOnScreen } from "../../actions.js";
import { keyOf } from "../../catalogue.js";
import { placeDesk } from "../../desks.js";
import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { once } from "../../views/controls.js";
import { deskFor, deskName } from "../desk.js";
import { book } from "../kept.js";
import { NEXT } from "../model/evening.js";
import { namesIn } from "../model/sheet.js";
import { markFor, playOf, termsOf } from "../model/tiles.js";
import { open, openPlace } from "../places.js";
import { seatingOf } from "../reading.js";
import { nextText } from "./own.js";

export const eveningButton = () => h("button", { onclick: () => open() }, t("evening.tool"));

export function banner() {
  const evening = book().current;
  if (!evening) return null;
  return h(
    "section.card.evening-banner.evening-next",
    { "aria-label": t("evening.title") },
    h("p", {}, nextText(evening)),
    once("chip", t("evening.see_sheet"), () => open()),
  );
}

/**
 * Takes a finished deal to the evening, where it shows with names and the evening's stakes.
 * @param {import("../../desks.js").DeskView} desk
 */
export function carryButton({ region, origin }) {
  const evening = book().current;
  if (!evening || origin === "example" || region.key !== keyOf(evening.sheet.region)) return null;
  const seating = seatingOf(evening, NEXT);
  const { body, over } = dealOnScreen();
  if (!seating || !over) return null;
  const terms = termsOf(evening, NEXT, seating);
  const play = playOf(body, terms);
  const fits = namesIn(play).every((name) => Object.values(seating.seats).includes(name));
  const carry = async () => {
    const desk = await deskFor({ play, mark: markFor(evening, NEXT, terms) }, region);
    placeDesk(deskName(evening, NEXT), desk);
    openPlace(NEXT, "tiles");
  };
  return fits && once("chip.primary", t("evening.take_over"), carry);
}

// Who sits in which chair, from the next deal on or from a recorded one.

import { h } from "../../dom.js";
import { listed, t } from "../../i18n.js";
import { same } from "../../model/deal.js";
import { once } from "../../views/controls.js";
import { book, draftAt, dropDraft, writeDraft } from "../kept.js";
import { eveningsIn } from "../model/book.js";
import { stepsOf } from "../model/drafts.js";
import { indexOf, seatedAt } from "../model/evening.js";
import { knownNames, seatedIn, usualChairs } from "../model/setup.js";
import { isPlayed, LONGEST_NAME, MOST_PEOPLE, tidyName } from "../model/sheet.js";
import { backToSheet } from "../places.js";
import { regionOf, seatingOf } from "../reading.js";
import { make, propose } from "./changes.js";
import { colourOf, enabledIf, entryTitle, footer, screenOf } from "./parts.js";

/** @import {Evening, Place} from "../model/evening.js" */

/**
 * @param {Evening} evening
 * @param {Place} place
 */
export function seatsScreen(evening, place) {
  const { sheet } = evening;
  const before = seatedAt(evening, place);
  const slot = { key: [...stepsOf(place), "seats"].join("/"), owner: [evening.id, before] };
  /** @type {{seated: string[], chair: number | null, typed: string}} `chair` is being filled. */
  const draft = draftAt(slot) ?? { seated: before, chair: null, typed: "" };
  const { seated, chair, typed } = draft;
  const index = indexOf(evening, place);
  const dealersChair = before.indexOf(seatingOf(evening, place)?.dealer ?? "");
  const everyone = [...new Set([...sheet.people, ...seated])];

  /** @param {string[]} names */
  const seat = (names) => writeDraft(slot, { seated: names, chair: null, typed: "" });

  /** @param {number} at */
  function chairView(at) {
    const name = seated[at];
    const onclick = () => writeDraft(slot, { seated, chair: at === chair ? null : at, typed: "" });
    return h(
      "li",
      { class: [name ? colourOf(everyone.indexOf(name)) : "empty"] },
      h(
        "button",
        { onclick, "aria-expanded": at === chair, "data-chair": at },
        h("small", {}, t("evening.chair", { number: at + 1 })),
        h("b", {}, name ?? t("evening.empty_chair")),
        at === dealersChair && h("i", {}, t("evening.dealer_mark")),
      ),
      at === chair && whoSits(at),
    );
  }

  /** @param {number} at */
  function whoSits(at) {
    const known = [...new Set([...everyone, ...knownNames(eveningsIn(book()))])];
    const hasRoom = everyone.length < MOST_PEOPLE;
    const waiting = (hasRoom ? known : everyone).filter((name) => !seated.includes(name));
    const others = at in seated ? seated.filter((name) => name !== seated[at]) : [];
    /** @param {string} name */
    function option(name) {
      const label = seated.includes(name) ? t("evening.trade_with", { name }) : name;
      const onclick = () => seat(seatedIn(seated, at, name));
      return once("chip", label, onclick);
    }
    const newcomer = tidyName(typed);
    /** @param {Event} event */
    function onsubmit(event) {
      event.preventDefault();
      if (newcomer) seat(seatedIn(seated, at, newcomer));
    }
    const box = h("input", {
      "aria-label": t("evening.newcomer"),
      placeholder: t("evening.newcomer"),
      maxlength: LONGEST_NAME,
      autocomplete: "off",
      value: typed,
      oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
        writeDraft(slot, { ...draft, typed: target.value }),
    });
    const sitDown = h("button.chip", { type: "submit", ...enabledIf(newcomer) }, t("evening.sit"));
    const empty = () => seat(seated.filter((_, other) => other !== at));
    return h(
      "div.evening-sitters",
      { role: "group", "aria-label": t("evening.who_sits") },
      h("div.chips", {}, [...waiting, ...others].map(option)),
      hasRoom && h("form", { onsubmit }, box, sitDown),
      at in seated && seated.length > 2 && once("link", t("evening.leave_empty"), empty),
    );
  }

  function leave() {
    dropDraft(slot);
    backToSheet();
  }

  // A name that was typed and not yet seated is meant all the same.
  const wanted =
    chair !== null && tidyName(typed) ? seatedIn(seated, chair, tidyName(typed)) : seated;

  function save() {
    /** @type {import("./changes.js").Proposal} */
    const proposal = {
      evening,
      action: { type: "seat", of: evening, place, seated: wanted },
      say: () => t("evening.seated", { names: listed(wanted) }),
      done: leave,
    };
    if (sheet.deals.slice(index).some(isPlayed)) {
      propose(t("evening.change_seats"), t("evening.save"), proposal, index);
    } else make(proposal);
  }

  const most = Math.max(before.length, usualChairs(regionOf(sheet.region)));
  const chairs = [...Array(Math.min(seated.length + 1, most)).keys()];
  const from = t("evening.from", { title: entryTitle(sheet, index) });
  return screenOf(
    "seats",
    h(
      "section.card",
      { "aria-label": t("evening.change_seats") },
      h("header", {}, h("h2", {}, t("evening.change_seats"), h("small", {}, from))),
      h("p.hint", {}, t("evening.seats_hint"), place.id !== undefined && t("evening.takes_over")),
      h("ul.evening-chairs", {}, chairs.map(chairView)),
    ),
    footer([
      once("chip", t("evening.cancel"), leave),
      once("chip.primary", t("evening.save"), save, enabledIf(!same(wanted, before))),
    ]),
  );
}

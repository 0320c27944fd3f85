// The player's own evening, and what can be done to it.

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { notify } from "../../notices.js";
import { once, segments } from "../../views/controls.js";
import { closeDialog, openDialog } from "../../views/dialog.js";
import { act, book, now } from "../kept.js";
import { entryAt, indexOf, NEXT, seatedAt } from "../model/evening.js";
import { resultOf } from "../model/ranking.js";
import { isCounted, isPlayed, withTurn } from "../model/sheet.js";
import { open, openPlace } from "../places.js";
import { read, seatingOf } from "../reading.js";
import { keepingCard } from "./backup.js";
import { make, propose } from "./changes.js";
import { chart } from "./chart.js";
import {
  answer,
  confirm,
  entryTitle,
  footer,
  personOptions,
  screenOf,
  seatingText,
  storageWarning,
} from "./parts.js";
import { earlierCard } from "./ranking.js";
import {
  dealsCard,
  entryDetails,
  settlingCard,
  sharePart,
  stakesText,
  totalsPart,
} from "./sheet.js";

/** @import {Evening, Place} from "../model/evening.js" */

/** @param {Evening} evening */
export function ownScreen(evening) {
  const reading = read(evening.sheet);
  const { sheet, region, standing } = reading;
  const settings = h("button.link", { onclick: () => open("settings") }, t("evening.settings"));
  return screenOf(
    "own",
    h(
      "section.card.evening-standing",
      { "aria-label": t("evening.title") },
      h(
        "header",
        {},
        h("h2", {}, t("evening.title"), h("small", {}, stakesText(reading))),
        settings,
      ),
      storageWarning(),
      totalsPart(reading, seatingOf(evening, NEXT)?.dealer),
      chart(sheet.people, standing.rows),
      h("div.evening-next", {}, h("p", {}, nextText(evening))),
      h(
        "div.chips",
        {},
        h("button.chip", { onclick: () => openPlace(NEXT, "seats") }, t("evening.change_seats")),
        h("button.chip", { onclick: askWhoDeals }, t("evening.change_dealer")),
      ),
      !sheet.deals.length && h("p.hint", {}, t("evening.first_steps")),
    ),
    dealsCard(reading, (index) => openEntry(evening, index)),
    settlingCard(reading),
    h(
      "section.card",
      { "aria-label": t("share") },
      sharePart(reading, evening.dealer),
      h("div.part", {}, h("button.chip", { onclick: () => askToEnd(evening) }, t("evening.end"))),
    ),
    earlierCard(),
    keepingCard(),
    region &&
      footer([
        once("chip", t("evening.fine"), () => openPlace({ kind: "fine" })),
        once("chip", t("evening.with_tiles"), () => openPlace(NEXT, "tiles")),
        once("chip.primary", t("evening.count_one"), () => openPlace(NEXT)),
      ]),
  );
}

/**
 * Which deal is next, and who deals it.
 * @param {Evening} evening
 */
export function nextText(evening) {
  const { sheet, region } = read(evening.sheet);
  const seating = seatingOf(evening, NEXT);
  const title = entryTitle(sheet, sheet.deals.length);
  return seating ? `${title} · ${seatingText(region, seating)}` : title;
}

function askWhoDeals() {
  openDialog(t("evening.who_deals"), () => {
    const evening = book().current;
    if (!evening) return h("p", {}, t("evening.gone"));
    const byRule = read(evening.sheet).standing.next?.dealer;
    const buttons = dealerButtons(evening, NEXT, (name) => {
      const dealer = name === byRule ? undefined : name;
      const say = () => t("evening.deals", { name });
      make({ evening, action: { type: "name_dealer", of: evening, dealer }, say });
    });
    return [h("p.hint", {}, t("evening.who_deals_hint")), buttons];
  });
}

/**
 * @param {Evening} evening
 * @param {Place} place
 * @param {(name: string) => void} choose Called for another than the dealer.
 */
function dealerButtons(evening, place, choose) {
  const told = entryAt(evening, place) ?? evening;
  const dealer = seatingOf(evening, place)?.dealer ?? told.dealer;
  /** @param {string} name */
  function onchoose(name) {
    closeDialog();
    if (name !== dealer) choose(name);
  }
  const options = personOptions(seatedAt(evening, place));
  const buttons = segments(t("evening.dealer"), options, (name) => name === dealer, onchoose);
  return h("div.evening-question", {}, buttons);
}

/** @param {Evening} evening */
function askToEnd(evening) {
  function end() {
    const { id, sheet } = evening;
    const result = resultOf(sheet, read(sheet).standing);
    if (act({ type: "end", of: evening, now: now() })) act({ type: "counted", id, sheet, result });
    else notify(() => t("evening.overtaken"), { alarming: true });
    window.scrollTo(0, 0);
  }
  const words = () => (evening.ids.length ? t("evening.end_words") : t("evening.end_empty"));
  confirm(t("evening.end"), words, t("evening.end_yes"), end);
}

/**
 * @param {Evening} shown
 * @param {number} at
 */
function openEntry(shown, at) {
  const id = shown.ids[at];
  openDialog(entryTitle(shown.sheet, at), () => {
    const evening = book().current;
    const isThere = evening?.id === shown.id && evening.ids.includes(id);
    return isThere ? entryDialog(evening, id) : h("p", {}, t("evening.gone"));
  });
}

/**
 * @param {Evening} evening
 * @param {number} id
 */
function entryDialog(evening, id) {
  /** @type {Place} */
  const place = { kind: "correct", id };
  const index = indexOf(evening, place);
  const entry = evening.sheet.deals[index];
  const reading = read(evening.sheet);
  const title = () => entryTitle(evening.sheet, index);

  function correct() {
    if (isPlayed(entry) && !isCounted(entry)) openPlace(place, "tiles");
    else if (isPlayed(entry) || entry.adjustments?.length) openPlace(place);
    else openPlace(place, "seats");
  }

  function remove() {
    const change = { place };
    const say = () => t("evening.removed", { title: title() });
    const heading = t("evening.remove_title", { title: title() });
    propose(
      heading,
      t("evening.remove"),
      { evening, action: { type: "change", of: evening, change }, say },
      index + 1,
    );
  }

  /** @param {string} [dealer] */
  function setDealer(dealer) {
    const round_wind = dealer && seatingOf(evening, place)?.round_wind;
    const change = { place, entry: withTurn(entry, { dealer, round_wind }) };
    const say = () => t("evening.corrected", { title: title() });
    const heading = t("evening.correct_title", { title: title() });
    propose(
      heading,
      t("evening.save"),
      { evening, action: { type: "change", of: evening, change }, say },
      index + 1,
    );
  }

  return [
    entryDetails(reading, index),
    isPlayed(entry) &&
      h(
        "div.part",
        {},
        h("h3", {}, t("evening.dealer")),
        dealerButtons(evening, place, setDealer),
        entry.dealer && answer("link", t("evening.by_rule"), () => setDealer()),
      ),
    h(
      "div.part.chips",
      {},
      answer("chip", t("evening.add_before"), () => openPlace({ kind: "before", id })),
      answer("chip", t("evening.add_after"), () => openPlace({ kind: "after", id })),
      isPlayed(entry) && answer("chip", t("evening.seats_from"), () => openPlace(place, "seats")),
    ),
    h(
      "div.actions",
      {},
      answer("chip.evening-danger", t("evening.remove"), remove),
      answer("chip.primary", t("evening.correct"), correct),
    ),
  ];
}

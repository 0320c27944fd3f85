// An evening that is only looked at: someone's link, or one that was put away.

import { readHand, Unreachable } from "../../api.js";
import { fetchRegion } from "../../catalogue.js";
import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { same, SEATS } from "../../model/deal.js";
import { rulesFrom } from "../../model/from-request.js";
import { regionIn } from "../../model/link.js";
import { failureText } from "../../model/wording.js";
import { notify } from "../../notices.js";
import { replyTo } from "../../replies.js";
import { together } from "../../store.js";
import { once, retryButton } from "../../views/controls.js";
import { openDialog } from "../../views/dialog.js";
import { act, book, newId, now } from "../kept.js";
import { askToLast } from "../lasting.js";
import { newEvening, withPeople } from "../model/evening.js";
import { sharedIn } from "../model/link.js";
import { usualChairs } from "../model/setup.js";
import { backToSheet } from "../places.js";
import { read } from "../reading.js";
import { chart } from "./chart.js";
import {
  amountsView,
  confirm,
  dateOf,
  entryTitle,
  footer,
  goneScreen,
  messageScreen,
  screenOf,
} from "./parts.js";
import {
  dealsCard,
  entryDetails,
  settlingCard,
  sharePart,
  stakesText,
  totalsPart,
} from "./sheet.js";

/** @import {Failure} from "../../i18n.js" */
/** @import {Child} from "../../types.js" */
/** @import {Evening} from "../model/evening.js" */

/**
 * A link's evening, written as the page writes its own.
 * @param {string} fragment
 */
async function eveningIn(fragment) {
  const { sheet, dealer } = await sharedIn(fragment);
  const region = await fetchRegion(regionIn({ body: sheet }));
  const rules = await rulesFrom(sheet.rules ?? {}, region, readHand);
  const { people } = sheet;
  const chairs =
    rules.player_count ?? (people.length > SEATS.length ? usualChairs(region) : people.length);
  const own = withPeople({ ...sheet, region: region.sent, rules }, people, chairs);
  return { ...newEvening(newId(), own), dealer };
}

/** @param {string} fragment */
export function linkScreen(fragment) {
  const reply = replyTo(fragment, () => eveningIn(fragment));
  if (!reply) return screenOf("loading", h("p", {}, t("loading")));
  if (reply.failure) return badLink(reply.failure);
  const { failure } = read(reply.answer.sheet);
  return failure ? badLink(failure) : lookAt(reply.answer, t("evening.shared"));
}

/** @param {Failure} failure */
function badLink(failure) {
  const words = h("p", {}, t("link.failed", { reason: failureText(null, failure) }));
  return messageScreen(
    h("div.failure", {}, words, failure instanceof Unreachable && retryButton()),
  );
}

/** @param {string} id */
export function earlierScreen(id) {
  const evening = book().earlier.find((each) => each.id === id);
  if (!evening) return goneScreen();
  const discard = () =>
    together(() => {
      act({ type: "discard", id });
      backToSheet();
      const undo = () =>
        act({ type: "restore", backup: { current: null, earlier: [evening] }, saved: now() });
      notify(() => t("evening.discarded"), { undo });
    });
  const ask = () =>
    confirm(t("evening.discard"), () => t("evening.discard_words"), t("evening.remove"), discard);
  const button = h("button.chip.evening-danger", { onclick: ask }, t("evening.discard"));
  return lookAt(evening, dateOf(evening.ended ?? ""), h("div.part", {}, button));
}

/**
 * @param {Evening} evening
 * @param {string} title
 * @param {Child} [more]
 */
function lookAt(evening, title, more) {
  const { sheet, result } = evening;
  const reading = read(sheet);
  const { current } = book();
  /** @param {number} index */
  const openEntry = (index) =>
    openDialog(entryTitle(sheet, index), () => entryDetails(read(sheet), index));
  const keptTotals = !reading.standing.next && result?.map(({ total }) => total);
  return screenOf(
    "guest",
    h(
      "section.card.evening-standing",
      { "aria-label": title },
      h("header", {}, h("h2", {}, title, h("small", {}, stakesText(reading)))),
      current && h("p.hint", {}, t("evening.yours_is_safe")),
      keptTotals ? amountsView(sheet.people, keptTotals) : totalsPart(reading, evening.dealer),
      keptTotals && reading.failure && h("p.evening-warning", {}, t("evening.offline")),
      chart(sheet.people, reading.standing.rows),
    ),
    settlingCard(reading),
    dealsCard(reading, openEntry),
    h("section.card", { "aria-label": t("share") }, sharePart(reading, evening.dealer), more),
    footer([
      current && once("chip", t("evening.back_to_mine"), backToSheet),
      once("chip.primary", t("evening.carry_on"), () => carryOn(evening)),
    ]),
  );
}

/** @param {Evening} evening */
function carryOn(evening) {
  const { current } = book();
  function go() {
    together(() => {
      act({ type: "carry_on", evening, now: now() });
      backToSheet();
    });
    askToLast();
  }
  if (!current?.ids.length || same(current.sheet, evening.sheet)) go();
  else confirm(t("evening.carry_on"), () => t("evening.carry_on_words"), t("evening.carry_on"), go);
}

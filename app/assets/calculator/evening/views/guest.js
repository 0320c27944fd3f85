// An evening that is only looked at: someone's link, or one that was put away.

import { notify } from "../../actions.js";
import { followDeal } from "../../address.js";
import { readHand } from "../../api.js";
import { fetchRegion, inLanguage } from "../../catalogue.js";
import { h } from "../../dom.js";
import { Failure, languageTag, listed, t } from "../../i18n.js";
import { same } from "../../model/deal.js";
import { rulesFrom } from "../../model/from-request.js";
import { regionIn } from "../../model/link.js";
import { failureText } from "../../model/wording.js";
import { openDialog, openScreen } from "../../views/dialog.js";
import { book, discardEarlier, turnTo } from "../book.js";
import { isSheet, renamed, tidyName, without } from "../model/sheet.js";
import { standingOf } from "../standing.js";
import { alignTable } from "../table.js";
import { openEvening } from "./own.js";
import { confirm, entryTitle, footer, once, screenOf } from "./parts.js";
import {
  chartPart,
  dealCount,
  dealsCard,
  entryDetails,
  settlingCard,
  sharePart,
  stakesText,
  totalsPart,
} from "./sheet.js";

export async function openLink(body) {
  const address = location.hash;
  const region = await fetchRegion(regionIn({ body }));
  // Null means left out.
  const { deals = [], ...rest } = JSON.parse(JSON.stringify(body), (_, item) => item ?? undefined);
  if (!isSheet({ ...rest, deals })) throw new Failure(() => t("link.damaged"));
  const standing = await standingOf(body);
  const rules = await rulesFrom(rest.rules ?? {}, region, readHand);
  if (location.hash !== address) return;
  const sheet = {
    ...rest,
    region: region.sent,
    rules: without(rules, ["player_count"]),
    people: rest.people.map(tidyName),
    deals: deals.map((entry) => renamed(entry, region, tidyName)),
  };
  if (!same(body, book.sheet)) return lookAt(sheet, region, standing, () => t("evening.shared"));
  followDeal();
  openEvening();
}

function lookAt(sheet, catalogue, standing, title, more = () => null) {
  const evening = () => ({ sheet, region: inLanguage(catalogue), standing });
  const openEntry = (index) =>
    openDialog(entryTitle(sheet, index), () => entryDetails(evening(), index));
  openScreen(() =>
    screenOf(
      "guest",
      h(
        "section.card.evening-standing",
        { "aria-label": title() },
        h("header", {}, h("h2", {}, title(), h("small", {}, stakesText(evening())))),
        book.sheet && h("p.hint", {}, t("evening.yours_is_safe")),
        totalsPart(evening()),
        chartPart(evening()),
      ),
      settlingCard(evening()),
      dealsCard(evening(), openEntry),
      h("section.card", { "aria-label": t("share") }, sharePart(evening()), more()),
      footer(
        h(
          "div.evening-buttons",
          {},
          book.sheet && once("chip", t("evening.back_to_mine"), backToOwn),
          once("chip.primary", t("evening.carry_on"), () => carryOn(sheet)),
        ),
      ),
    ),
  );
}

function backToOwn() {
  followDeal();
  openEvening();
}

function carryOn(sheet) {
  async function go() {
    if (!turnTo(sheet)) return;
    backToOwn();
    await alignTable();
  }
  if (!book.sheet?.deals.length) return go();
  confirm(t("evening.carry_on"), () => t("evening.carry_on_words"), t("evening.carry_on"), go);
}

const dateOf = ({ ended }) =>
  new Date(ended).toLocaleDateString(languageTag(), {
    year: "numeric",
    month: "short",
    day: "numeric",
  });

export function earlierCard() {
  const line = (evening) =>
    h(
      "li",
      {},
      h(
        "button",
        { onclick: () => openEarlier(evening) },
        h("span", {}, listed(evening.sheet.people)),
        h("small", {}, `${dateOf(evening)} · ${dealCount(evening.sheet)}`),
      ),
    );
  return (
    book.earlier.length > 0 &&
    h(
      "section.card.evening-earlier",
      { "aria-label": t("evening.earlier") },
      h("h2", {}, t("evening.earlier")),
      h("ul", {}, book.earlier.map(line)),
    )
  );
}

async function openEarlier(evening) {
  const { sheet } = evening;
  const discard = () => discardEarlier(evening) && openEvening();
  const ask = () =>
    confirm(t("evening.discard"), () => t("evening.discard_words"), t("evening.remove"), discard);
  const more = () =>
    h("div.part", {}, h("button.chip.evening-danger", { onclick: ask }, t("evening.discard")));
  try {
    const [region, standing] = await Promise.all([fetchRegion(sheet.region), standingOf(sheet)]);
    lookAt(sheet, region, standing, () => dateOf(evening), more);
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    const reason = () => (failure.errors ? failureText(null, failure) : t("evening.offline"));
    notify(() => t("evening.cannot_open", { reason: reason() }), { alarming: true });
  }
}

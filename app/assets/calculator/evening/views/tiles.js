// A deal that is entered by its tiles: what stands above the calculator's cards, and Record.

import { dealOnScreen, markDeal } from "../../actions.js";
import { closeDesk, deskOnScreen, placeDesk } from "../../desks.js";
import { h } from "../../dom.js";
import { listed, t } from "../../i18n.js";
import { isBlank, same } from "../../model/deal.js";
import { labelOf } from "../../model/wording.js";
import { failureView, once } from "../../views/controls.js";
import { openDialog } from "../../views/dialog.js";
import { control } from "../../views/fields.js";
import { deskFor, tilesOnScreen } from "../desk.js";
import { footingOf } from "../model/drafts.js";
import { indexOf, seatedAt } from "../model/evening.js";
import { namedTurn } from "../model/standing.js";
import { differences, entryFrom, playOf } from "../model/tiles.js";
import { backToSheet, switchTo } from "../places.js";
import { read, seatingOf } from "../reading.js";
import { record } from "./changes.js";
import { answer, confirm, placeTitle, seatingText, storageWarning, warning } from "./parts.js";
import { totalsPart } from "./sheet.js";

/** The deal on the desk, once that is as the evening has it, and what stands in its way. */
function dealInHand() {
  const [tiles, desk] = [tilesOnScreen(), deskOnScreen()];
  if (!tiles?.isCurrent || !tiles.mark || !desk) return null;
  const { body, over } = dealOnScreen();
  return {
    ...tiles,
    mark: tiles.mark,
    terms: tiles.mark.terms,
    desk,
    body,
    over,
    differing: differences(desk.deal, tiles.mark.terms, desk.region),
    isLeftBehind: !same(tiles.mark.footing, footingOf(tiles.evening, tiles.place)),
  };
}

/** @typedef {NonNullable<ReturnType<typeof dealInHand>>} InHand */

export function tilesScreen() {
  const tiles = tilesOnScreen();
  if (!tiles) return null;
  const { evening, place, name, mark, reply } = tiles;
  const seating = mark?.terms.seating;
  const reading = read(evening.sheet);
  const title = placeTitle(evening.sheet, place, indexOf(evening, place));
  const inHand = dealInHand();
  const isNext = place.kind === "next";
  const isEmpty = !inHand || isBlank(inHand.desk.deal);
  const failure = reply?.failure ?? (!isNext && reading.failure);
  const isStuck = !seatingOf(evening, place) && (reading.failure || reading.standing.broken);

  function cancel() {
    backToSheet();
    closeDesk(name);
  }
  const askToClear = () =>
    confirm(
      t("clear"),
      () => t("evening.unrecorded"),
      t("evening.skip"),
      () => closeDesk(name),
    );

  return h(
    "section.card.evening-banner",
    { "aria-label": t("evening.title"), class: [!isNext && "correcting"] },
    storageWarning(),
    isNext && totalsPart(reading, seating?.dealer, seatedAt(evening, place)),
    h(
      "div.evening-next",
      {},
      h("p", {}, title, seating && ` · ${seatingText(reading.region, seating)}`),
      isNext && !isEmpty && once("chip", t("clear"), askToClear),
      isNext && isEmpty && once("chip", t("evening.count_one"), () => switchTo(place)),
      !isNext && once("chip", t("evening.cancel"), cancel),
    ),
    failure && failureView(reading.region, failure),
    isStuck && warning(t("evening.seats_unknown")),
    !mark && !isStuck && !failure && h("p.hint", {}, t("loading")),
    inHand?.isLeftBehind &&
      warning(
        t("evening.left_behind"),
        once("link", t("evening.checked"), () => accept(inHand)),
      ),
    Boolean(inHand?.differing.length) &&
      inHand &&
      warning(
        differsText(inHand),
        once("link", t("evening.align"), () => align(inHand)),
      ),
  );
}

/** @param {InHand} inHand */
const accept = ({ evening, place, mark }) =>
  markDeal({ ...mark, footing: footingOf(evening, place) });

/** @param {InHand} inHand */
async function align({ name, mark, body, desk }) {
  placeDesk(name, await deskFor({ play: playOf(body, mark.terms), mark }, desk.region));
}

/** @param {InHand} inHand */
function differsText({ differing, desk }) {
  const names = differing.map((id) => (id === "rules" ? t("rules") : labelOf(desk.region, id)));
  return t("evening.differs", { names: listed(names) });
}

export function recordButton() {
  const inHand = dealInHand();
  const label = inHand?.terms.was ? t("evening.save") : t("evening.record_deal");
  return inHand?.over && once("chip.primary", label, () => check(inHand));
}

export function barButton() {
  const inHand = dealInHand();
  const label = inHand?.terms.was ? t("evening.save_short") : t("evening.record");
  return inHand?.over && h("button", { onclick: () => check(inHand), "data-once": "" }, label);
}

/** @param {InHand} inHand */
function check(inHand) {
  const { differing, isLeftBehind } = inHand;
  /** @type {(words: () => string, buttons: () => import("../../types.js").Child[]) => void} */
  const askFirst = (words, buttons) =>
    openDialog(t("evening.record_deal"), () => [
      h("p", {}, words()),
      h("div.evening-answers", {}, buttons()),
    ]);
  /** @param {Partial<InHand>} settled */
  const asItIs = (settled) =>
    answer("chip", t("evening.as_it_is"), () => check({ ...inHand, ...settled }));

  if (isLeftBehind) {
    askFirst(
      () => t("evening.left_behind"),
      () => [
        answer("chip.primary", t("evening.go_back"), () => {}),
        answer("chip", t("evening.skip"), () => closeDesk(inHand.name)),
        asItIs({ isLeftBehind: false }),
      ],
    );
  } else if (differing.length) {
    askFirst(
      () => differsText(inHand),
      () => [
        answer("chip.primary", t("evening.rescore"), () => align(inHand)),
        !differing.includes("rules") && asItIs({ differing: [] }),
      ],
    );
  } else {
    const forgotten = likelyForgotten(inHand);
    if (forgotten) askAbout(forgotten.id);
    else save(inHand);
  }
}

/**
 * What the catalogue asks of every won deal, such as a side bet, if this deal has none and an earlier
 * one had.
 * @param {InHand} inHand
 */
function likelyForgotten({ evening, terms, body, desk }) {
  if (!body.wins || terms.was) return undefined;
  return desk.region.stated.winner
    .filter(({ id, within, ask_when }) => within === "deal" && ask_when && !body.context?.[id])
    .find(({ id }) => evening.sheet.deals.some(({ context }) => context?.[id]?.length));
}

/** @param {string} id */
function askAbout(id) {
  openDialog(t("evening.record_deal"), () => {
    const inHand = dealInHand();
    const field = inHand?.desk.region.fields.deal.find((each) => each.id === id);
    if (!inHand || !field) return null;
    const label = inHand.body.context?.[id] ? t("evening.record_deal") : t("evening.nobody");
    return [
      h("p", {}, t("evening.ask_again", { label: field.label })),
      control(inHand.desk, field, { at: "deal" }),
      h(
        "div.actions",
        {},
        answer("chip.primary", label, () => save(inHand)),
      ),
    ];
  });
}

/** @param {InHand} inHand */
function save(inHand) {
  const { evening, place, terms, body, desk } = inHand;
  const isNext = place.kind === "next";
  const turn = isNext ? namedTurn(evening, terms.seating) : {};
  const entry = { ...turn, ...entryFrom(body, terms, desk.region, evening.sheet) };
  const row = { seats: terms.seating.seats, settlement: dealOnScreen().answer };
  record(evening, { place, entry }, row, () => {
    closeDesk(inHand.name);
    if (isNext) window.scrollTo(0, 0);
    else backToSheet();
  });
}

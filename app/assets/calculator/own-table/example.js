// A pattern's example hand: drawn as tiles, and scored at the table that is being edited.

/** @import { Catalogue, Child, FanLine, Tile, Values } from "../types.js" */
/** @import { Editing } from "./editing.js" */

import { h } from "../dom.js";
import { labelled, listed, t, term } from "../i18n.js";
import { tileName } from "../model/tiles.js";
import { fanCount, labelOf, nameText } from "../model/wording.js";
import { ask } from "../replies.js";
import { tile } from "../views/tile.js";
import { tilesIn } from "./patterns.js";

/** @type {(region: Catalogue, example: Values) => Child} */
export function exampleHand(region, { hand, flowers, context }) {
  const read = tilesIn(hand);
  /** @type {(tiles: Tile[], caption?: string, mark?: string) => Child} */
  const set = (tiles, caption, mark) => {
    /** @param {Tile} code */
    const face = (code) => tile(code, { class: [mark, code === context.jin && "wild"] });
    return h("div", {}, h("div", {}, tiles.map(face)), caption && h("small", {}, caption));
  };
  const aside = flowers && tilesIn(flowers);
  return h(
    "figure.own-example",
    { "aria-label": t("own_table.example") },
    h(
      "div.own-hand",
      {},
      read && [
        set(read.tiles),
        read.melds.map(({ type, tiles }) => set(tiles, term("meld", type))),
        read.winning_tile && set([read.winning_tile], t("badge.winning"), "winning"),
        aside && set(aside.tiles, t("mode.flowers")),
      ],
    ),
    h("figcaption.hint", {}, listed(circumstances(region, context))),
  );
}

/**
 * What the tiles do not show.
 * @type {(region: Catalogue, context: Values) => string[]}
 */
function circumstances(region, { seat, win_type, discarder, jin, ...flags }) {
  const from = { seat: term("seat", discarder) };
  /** @type {Record<string, string>} */
  const how = { discard: t("how.discard", from), rob_gang: t("how.rob_gang", from) };
  return [
    t("own_table.won_by", { seat: term("seat", seat), how: how[win_type] ?? t("how.self_draw") }),
    ...Object.keys(flags).map((id) => labelOf(region, id)),
    ...(jin ? [labelled(t("wild"), tileName(jin))] : []),
  ];
}

/**
 * Shows at a glance what else a new fan pays with, and so what it should hide.
 * @type {(editing: Editing, example: Values) => Child}
 */
export const trial = (editing, example) =>
  h("p.own-trial", { "aria-live": "polite" }, trialText(editing, example));

/** @type {(editing: Editing, example: Values) => Child} */
function trialText({ whole, refusal, outage, worded }, example) {
  if (outage) return outage.say();
  if (refusal || !whole) return t("own_table.trial_faulty");
  const request = { path: "/v1/score", body: { ...example, region: whole.sent } };
  const { answer, failure } = ask(request) ?? {};
  if (failure) return failure.errors ? t("own_table.trial_refused") : failure.say();
  if (!answer) return t("working");
  /** @type {FanLine[]} */
  const lines = answer.fans;
  const fans = lines.map((fan) => `${nameText(fan)} ${fan.value * fan.count}`).join(" + ");
  const total = fanCount(whole, answer.total_fan);
  const sum = t("own_table.trial", { sum: fans ? `${fans} = ${total}` : total });
  if (!answer.reason) return sum;
  return [fans && `${sum} `, t("own_table.trial_no_win", { reason: worded(answer.reason.detail) })];
}

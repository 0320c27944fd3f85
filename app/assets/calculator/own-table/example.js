// A pattern's example hand: drawn as tiles, and scored at the table that is being edited.

import { h } from "../dom.js";
import { labelled, listed, t, term } from "../i18n.js";
import { tileName } from "../model/tiles.js";
import { fanCount, labelOf, nameText } from "../model/wording.js";
import { asking } from "../store.js";
import { tile } from "../views/tile.js";
import { tilesIn } from "./patterns.js";

export function exampleHand(region, { hand, flowers, context }) {
  const read = tilesIn(hand);
  const set = (tiles, caption, mark) => {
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

/** What the tiles do not show. */
function circumstances(region, { seat, win_type, discarder, jin, ...flags }) {
  const from = { seat: term("seat", discarder) };
  const how = { discard: t("how.discard", from), rob_gang: t("how.rob_gang", from) }[win_type];
  return [
    t("own_table.won_by", { seat: term("seat", seat), how: how ?? t("how.self_draw") }),
    ...Object.keys(flags).map((id) => labelOf(region, id)),
    ...(jin ? [labelled(t("wild"), tileName(jin))] : []),
  ];
}

const scored = asking();

/** Shows at a glance what else a new fan pays with, and so what it should hide. */
export const trial = (editing, example) =>
  h("p.own-trial", { "aria-live": "polite" }, trialText(editing, example));

function trialText({ whole, refusal, outage, worded }, example) {
  if (outage) return outage.say();
  if (refusal || !whole) return t("own_table.trial_faulty");
  const request = { path: "/v1/score", body: { ...example, region: whole.sent } };
  const { answer, failure } = scored(request) ?? {};
  if (failure) return failure.errors ? t("own_table.trial_refused") : failure.say();
  if (!answer) return t("working");
  const fans = answer.fans.map((fan) => `${nameText(fan)} ${fan.value * fan.count}`).join(" + ");
  const total = fanCount(whole, answer.total_fan);
  const sum = t("own_table.trial", { sum: fans ? `${fans} = ${total}` : total });
  if (!answer.reason) return sum;
  return [fans && `${sum} `, t("own_table.trial_no_win", { reason: worded(answer.reason.detail) })];
}

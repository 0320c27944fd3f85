// How a winning hand's tiles are read: its groups, its melds and flowers, and its wild tiles.

/** @import { Child, FanLine, Group, Reading, Seat } from "../types.js" */
/** @import { DeskView } from "../desks.js" */

import { h } from "../dom.js";
import { listed, t, term } from "../i18n.js";
import { isGang, isWild, MIXED_GANG, same } from "../model/deal.js";
import { sorted, tileName } from "../model/tiles.js";
import { asideLabel, meldLabel } from "../model/wording.js";
import { tile } from "./tile.js";

/**
 * `lit` is the fan whose groups to pick out, if any.
 * @type {(desk: DeskView, seat: Seat, decomposition: Reading, lit?: FanLine) => Child}
 */
export function readingView(desk, seat, decomposition, lit) {
  const { groups, form, wait } = decomposition;
  const { melds, flowers } = desk.deal.players[seat];
  // A fan without groups is earned by the whole hand.
  /** @param {number} index */
  const isLit = (index) => lit && (!lit.groups.length || lit.groups.includes(index));
  /** @param {Group} group */
  const meldOf = ({ tiles, concealed, winning }) =>
    melds.find(
      (meld) =>
        same(meld.tiles, sorted(tiles)) &&
        !winning &&
        (!concealed || isGang(meld) || meld.type === MIXED_GANG),
    );
  /** @type {(group: Group, index: number) => Child} */
  const groupView = (group, index) => {
    const meld = meldOf(group);
    const label = meld ? meldLabel(desk.region, meld.type) : term("group", group.type);
    return h(
      "div.group",
      { role: "group", "aria-label": label, class: [isLit(index) && "lit"] },
      groupTiles(desk, group, decomposition),
      meld && h("span.badge.quiet", { "aria-hidden": true }, label),
    );
  };
  const flowersView = h(
    "div.group",
    {
      role: "group",
      "aria-label": asideLabel(desk.region),
      class: [isLit(groups.length) && "lit"],
    },
    flowers.map((code) => tile(code)),
  );
  const caption = [
    term("form", form),
    wait && term("wait", wait),
    groups.some((group) => group.reads_as) && t("wild_legend"),
  ];
  return h(
    "figure.reading",
    { class: [lit && "pointed"] },
    h("div.groups", {}, groups.map(groupView), flowers.length > 0 && flowersView),
    h("figcaption", {}, caption.filter(Boolean).join(" · ")),
  );
}

/** @type {(desk: DeskView, group: Group, decomposition: Reading) => Child} */
function groupTiles({ deal, region }, { tiles, reads_as: readAs, winning }, decomposition) {
  const { winning_tile, wild_tile } = decomposition;
  /** @param {number} at */
  const standsIn = (at) => (readAs ?? tiles)[at] !== tiles[at];
  // Of two alike, the one that stands in for another tile is the one that completed the group.
  const standIn = tiles.findIndex((code, at) => code === winning_tile && standsIn(at));
  const wonAt = standIn >= 0 ? standIn : tiles.lastIndexOf(winning_tile ?? "");
  return tiles.map((code, at) => {
    const won = winning && at === wonAt;
    const wild = isWild(deal, region, code) || (Boolean(readAs) && code === wild_tile);
    const name = won ? t("winning_tile", { tile: tileName(code) }) : tileName(code);
    const role = wild && readAs && t("wild_as", { tile: tileName(readAs[at]) });
    const label = listed([name, role].filter(Boolean));
    return tile(
      code,
      { label, title: label, class: [won && "winning", wild && "wild"] },
      won && h("span.badge", {}, t("badge.winning")),
      readAs && standsIn(at) && h("span.reads-as", {}, tile(readAs[at])),
    );
  });
}

// A seat's tiles. Pressing one takes it back.

/** @import { Attributes, Child, Meld, Seat, Tile, Win } from "../types.js" */
/** @import { DeskView } from "../desks.js" */
/** @import { Action } from "../model/desk.js" */

import { act } from "../actions.js";
import { h } from "../dom.js";
import { labelled, listed, t } from "../i18n.js";
import { isWild, needsNoHand, tilesMissing, winsOf } from "../model/deal.js";
import { canSwap } from "../model/hand.js";
import { tileName } from "../model/tiles.js";
import { meldLabel } from "../model/wording.js";
import { tile, tileButton } from "./tile.js";

/** @type {(label: string, action: Action) => Attributes} */
const pressing = (label, action) => ({
  "aria-label": label,
  "data-once": "",
  onclick: () => act(action),
});

/** @type {(desk: DeskView, seat: Seat) => Child} */
export function rack(desk, seat) {
  const { deal, region } = desk;
  const player = deal.players[seat];
  const isChosen = seat === desk.seat;

  /** @type {(code: Tile, name: string, action: Action) => Child} */
  function one(code, name, action) {
    const wild = isWild(deal, region, code);
    const what = wild ? listed([name, t("wild")]) : name;
    const label =
      action.type === "swapWinning" ? t("win_on", { tile: what }) : t("take_back", { what });
    return tileButton(code, { ...pressing(label, action), class: [wild && "wild"] });
  }
  /** @param {"hand" | "flowers"} from */
  const loose = (from) =>
    player[from].map((code) =>
      // While the winning tile is being chosen, a held one can be pointed at.
      isChosen && canSwap(desk, code)
        ? one(code, tileName(code), { type: "swapWinning", tile: code })
        : one(code, tileName(code), { type: "takeBack", seat, from, tile: code }),
    );
  /** @type {(meld: Meld, index: number) => Child} */
  function meld({ type, tiles }, index) {
    const what = labelled(meldLabel(region, type), listed(tiles.map(tileName)));
    return h(
      "button.meld",
      pressing(t("take_back", { what }), { type: "takeBackMeld", seat, index }),
      tiles.length ? tiles.map((code) => tile(code)) : [0, 1, 2].map(() => h("span.slot", {})),
      h("span.badge.quiet", {}, meldLabel(region, type)),
    );
  }
  /** @param {Win} win */
  function wonOn(win) {
    const code = win.winning_tile;
    const turn = deal.wins.indexOf(win);
    return h(
      "span.won-on",
      {},
      code
        ? one(code, t("winning_tile", { tile: tileName(code) }), {
            type: "takeBackWinning",
            seat,
            turn,
          })
        : h("span.slot", {}),
      h("span.badge", { "aria-hidden": true }, t("badge.winning")),
    );
  }

  const wins = winsOf(deal, seat).filter((win) => win.winning_tile || !needsNoHand(region, win));
  const gaps = isChosen || wins.length ? Math.max(0, tilesMissing(player, region)) : 0;
  const aside = [...player.melds.map(meld), ...loose("flowers")];
  if (!gaps && !player.hand.length && !aside.length) return null;
  return h(
    "div.rack",
    { role: "group", "aria-label": t("rack"), tabindex: -1 },
    h(
      "div.concealed",
      {},
      loose("hand"),
      Array.from({ length: gaps }, () => h("span.slot", {})),
      wins.map(wonOn),
    ),
    h("div.exposed", {}, aside),
  );
}

/**
 * The discards that were tapped in the hints. They count as copies, so they can be seen and freed.
 * @param {DeskView} desk
 */
export function seenTiles({ deal: { seen = [] } }) {
  /** @param {Tile} code */
  function one(code) {
    const label = t("take_back", { what: labelled(t("seen"), tileName(code)) });
    return tileButton(code, pressing(label, { type: "takeBackSeen", tile: code }));
  }
  return seen.length > 0 && h("div.chips.seen", {}, h("span.hint", {}, t("seen")), seen.map(one));
}

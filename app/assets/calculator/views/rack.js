// A seat's tiles. Pressing one takes it back.

import { edit } from "../actions.js";
import { h } from "../dom.js";
import { labelled, listed, t, term } from "../i18n.js";
import { isWild, needsNoHand, tilesMissing, winsOf } from "../model/deal.js";
import { takeOut } from "../model/edits.js";
import { tileName } from "../model/tiles.js";
import { tile, tileButton } from "./tile.js";

export function rack({ deal, region, seat: chosen }, seat) {
  const player = deal.players[seat];
  const takingBack = (what, change) => ({
    "aria-label": t("take_back", { what }),
    "data-once": "",
    onclick: () =>
      edit((copy) => {
        change(copy.players[seat], copy);
        return { seat };
      }),
  });
  const one = (code, name, change) => {
    const wild = isWild(deal, region, code);
    const what = wild ? listed([name, t("wild")]) : name;
    return tileButton(code, { ...takingBack(what, change), class: [wild && "wild"] });
  };
  const loose = (place) =>
    player[place].map((code) => one(code, tileName(code), (own) => takeOut(own[place], code)));
  const meld = ({ type, tiles }, index) =>
    h(
      "button.meld",
      takingBack(labelled(term("meld", type), listed(tiles.map(tileName))), (own) =>
        own.melds.splice(index, 1),
      ),
      tiles.map((code) => tile(code)),
      h("span.badge.quiet", {}, term("meld", type)),
    );
  const wonOn = ({ winning_tile: code }, index) => {
    const unset = (_, copy) => delete winsOf(copy, seat)[index].winning_tile;
    return h(
      "span.won-on",
      {},
      code ? one(code, t("winning_tile", { tile: tileName(code) }), unset) : h("span.slot", {}),
      h("span.badge", { "aria-hidden": true }, t("badge.winning")),
    );
  };
  const wins = winsOf(deal, seat).filter((win) => win.winning_tile || !needsNoHand(region, win));
  const gaps = seat === chosen || wins.length ? Math.max(0, tilesMissing(player, region)) : 0;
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

/** The discards that were tapped in the hints. They count as copies, so they can be seen and freed. */
export function seenTiles({ deal }) {
  const one = (code) =>
    tileButton(code, {
      label: t("take_back", { what: labelled(t("seen"), tileName(code)) }),
      "data-once": "",
      onclick: () => edit((copy) => takeOut(copy.seen, code)),
    });
  const label = h("span.hint", {}, t("seen"));
  return deal.seen?.length > 0 && h("div.chips.seen", {}, label, deal.seen.map(one));
}

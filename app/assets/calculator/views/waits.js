// A hand with no winning tile yet: what it waits on or, if it is full, what it could discard.

import { edit } from "../actions.js";
import { h } from "../dom.js";
import { language, listed, t, term } from "../i18n.js";
import { copiesLeft } from "../model/deal.js";
import { setWinningTile, setWinType, takeOut } from "../model/edits.js";
import { tileName } from "../model/tiles.js";
import { tile, tileButton } from "./tile.js";

const needsDeclaring = (region) => region.fields.player.some(({ id }) => id === "declared_ready");

export function waitsView(state, { waits, can_win }) {
  if (!waits.length) return h("p.prompt", {}, t("waits.none"));
  const assumed = needsDeclaring(state.region);
  return h(
    "div",
    {},
    h("p.hint", {}, can_win ? t("waits.tap") : t("waits.no_win"), assumed && t("waits.declared")),
    h(
      "ul.waits",
      {},
      waits.map((wait) => waitLine(state, wait)),
    ),
  );
}

/** Where there is no room for reasons: the waits that win, or all of them if none does. */
export function worthNaming(waits) {
  const winning = waits.filter((wait) => wait.self_draw.valid || wait.discard.valid);
  return winning.length ? winning : waits;
}

function waitLine({ deal, region, question }, wait) {
  const name = tileName(wait.tile);
  // The service was asked about one hand, and other seats may hold some of the copies.
  const remaining = Math.max(0, Math.min(wait.remaining, copiesLeft(deal, region, wait.tile)));
  const enabled = remaining > 0;
  const score = (type) => () =>
    edit((copy) => {
      const win = copy.wins[question.turn];
      setWinningTile(copy, region, win, wait.tile);
      if (type) setWinType(win, type);
      // The worth on show took it as declared.
      if (needsDeclaring(region)) copy.players[question.seat].declared_ready = true;
    });
  const worth = (type) => {
    const { valid, reason, capped_fan, multiplier, fans } = wait[type];
    const amount = [t("fan_count", { count: capped_fan }), multiplier && ` × ${multiplier.factor}`];
    return h(
      "button.worth",
      { "data-way": type, "aria-disabled": !enabled, onclick: enabled ? score(type) : null },
      h("span.unseen", {}, name),
      h("span", {}, term("win_type", type), " "),
      valid ? h("b", {}, amount) : h("b.lost", {}, t("no_win")),
      h("small", {}, valid ? listed(fans.map(fanName)) : reason.detail),
    );
  };
  return h(
    "li",
    { "data-wait": wait.tile },
    h(
      "div",
      {},
      tileButton(wait.tile, { label: t("win_on", { tile: name }), enabled, onclick: score() }),
      h("small", {}, t("remaining", { count: remaining })),
    ),
    worth("self_draw"),
    worth("discard"),
  );
}

const fanName = ({ name, name_en }) => (language() === "en" ? `${name} ${name_en}` : name);

export function discardsView({ deal, region, question: { seat, turn } }, { discards }) {
  const cameLast = (code) =>
    tileButton(code, {
      label: t("win_on", { tile: tileName(code) }),
      onclick: () => edit((copy) => setWinningTile(copy, region, copy.wins[turn], code)),
    });
  const discardLine = ({ tile: code, waits, can_win }) =>
    h(
      "li",
      {},
      tileButton(code, {
        label: t("discard_tile", { tile: tileName(code) }),
        onclick: () => edit((copy) => takeOut(copy.players[seat].hand, code)),
      }),
      h("span.hint", {}, can_win ? t("discards.waits") : t("discards.no_win")),
      h(
        "div.tile-row",
        {},
        worthNaming(waits).map((wait) =>
          h("div", {}, tile(wait.tile), h("small", {}, `×${wait.remaining}`)),
        ),
      ),
    );
  return h(
    "div",
    {},
    h("p.prompt", {}, t("need.last_tile")),
    h("div.tile-row", {}, [...new Set(deal.players[seat].hand)].map(cameLast)),
    h(
      "div.part",
      {},
      h("h3", {}, t("discards")),
      discards.length
        ? h("ul.discards", {}, discards.map(discardLine))
        : h("p.hint", {}, t("discards.none")),
    ),
  );
}

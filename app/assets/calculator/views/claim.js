// One seat's claim to have won: how its tiles are read, and its fans.

import { h } from "../dom.js";
import { listed, t, term } from "../i18n.js";
import { tileName } from "../model/tiles.js";
import { update } from "../store.js";
import { bilingual } from "./controls.js";
import { tile } from "./tile.js";

export function claimView(state, claim, index, win) {
  const lit = state.lit?.claim === index ? claim.fans[state.lit.fan] : null;
  return h(
    "article.claim",
    { "data-claim": claim.seat },
    h(
      "header",
      {},
      h("h3", {}, term("seat", claim.seat), h("small", {}, howWon(win))),
      claim.valid
        ? h("p.score", {}, h("b", {}, claim.capped_fan), " ", t("fan_unit"))
        : h("p.score.lost", {}, t("no_win")),
    ),
    claim.reason && h("p.failure", {}, claim.reason.detail),
    claim.decomposition && reading(claim.decomposition, lit),
    h(
      "ul.fans",
      {},
      claim.fans.map((fan, place) =>
        fanLine(state, fan, { claim: index, fan: place }, fan === lit),
      ),
      claim.multiplier &&
        h(
          "li.line",
          {},
          h("span", {}, bilingual(claim.multiplier)),
          h("b", {}, `× ${claim.multiplier.factor}`),
        ),
    ),
    claim.valid && !claim.fans.length && h("p.hint", {}, t("no_fans")),
    claim.capped_fan < claim.total_fan &&
      h("p.hint", {}, t("capped", { total: claim.total_fan, cap: claim.capped_fan })),
    claim.uncounted?.length > 0 && uncounted(state.region, claim.uncounted),
  );
}

export function howWon({ win_type, discarder }) {
  if (win_type === "self_draw") return t("how.self_draw");
  const seat = term("seat", discarder);
  return win_type === "rob_gang" ? t("how.rob_gang", { seat }) : t("how.discard", { seat });
}

function reading(decomposition, lit) {
  const { groups, form, wait } = decomposition;
  // A fan without groups is earned by the whole hand.
  const isLit = (index) => lit && (!lit.groups.length || lit.groups.includes(index));
  const groupView = (group, index) =>
    h(
      "div.group",
      { role: "group", "aria-label": term("group", group.type), class: [isLit(index) && "lit"] },
      groupTiles(group, decomposition),
    );
  return h(
    "figure.reading",
    { class: [lit && "pointed"] },
    h("div.groups", {}, groups.map(groupView)),
    h(
      "figcaption",
      {},
      term("form", form),
      wait && ` · ${term("wait", wait)}`,
      groups.some((group) => group.reads_as) && ` · ${t("wild_legend")}`,
    ),
  );
}

function groupTiles({ tiles, reads_as: readAs, winning }, { winning_tile, wild_tile }) {
  // Of two alike, the one that stands in for another tile is the one that completed the group.
  const standIn = tiles.findIndex(
    (code, at) => code === winning_tile && readAs && readAs[at] !== code,
  );
  const wonAt = standIn >= 0 ? standIn : tiles.lastIndexOf(winning_tile);
  return tiles.map((code, at) => {
    const won = winning && at === wonAt;
    const wild = readAs !== undefined && code === wild_tile;
    const name = won ? t("winning_tile", { tile: tileName(code) }) : tileName(code);
    const label = wild ? listed([name, t("wild_as", { tile: tileName(readAs[at]) })]) : name;
    return tile(
      code,
      { label, title: label, class: [won && "winning", wild && "wild"] },
      won && h("span.badge", {}, t("badge.winning")),
      wild && readAs[at] !== code && h("span.reads-as", {}, tile(readAs[at])),
    );
  });
}

function fanLine(state, fan, address, isLit) {
  const light = () => update({ lit: address });
  const dim = () => state.lit && update({ lit: null });
  const description = state.region.fans.find(({ id }) => id === fan.id)?.description;
  return h(
    "li",
    {},
    h(
      "button.line",
      {
        class: [isLit && "lit"],
        onclick: light,
        onfocus: light,
        onmouseenter: light,
        onblur: dim,
        onmouseleave: dim,
      },
      h("span", {}, bilingual(fan), h("small", {}, description)),
      h("b", {}, fan.count > 1 ? `${fan.value} × ${fan.count}` : fan.value),
    ),
  );
}

function uncounted(region, fans) {
  const why = (fan) => {
    const by = region.fans.find(({ id }) => id === fan.by);
    return by ? t("implied_by", { fan: by.name }) : term("why", fan.why);
  };
  const line = (fan) => h("li", {}, h("span", {}, bilingual(fan)), h("span", {}, why(fan)));
  return h("div.uncounted", {}, h("h4", {}, t("uncounted")), h("ul", {}, fans.map(line)));
}

// One seat's claim to have won: its reading, its fans and its birds. And a loser's fans.

import { h } from "../dom.js";
import { labelled, listed, t, term } from "../i18n.js";
import { tileName } from "../model/tiles.js";
import { fanCount, labelOf, nameText, plain, unitOf } from "../model/wording.js";
import { update } from "../store.js";
import { bilingual } from "./controls.js";
import { seatName } from "./names.js";
import { specialLabel } from "./questions.js";
import { readingView } from "./reading.js";
import { tile } from "./tile.js";

export function claimView(state, claim, index, win) {
  const { region } = state;
  const lit = state.lit?.claim === index ? claim.fans[state.lit.fan] : null;
  const capped = {
    total: fanCount(region, claim.total_fan),
    cap: fanCount(region, claim.capped_fan),
  };
  return h(
    "article.claim",
    { "data-claim": claim.seat },
    h(
      "header",
      {},
      h("h3", {}, seatName(claim.seat), h("small", {}, howWon(region, win))),
      claim.valid ? score(region, claim.capped_fan) : h("p.score.lost", {}, t("no_win")),
    ),
    claim.reason && h("p.failure", {}, plain(region, claim.reason.detail)),
    claim.decomposition && readingView(state, claim, lit),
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
    claim.valid && !claim.fans.length && h("p.hint", {}, t("no_fans", { none: capped.total })),
    claim.capped_fan < claim.total_fan && h("p.hint", {}, t("capped", capped)),
    claim.birds?.length > 0 && birdsView(region, claim.birds),
    claim.uncounted?.length > 0 && uncounted(region, claim.uncounted),
  );
}

const score = (region, count) => h("p.score", {}, h("b", {}, count), " ", unitOf(region));
const worth = ({ value, count }) => (count > 1 ? `${value} × ${count}` : value);

export function howWon(region, { win_type, discarder, special }) {
  const claimed = special && specialLabel(region, special);
  if (win_type === "self_draw") return claimed || t("how.self_draw");
  const seat = seatName(discarder);
  const how = win_type === "rob_gang" ? t("how.rob_gang", { seat }) : t("how.discard", { seat });
  return listed([claimed, how].filter(Boolean));
}

/** What a loser's fans were, where the losers settle the difference. */
export function loserView({ region }, { seat, fans, total_fan }) {
  const line = (fan) => `${nameText(fan)} ${worth(fan)}`;
  return h(
    "article.loser",
    { "data-loser": seat },
    h("h3", {}, seatName(seat)),
    h("p.hint", {}, listed(fans.map(line)) || t("none")),
    h("b", {}, fanCount(region, total_fan)),
  );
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
      h("span", {}, bilingual(fan), h("small", {}, plain(state.region, description))),
      h("b", {}, worth(fan)),
    ),
  );
}

function birdsView(region, birds) {
  function bird({ tile: code, hits }) {
    const outcome = hits.length
      ? t("bird.hit", { seats: listed(hits.map(seatName)) })
      : t("bird.miss");
    return h(
      "li",
      { class: [hits.length > 0 && "hit"] },
      tile(code, { label: labelled(tileName(code), outcome) }),
      h("small", { "aria-hidden": true }, outcome),
    );
  }
  return h("div.birds", {}, h("h4", {}, labelOf(region, "birds")), h("ul", {}, birds.map(bird)));
}

function uncounted(region, fans) {
  const why = (fan) => {
    const by = region.fans.find(({ id }) => id === fan.by);
    return by ? t("implied_by", { fan: nameText(by) }) : term("why", fan.why);
  };
  const line = (fan) => h("li", {}, h("span", {}, bilingual(fan)), h("span", {}, why(fan)));
  return h("div.uncounted", {}, h("h4", {}, t("uncounted")), h("ul", {}, fans.map(line)));
}

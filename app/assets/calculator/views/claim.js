// One seat's claim to have won: its reading, its fans and its birds. And a loser's fans.

/** @import { Catalogue, Child, Claim, FanLine, Loser, Win } from "../types.js" */
/** @import { DeskView } from "../desks.js" */

import { h } from "../dom.js";
import { labelled, listed, t, term } from "../i18n.js";
import { tileName } from "../model/tiles.js";
import {
  fanCount,
  fanText,
  labelOf,
  nameText,
  plain,
  specialLabel,
  unitOf,
  worthOf,
} from "../model/wording.js";
import { cell } from "../store.js";
import { bilingual } from "./controls.js";
import { seatName } from "./names.js";
import { readingView } from "./reading.js";
import { tile } from "./tile.js";

/** The fan being pointed at. It is a line of one answer, so it goes with that answer. */
const pointed = cell(/** @type {FanLine | null} */ (null));

/** @type {(desk: DeskView, claim: Claim, win: Win) => Child} */
export function claimView(desk, claim, win) {
  const { region } = desk;
  const lit = [claim, ...(claim.tallies ?? [])]
    .flatMap(({ fans }) => fans)
    .find((fan) => fan === pointed.state);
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
    claim.decomposition && readingView(desk, claim.seat, claim.decomposition, lit),
    h(
      "ul.fans",
      {},
      claim.fans.map((fan) => fanLine(desk, fan)),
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
    claim.tallies?.filter(({ fans }) => fans.length > 0).map((tally) => tallyView(desk, tally)),
    claim.birds && claim.birds.length > 0 && birdsView(region, claim.birds),
    claim.uncounted && claim.uncounted.length > 0 && uncounted(region, claim.uncounted),
  );
}

/** @type {(region: Catalogue, count: number) => Child} */
const score = (region, count) => h("p.score", {}, h("b", {}, count), " ", unitOf(region));

/** @type {(region: Catalogue, win: Win) => string} */
export function howWon(region, { win_type, discarder, special }) {
  const claimed = special && specialLabel(region, special);
  if (win_type === "self_draw") return claimed || t("how.self_draw");
  const seat = seatName(discarder ?? "");
  const how = win_type === "rob_gang" ? t("how.rob_gang", { seat }) : t("how.discard", { seat });
  return listed([claimed, how].filter(Boolean));
}

/**
 * What a loser's fans were, where the losers settle the difference.
 * @type {(desk: DeskView, loser: Loser) => Child}
 */
export function loserView({ region }, { seat, fans, total_fan }) {
  return h(
    "article.loser",
    { "data-loser": seat },
    h("h3", {}, seatName(seat)),
    h("p.hint", {}, listed(fans.map(fanText)) || t("none")),
    h("b", {}, fanCount(region, total_fan)),
  );
}

/**
 * What else the money counts, beside 番.
 * @type {(desk: DeskView, tally: NonNullable<Claim["tallies"]>[0]) => Child}
 */
function tallyView(desk, tally) {
  return h(
    "div.tally",
    {},
    h("h4", {}, h("span", {}, bilingual(tally)), h("b", {}, tally.total)),
    h(
      "ul.fans",
      {},
      tally.fans.map((fan) => fanLine(desk, fan)),
    ),
  );
}

/** @type {(desk: DeskView, fan: FanLine) => Child} */
function fanLine(desk, fan) {
  const isLit = fan === pointed.state;
  const light = () => pointed.dispatch(fan);
  const dim = () => pointed.state && pointed.dispatch(null);
  const description = desk.region.fans.find(({ id }) => id === fan.id)?.description;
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
      h("span", {}, bilingual(fan), h("small", {}, plain(desk.region, description))),
      h("b", {}, worthOf(fan)),
    ),
  );
}

/** @type {(region: Catalogue, birds: NonNullable<Claim["birds"]>) => Child} */
function birdsView(region, birds) {
  /** @param {(typeof birds)[0]} bird */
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

/** @type {(region: Catalogue, fans: NonNullable<Claim["uncounted"]>) => Child} */
function uncounted(region, fans) {
  /** @param {(typeof fans)[0]} fan */
  const why = (fan) => {
    const by = region.fans.find(({ id }) => id === fan.by);
    return by ? t("implied_by", { fan: nameText(by) }) : term("why", fan.why);
  };
  /** @param {(typeof fans)[0]} fan */
  const line = (fan) => h("li", {}, h("span", {}, bilingual(fan)), h("span", {}, why(fan)));
  return h("div.uncounted", {}, h("h4", {}, t("uncounted")), h("ul", {}, fans.map(line)));
}

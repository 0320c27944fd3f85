// A hand that has not won: how far it is from ready, what to discard, and which tiles help.

/** @import { Child, Distance, Hints, Reply, Seat, Tile, Useful } from "../types.js" */
/** @import { DeskView } from "../desks.js" */
/** @import { FullHand } from "../model/outcome.js" */

import { act } from "../actions.js";
import { h } from "../dom.js";
import { labelled, t } from "../i18n.js";
import { liveCopies } from "../model/deal.js";
import { tileName } from "../model/tiles.js";
import { plain } from "../model/wording.js";
import { disclosure, failureView } from "./controls.js";
import { tile, tileButton } from "./tile.js";
import { manyWaitsText } from "./waits.js";

const MOST_UNFOLDED = 5;

/** @param {Hints} hints */
export function distanceText({ shanten, discards }) {
  if (shanten === null) return t("hints.out_of_reach");
  if (shanten < 0) return t("need.last_tile");
  if (shanten > 0) return t("hints.away", { count: shanten });
  return discards ? t("hints.one_discard") : t("not_ready");
}

/**
 * The hints that were asked for after the first answer, if any were.
 * @type {(desk: DeskView, seat: Seat, reply: Reply<Hints>) => Child}
 */
export function hintsView(desk, seat, reply) {
  if (!reply) return null;
  if (reply.failure) return failureView(desk.region, reply.failure);
  const { answer } = reply;
  return h(
    "div.part.hints",
    {},
    (answer.shanten ?? 1) > 0 && h("p.prompt", {}, distanceText(answer)),
    answer.discards
      ? discardsView(desk, seat, answer.discards)
      : [h("h3", {}, t("hints.useful", usefulCounts(desk, answer))), usefulTiles(desk, answer)],
  );
}

/**
 * A full hand with no winning tile. Only one that is complete is asked which tile that was.
 * @type {(desk: DeskView, hand: FullHand) => Child}
 */
export function fullHandView(desk, { seat, turn, hints: answer }) {
  /** @param {Tile} code */
  const cameLast = (code) =>
    tileButton(code, {
      label: t("win_on", { tile: tileName(code) }),
      onclick: () => act({ type: "cameLast", turn, tile: code }),
    });
  const held = h("div.tile-row", {}, [...new Set(desk.deal.players[seat].hand)].map(cameLast));
  const complete = answer.shanten === -1;
  const discards = h("div.part.hints", {}, discardsView(desk, seat, answer.discards ?? []));
  return [
    h("p.prompt", {}, distanceText(answer)),
    answer.reason && h("p.failure", {}, plain(desk.region, answer.reason.detail)),
    complete ? [held, discards] : [discards, disclosure(t("hints.has_won"), held)],
  ];
}

/**
 * The service sorts them, best first. All but the first few of the best are folded.
 * @type {(desk: DeskView, seat: Seat, discards: NonNullable<Hints["discards"]>) => Child}
 */
function discardsView(desk, seat, discards) {
  /** @param {(typeof discards)[0]} option */
  const line = (option) =>
    h(
      "li",
      { "data-discard": option.tile },
      tileButton(option.tile, {
        label: t("discard_tile", { tile: tileName(option.tile) }),
        "data-once": "",
        onclick: () => act({ type: "discard", seat, tile: option.tile }),
      }),
      h("div", {}, h("p.hint", {}, leaves(desk, option)), usefulTiles(desk, option)),
    );
  const best = discards
    .filter(({ shanten }) => shanten === discards[0].shanten)
    .slice(0, MOST_UNFOLDED);
  const worse = discards.slice(best.length);
  return [
    h("h3", {}, t("discards")),
    h("ul.discards", {}, best.map(line)),
    worse.length > 0 && disclosure(t("discards.others"), h("ul.discards", {}, worse.map(line))),
  ];
}

/** @type {(desk: DeskView, option: Distance) => string} */
function leaves(desk, option) {
  const counts = usefulCounts(desk, option);
  if (option.shanten === null) return t("hints.out_of_reach");
  if (option.shanten > 0) return t("discards.away", { ...counts, count: option.shanten });
  if (option.can_win) return t("discards.ready", counts);
  const why = plain(desk.region, option.reason?.detail);
  return why ? labelled(t("discards.no_win", counts), why) : t("discards.no_win", counts);
}

/** @type {(desk: DeskView, option: Distance) => {kinds: number, copies: number}} */
function usefulCounts({ deal, region }, { useful = [] }) {
  const live = useful.map((each) => liveCopies(deal, region, each));
  return { kinds: live.length, copies: live.reduce((sum, copies) => sum + copies, 0) };
}

/** @type {(desk: DeskView, option: Distance) => Child} */
function usefulTiles(desk, option) {
  const { useful = [] } = option;
  const many = option.shanten === 0 && manyWaitsText(desk, useful);
  /** @param {Useful} each */
  const one = (each) => {
    const copies = liveCopies(desk.deal, desk.region, each);
    return h("div", {}, tile(each.tile), h("small", {}, `×${copies}`));
  };
  return many ? h("p", {}, many) : h("div.tile-row.useful", {}, useful.map(one));
}

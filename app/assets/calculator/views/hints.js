// A hand that has not won: how far it is from ready, what to discard, and which tiles help.

import { edit } from "../actions.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { liveCopies } from "../model/deal.js";
import { discard, setWinningTile } from "../model/edits.js";
import { tileName } from "../model/tiles.js";
import { disclosure, failureView } from "./controls.js";
import { tile, tileButton } from "./tile.js";
import { manyWaitsText } from "./waits.js";

const MOST_UNFOLDED = 5;

export function distanceText({ shanten, discards }) {
  if (shanten < 0) return t("need.last_tile");
  if (shanten > 0) return t("hints.away", { count: shanten });
  return discards ? t("hints.one_discard") : t("not_ready");
}

/** The hints that were asked for after the first answer, if any were. */
export function hintsView(state, seat) {
  const { request, reply } = state.followUp ?? {};
  if (request?.path !== "/v1/hints" || !reply) return null;
  if (reply.failure) return failureView(state.region, reply.failure);
  const { answer } = reply;
  return h(
    "div.part.hints",
    {},
    answer.shanten > 0 && h("p.prompt", {}, distanceText(answer)),
    answer.discards
      ? discardsView(state, seat, answer.discards)
      : [h("h3", {}, t("hints.useful", usefulCounts(state, answer))), usefulTiles(state, answer)],
  );
}

/** A full hand with no winning tile. Only one that is complete is asked which tile that was. */
export function fullHandView(state, answer) {
  const { deal, region, question } = state;
  const cameLast = (code) =>
    tileButton(code, {
      label: t("win_on", { tile: tileName(code) }),
      onclick: () => edit((copy) => setWinningTile(copy, region, copy.wins[question.turn], code)),
    });
  const held = h("div.tile-row", {}, [...new Set(deal.players[question.seat].hand)].map(cameLast));
  const complete = answer.shanten < 0;
  const discards = h("div.part.hints", {}, discardsView(state, question.seat, answer.discards));
  return [
    h("p.prompt", {}, distanceText(answer)),
    complete ? [held, discards] : [discards, disclosure(t("hints.has_won"), held)],
  ];
}

/** The service sorts them, best first. All but the first few of the best are folded. */
function discardsView(state, seat, discards) {
  const line = (option) =>
    h(
      "li",
      { "data-discard": option.tile },
      tileButton(option.tile, {
        label: t("discard_tile", { tile: tileName(option.tile) }),
        "data-once": "",
        onclick: () => edit((copy) => discard(copy, seat, option.tile)),
      }),
      h("div", {}, h("p.hint", {}, leaves(state, option)), usefulTiles(state, option)),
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

function leaves(state, option) {
  const counts = usefulCounts(state, option);
  if (option.shanten > 0) return t("discards.away", { ...counts, count: option.shanten });
  return option.can_win ? t("discards.ready", counts) : t("discards.no_win", counts);
}

function usefulCounts({ deal, region }, option) {
  const live = option.useful.map((each) => liveCopies(deal, region, each));
  return { kinds: live.length, copies: live.reduce((sum, copies) => sum + copies, 0) };
}

function usefulTiles(state, option) {
  const { useful } = option;
  const many = option.shanten === 0 && manyWaitsText(state, useful);
  const one = (each) => {
    const copies = liveCopies(state.deal, state.region, each);
    return h("div", {}, tile(each.tile), h("small", {}, `×${copies}`));
  };
  return many ? h("p", {}, many) : h("div.tile-row.useful", {}, useful.map(one));
}

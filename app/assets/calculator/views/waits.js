// A hand that is one tile short: what it waits on, and what each tile would be worth.

import { edit } from "../actions.js";
import { h } from "../dom.js";
import { listed, t, term } from "../i18n.js";
import { copiesLeft, isSetAside, liveCopies, tilesInPlay } from "../model/deal.js";
import { setWinningTile, setWinType } from "../model/edits.js";
import { tileName } from "../model/tiles.js";
import { declaresReady, waysToWin } from "../model/to-request.js";
import { fanCount, nameText, plain } from "../model/wording.js";
import { failureView } from "./controls.js";
import { specialLabel } from "./questions.js";
import { tileButton } from "./tile.js";

const MOST_ROWS = 13; // thirteen orphans has the most waits of any hand without wild tiles

export function waitsView(state, { waits, can_win, reason }) {
  const { region, followUp } = state;
  if (!waits.length) {
    return reason ? h("p.failure", {}, plain(region, reason.detail)) : h("p", {}, t("waits.none"));
  }
  if (followUp && !followUp.reply) return h("p.prompt", {}, t("working"));
  if (followUp?.reply.failure) return failureView(region, followUp.reply.failure);
  const priced = waits.map((wait, index) => ({ ...wait, worths: worthsOf(state, wait, index) }));
  const wins = followUp ? priced.some(({ worths }) => worths.some(({ valid }) => valid)) : can_win;
  const many = manyWaitsText(state, waits);
  return h(
    "div",
    {},
    h(
      "p.hint",
      {},
      wins ? t("waits.tap") : t("waits.no_win"),
      declaresReady(region) && t("waits.declared"),
    ),
    h(
      "ul.waits",
      {},
      many ? foldedLine(state, priced, many) : priced.map((wait) => waitLine(state, wait)),
    ),
  );
}

/** The tiles that complete no shape, but would bear out a special win. */
export function specialWaitsView(state, { special_waits: waits }) {
  if (!waits) return null;
  const tiles = waits.map((wait) => waitTile(state, wait));
  return h("div.part", {}, specialsLine(state.region, waits), h("div.tile-row", {}, tiles));
}

/** A wait's outcome for each way to win, under the win's flags if any are on. */
function worthsOf({ deal, question, followUp }, wait, index) {
  const ways = waysToWin(deal.wins[question.turn]);
  const outcomes = followUp
    ? followUp.reply.answer.results.slice(index * ways.length)
    : [wait.self_draw, wait.discard];
  return ways.map((way, at) => {
    const { error, ...outcome } = outcomes[at];
    return error ? { way, reason: error.errors?.[0] ?? error } : { way, ...outcome };
  });
}

/** Where there is no room for reasons: the waits that win, or all of them if none does. */
export function worthNaming(waits) {
  const winning = waits.filter((wait) => wait.self_draw.valid || wait.discard.valid);
  return winning.length ? winning : waits;
}

/** Words in place of more waits than are worth listing, or else null. */
export function manyWaitsText({ deal, region }, waits) {
  if (waits.length <= MOST_ROWS) return null;
  const live = (code) => !isSetAside(region, code) && copiesLeft(deal, region, code) > 0;
  const isWait = (code) => waits.some(({ tile }) => tile === code);
  const any = tilesInPlay(deal, region).filter(live).every(isWait);
  return any ? t("waits.any") : t("waits.many", { count: waits.length });
}

function winOn({ region, question }, tile, way) {
  edit((copy) => {
    const win = copy.wins[question.turn];
    setWinningTile(copy, region, win, tile);
    if (way) setWinType(win, way);
    // The worth on show took it as declared.
    if (declaresReady(region)) copy.players[question.seat].declared_ready = true;
  });
}

function waitTile(state, wait) {
  return tileButton(wait.tile, {
    label: t("win_on", { tile: tileName(wait.tile) }),
    enabled: liveCopies(state.deal, state.region, wait) > 0,
    onclick: () => winOn(state, wait.tile),
  });
}

function waitLine(state, wait) {
  const { deal, region } = state;
  const count = liveCopies(deal, region, wait);
  const worth = ({ way, valid, reason, capped_fan, multiplier, fans }) => {
    const amount = [fanCount(region, capped_fan), multiplier && ` × ${multiplier.factor}`];
    const onclick = count ? () => winOn(state, wait.tile, way) : null;
    return h(
      "button.worth",
      { "data-way": way, "aria-disabled": !count, onclick },
      h("span.unseen", {}, tileName(wait.tile)),
      h("span", {}, term("win_type", way), " "),
      valid ? h("b", {}, amount) : h("b.lost", {}, t("no_win")),
      h("small", {}, valid ? listed(fans.map(nameText)) : plain(region, reason.detail)),
    );
  };
  return h(
    "li",
    { "data-wait": wait.tile },
    h("div", {}, waitTile(state, wait), h("small", {}, t("remaining", { count }))),
    wait.worths.map(worth),
    specialsLine(region, [wait]),
  );
}

function foldedLine(state, waits, title) {
  const range = ({ way, reason }, at) => {
    const valid = waits.map(({ worths }) => worths[at]).filter((worth) => worth.valid);
    const fans = valid.map(({ capped_fan }) => capped_fan);
    const span = [...new Set([Math.min(...fans), Math.max(...fans)])].join("–");
    return h(
      "div.worth",
      {},
      h("span", {}, term("win_type", way), " "),
      valid.length ? h("b", {}, fanCount(state.region, span)) : h("b.lost", {}, t("no_win")),
      !valid.length && h("small", {}, plain(state.region, reason.detail)),
    );
  };
  return h(
    "li.folded",
    {},
    h("h3", {}, title),
    waits[0].worths.map(range),
    specialsLine(state.region, waits),
    h(
      "div.tile-row",
      {},
      waits.map((wait) => waitTile(state, wait)),
    ),
  );
}

function specialsLine(region, waits) {
  const specials = waits.flatMap((wait) => wait.specials ?? []).map(({ special }) => special);
  const names = [...new Set(specials)].map((special) => specialLabel(region, special));
  return names.length > 0 && h("p.hint", {}, t("waits.specials", { names: listed(names) }));
}

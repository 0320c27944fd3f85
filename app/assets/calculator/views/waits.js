// A hand that is one tile short: what it waits on, and what each tile would be worth.

/** @import { Catalogue, Child, Tile, Useful, Wait } from "../types.js" */
/** @import { DeskView } from "../desks.js" */
/** @import { PricedWait, Waiting } from "../model/outcome.js" */

import { act } from "../actions.js";
import { h } from "../dom.js";
import { listed, t, term } from "../i18n.js";
import { copiesLeft, isSetAside, liveCopies, robbable, tilesInPlay } from "../model/deal.js";
import { canWin } from "../model/outcome.js";
import { tileName } from "../model/tiles.js";
import { fanCount, nameText, plain, specialLabel } from "../model/wording.js";
import { tileButton } from "./tile.js";

const MOST_ROWS = 13; // thirteen orphans has the most waits of any hand without wild tiles

/** @type {(desk: DeskView, waiting: Waiting) => Child} */
export function waitsView(desk, waiting) {
  const { region } = desk;
  const { waits, reason } = waiting;
  if (!waits.length) {
    return reason ? h("p.failure", {}, plain(region, reason.detail)) : h("p", {}, t("waits.none"));
  }
  const many = manyWaitsText(desk, waits);
  const lines = many
    ? foldedLine(desk, waiting, many)
    : waits.map((wait) => waitLine(desk, waiting, wait));
  return h(
    "div",
    {},
    h(
      "p.hint",
      {},
      waits.some(canWin) ? t("waits.tap") : t("waits.no_win"),
      waiting.declares && t("waits.declared"),
    ),
    h("ul.waits", {}, lines),
  );
}

/**
 * The tiles that complete no shape, but would bear out a special win.
 * @type {(desk: DeskView, waiting: Waiting) => Child}
 */
export function specialWaitsView(desk, waiting) {
  const waits = waiting.specialWaits;
  if (!waits.length) return null;
  const tiles = waits.map((wait) => waitTile(desk, waiting, wait));
  return h("div.part", {}, specialsLine(desk.region, waits), h("div.tile-row", {}, tiles));
}

/**
 * Words in place of more waits than are worth listing, or else null.
 * @type {(desk: DeskView, waits: Useful[]) => string | null}
 */
export function manyWaitsText({ deal, region }, waits) {
  if (waits.length <= MOST_ROWS) return null;
  const any = tilesInPlay(deal, region)
    .filter((code) => !isSetAside(region, code) && copiesLeft(deal, region, code) > 0)
    .every((code) => waits.some(({ tile }) => tile === code));
  return any ? t("waits.any") : t("waits.many", { count: waits.length });
}

/** @type {(waiting: Waiting, tile: Tile, way?: string) => void} */
const winOn = ({ seat, turn, declares }, tile, way) =>
  act({ type: "winOn", seat, turn, tile, way, declares });

/** @type {(desk: DeskView, waiting: Waiting, wait: Wait) => Child} */
function waitTile({ deal, region }, waiting, wait) {
  const mayRob = (robbable(deal, wait.tile) ?? waiting.seat) !== waiting.seat;
  return tileButton(wait.tile, {
    label: t("win_on", { tile: tileName(wait.tile) }),
    enabled: liveCopies(deal, region, wait) > 0 || mayRob,
    onclick: () => winOn(waiting, wait.tile),
  });
}

/** @type {(desk: DeskView, waiting: Waiting, wait: PricedWait) => Child} */
function waitLine(desk, waiting, wait) {
  const { deal, region } = desk;
  const count = liveCopies(deal, region, wait);
  /** @param {PricedWait["worths"][0]} worth */
  function button({ way, valid, reason, capped_fan, multiplier, fans }) {
    const amount = [fanCount(region, capped_fan), multiplier && ` × ${multiplier.factor}`];
    const isLive = count > 0 || (way === "rob_gang" && robbable(deal, wait.tile) !== undefined);
    const onclick = isLive ? () => winOn(waiting, wait.tile, way) : null;
    return h(
      "button.worth",
      { "data-way": way, "aria-disabled": !isLive, onclick },
      h("span.unseen", {}, tileName(wait.tile)),
      h("span", {}, term("win_type", way), " "),
      valid ? h("b", {}, amount) : h("b.lost", {}, t("no_win")),
      h("small", {}, valid ? listed(fans.map(nameText)) : plain(region, reason?.detail)),
    );
  }
  return h(
    "li",
    { "data-wait": wait.tile },
    h("div", {}, waitTile(desk, waiting, wait), h("small", {}, t("remaining", { count }))),
    wait.worths.map(button),
    specialsLine(region, [wait]),
  );
}

/** @type {(desk: DeskView, waiting: Waiting, title: string) => Child} */
function foldedLine(desk, waiting, title) {
  const { region } = desk;
  const { waits } = waiting;
  /** @type {(worth: PricedWait["worths"][0], at: number) => Child} */
  function range({ way, reason }, at) {
    const valid = waits.map(({ worths }) => worths[at]).filter((worth) => worth.valid);
    const fans = valid.map(({ capped_fan }) => capped_fan);
    const span = [...new Set([Math.min(...fans), Math.max(...fans)])].join("–");
    return h(
      "div.worth",
      {},
      h("span", {}, term("win_type", way), " "),
      valid.length ? h("b", {}, fanCount(region, span)) : h("b.lost", {}, t("no_win")),
      !valid.length && h("small", {}, plain(region, reason?.detail)),
    );
  }
  return h(
    "li.folded",
    {},
    h("h3", {}, title),
    waits[0].worths.map(range),
    specialsLine(region, waits),
    h(
      "div.tile-row",
      {},
      waits.map((wait) => waitTile(desk, waiting, wait)),
    ),
  );
}

/** @type {(region: Catalogue, waits: Wait[]) => Child} */
function specialsLine(region, waits) {
  const specials = waits.flatMap((wait) => wait.specials ?? []).map(({ special }) => special);
  const names = [...new Set(specials)].map((special) => specialLabel(region, special));
  return names.length > 0 && h("p.hint", {}, t("waits.specials", { names: listed(names) }));
}

// How the deal ended: its wins in order, a draw, or not yet.

/** @import { Catalogue, Child, Seat, Setting, Win } from "../types.js" */
/** @import { DeskView } from "../desks.js" */

import { act } from "../actions.js";
import { h } from "../dom.js";
import { t, term } from "../i18n.js";
import { isOneHand, turnsUpBirds, WIN_TYPES } from "../model/deal.js";
import { endingOf } from "../model/edits.js";
import { labelOf } from "../model/wording.js";
import { field, once, seatOptions, segments } from "./controls.js";
import { compactFields } from "./fields.js";
import { seatsOffered } from "./setting.js";
import { tile } from "./tile.js";

/** @param {DeskView} desk */
export function endingCard(desk) {
  const { deal, region } = desk;
  const current = endingOf(deal);
  const options = ["won", "draw", "open"].map((id) => ({ id, label: term("ending", id) }));
  /** @param {string} ending */
  const choose = (ending) => ending !== current && act({ type: "ending", ending });
  const addWin = once("chip", ["+ ", t("win_add")], () => act({ type: "addWin" }));
  return h(
    "section.card",
    { "aria-label": t("ending"), tabindex: -1 },
    h(
      "header",
      {},
      h("h2", {}, t("ending")),
      segments(t("ending"), options, (id) => id === current, choose),
    ),
    h(
      "div",
      {},
      deal.wins.map((_, turn) => winFields(desk, turn)),
    ),
    region.plays_on && deal.wins.length > 0 && h("div.part.chips", {}, addWin),
    current === "draw" && deal.wins.length > 0 && h("p.hint", {}, t("then_draw")),
  );
}

/** @type {(desk: DeskView, turn: number) => Child} */
function winFields(desk, turn) {
  const { deal, region } = desk;
  const win = deal.wins[turn];
  const title = t("win_number", { number: turn + 1 });
  const types = WIN_TYPES.map((id) => ({ id, label: term("win_type", id) }));
  /** @param {string} way */
  const setType = (way) => act({ type: "winType", turn, way });
  const remove = once("close", "×", () => act({ type: "removeWin" }), {
    "aria-label": t("win_remove"),
  });
  /** @param {Setting} setting */
  const matters = ({ id }) =>
    id !== "birds" || win.birds?.length > 0 || turnsUpBirds(deal, region, win);
  return h(
    "div.part",
    { role: "group", "aria-label": title },
    (deal.wins.length > 1 || deal.wall_exhausted) &&
      h(
        "header",
        {},
        h("h3", {}, title, win.winning_tile && tile(win.winning_tile)),
        turn === deal.wins.length - 1 && remove,
      ),
    !isOneHand(deal) && field(labelOf(region, "winners"), winnersControl(desk, turn)),
    field(
      labelOf(region, "win_type"),
      segments(labelOf(region, "win_type"), types, (id) => id === win.win_type, setType),
    ),
    (win.win_type !== "self_draw" || win.discarder !== undefined) &&
      field(discarderLabel(region, win), discarderControl(desk, turn)),
    compactFields(desk, region.fields.win.filter(matters), { at: "win", turn }, ({ type }) =>
      ["seat", "choice"].includes(type),
    ),
  );
}

/** @type {(desk: DeskView, turn: number) => Child} */
export function winnersControl(desk, turn) {
  const { winners } = desk.deal.wins[turn];
  return segments(
    labelOf(desk.region, "winners"),
    seatOptions(seatsOffered(desk, winners)),
    (seat) => winners.includes(seat),
    (seat) => act({ type: "toggleWinner", turn, seat }),
  );
}

/** @type {(region: Catalogue, win: Win) => string} */
const discarderLabel = (region, win) =>
  win.win_type === "rob_gang" ? t("robbed") : labelOf(region, "discarder");

/** @type {(desk: DeskView, turn: number) => Child} */
export function discarderControl(desk, turn) {
  const { deal, region } = desk;
  const win = deal.wins[turn];
  /** @param {Seat} seat */
  const hasWon = (seat) => win.winners.includes(seat) && deal.players[seat].hand.length > 0;
  return segments(
    discarderLabel(region, win),
    seatOptions(seatsOffered(desk, win.discarder), hasWon),
    (seat) => seat === win.discarder,
    (seat) => act({ type: "discarder", turn, seat: seat === win.discarder ? undefined : seat }),
  );
}

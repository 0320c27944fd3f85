// How the deal ended: its wins in order, a draw, or not yet.

import { edit } from "../actions.js";
import { h } from "../dom.js";
import { t, term } from "../i18n.js";
import { isBlankSeat, isOneHand, newWin, turnsUpBirds, WIN_TYPES } from "../model/deal.js";
import {
  endingOf,
  setDiscarder,
  setEnding,
  setWallExhausted,
  setWinType,
  toggleWinner,
} from "../model/edits.js";
import { labelOf } from "../model/wording.js";
import { field, seatOptions, segments, toggle } from "./controls.js";
import { compactFields } from "./fields.js";
import { seatsOffered } from "./setting.js";
import { tile } from "./tile.js";

const onRemoving = (wins) =>
  wins.some((win) => win.winning_tile)
    ? { say: () => t("notice.wins_removed"), undoable: true }
    : null;

export function endingCard(state) {
  const { deal, region, seat } = state;
  const ending = endingOf(deal);
  const options = ["won", "draw", "open"].map((id) => ({ id, label: term("ending", id) }));
  const notice = onRemoving(deal.wins);
  const choose = (id) =>
    id !== ending &&
    edit((copy) => {
      setEnding(copy, region, id, seat);
      return { notice };
    });
  return h(
    "section.card",
    { "aria-label": t("ending"), tabindex: -1 },
    h(
      "header",
      {},
      h("h2", {}, t("ending")),
      segments(t("ending"), options, (id) => id === ending, choose),
    ),
    h(
      "div",
      {},
      deal.wins.map((_, turn) => winFields(state, turn)),
    ),
    ending === "won" && (region.plays_on || deal.wall_exhausted === true) && playingOn(state),
  );
}

function winFields(state, turn) {
  const { deal, region } = state;
  const win = deal.wins[turn];
  const title = t("win_number", { number: turn + 1 });
  const types = WIN_TYPES.map((id) => ({ id, label: term("win_type", id) }));
  const setType = (id) => edit((copy) => setWinType(copy.wins[turn], id));
  // Only the last can go: a gang may be dated by how many wins came before it.
  const remove = () =>
    edit((copy) => ({
      deal: { ...copy, wins: copy.wins.slice(0, -1) },
      notice: onRemoving([win]),
    }));
  const matters = ({ id }) =>
    id !== "birds" || win.birds?.length > 0 || turnsUpBirds(deal, region, win);
  return h(
    "div.part",
    { role: "group", "aria-label": title },
    deal.wins.length > 1 &&
      h(
        "header",
        {},
        h("h3", {}, title, win.winning_tile && tile(win.winning_tile)),
        turn === deal.wins.length - 1 &&
          h(
            "button.close",
            { onclick: remove, "aria-label": t("win_remove"), "data-once": "" },
            "×",
          ),
      ),
    !isOneHand(deal) && field(labelOf(region, "winners"), winnersControl(state, turn)),
    field(
      labelOf(region, "win_type"),
      segments(labelOf(region, "win_type"), types, (id) => id === win.win_type, setType),
    ),
    (win.win_type !== "self_draw" || win.discarder !== undefined) &&
      field(discarderLabel(region, win), discarderControl(state, turn)),
    compactFields(region.fields.win.filter(matters), (copy) => copy.wins[turn], ["seat", "choice"]),
  );
}

export function winnersControl(state, turn) {
  const { deal, region } = state;
  const { winners } = deal.wins[turn];
  const choose = (seat) =>
    edit((copy) => {
      toggleWinner(copy, copy.wins[turn], seat);
      return { seat };
    });
  const options = seatOptions(seatsOffered(state, winners));
  return segments(labelOf(region, "winners"), options, (seat) => winners.includes(seat), choose);
}

const discarderLabel = (region, win) =>
  win.win_type === "rob_gang" ? t("robbed") : labelOf(region, "discarder");

export function discarderControl(state, turn) {
  const { deal, region } = state;
  const win = deal.wins[turn];
  const choose = (seat) =>
    edit((copy) => setDiscarder(copy, copy.wins[turn], seat === win.discarder ? undefined : seat));
  const hasWon = (seat) => win.winners.includes(seat) && !isBlankSeat(deal, seat);
  const options = seatOptions(seatsOffered(state, win.discarder), hasWon);
  return segments(discarderLabel(region, win), options, (seat) => seat === win.discarder, choose);
}

function playingOn({ deal, region }) {
  const exhausted = deal.wall_exhausted === true;
  const addWin = () => edit((copy) => ({ deal: { ...copy, wins: [...copy.wins, newWin([])] } }));
  const drawn = () => edit((copy) => setWallExhausted(copy, region, !exhausted));
  return h(
    "div.part.chips",
    {},
    region.plays_on && h("button.chip", { onclick: addWin, "data-once": "" }, "+ ", t("win_add")),
    toggle(t("then_draw"), exhausted, drawn),
  );
}

// A card for each seat that matters: its tiles, its own fields and, in the chosen one, the keypad.

import { edit } from "../actions.js";
import { h } from "../dom.js";
import { t, term } from "../i18n.js";
import {
  DEALER,
  isBlankSeat,
  isGang,
  lastWinOf,
  SEATS,
  seatsAtTable,
  seatsShown,
} from "../model/deal.js";
import { enterSeat, moveSeat, removeSeat, toggleWinner } from "../model/edits.js";
import { tileName } from "../model/tiles.js";
import { goTo } from "../steadiness.js";
import { update } from "../store.js";
import { toggle } from "./controls.js";
import { compactFields } from "./fields.js";
import { keypad } from "./keypad.js";
import { seatName } from "./names.js";
import { rack, seenTiles } from "./rack.js";

export const goToSeat = (seat) => goTo(`[data-seat=${seat}]`);

export function seatCards(state) {
  const { deal } = state;
  const adder = (seat) => {
    function onclick() {
      edit((copy) => {
        enterSeat(copy, seat);
        return { seat };
      });
      goToSeat(seat);
    }
    const label = t("seat_add", { seat: seatName(seat) });
    return h(
      "button.chip",
      { onclick, "aria-label": label, "data-once": "" },
      "+ ",
      seatName(seat),
    );
  };
  const free = freeSeats(state);
  return h(
    "div.stack",
    { tabindex: -1 },
    SEATS.map((seat) => seat in deal.players && seatCard(state, seat)),
    seenTiles(state),
    free.length > 0 && h("div.chips", {}, h("span.hint", {}, t("seat_others")), free.map(adder)),
  );
}

const freeSeats = ({ deal, region }) =>
  seatsAtTable(deal, region).filter((seat) => !(seat in deal.players));

function seatCard(state, seat) {
  const { deal, region } = state;
  const player = deal.players[seat];
  // A few fields apply only at times. One that is set is always shown.
  const applies = {
    ready: deal.wall_exhausted === true,
    first_turn: lastWinOf(deal, seat)?.winners.length > 1,
    opening_dice: "opening_wins" in player,
    wilds_held: false, // the tiles show it
  };
  const fields = [
    ...region.fields.player,
    ...region.fields.win.filter(({ id }) => id === "first_turn"),
  ].filter(({ id }) => id in player || (applies[id] ?? true));
  return h(
    "section.card.seat",
    { "aria-label": seatName(seat), "data-seat": seat, tabindex: -1 },
    heading(state, seat),
    rack(state, seat),
    seat === state.seat && keypad(state),
    compactFields(fields, (copy) => copy.players[seat], ["choices"]),
    player.melds.map((_, index) => meldFields(state, seat, index)),
  );
}

function heading(state, seat) {
  const { deal } = state;
  const several = seatsShown(deal).length > 1;
  const choose = () => {
    update({ seat, mode: "hand", paste: null });
    goToSeat(seat);
  };
  const flipWinner = () => edit((copy) => toggleWinner(copy, copy.wins[0], seat));
  const remove = {
    onclick: () =>
      edit((copy) => {
        removeSeat(copy, seat);
        const say = () => t("notice.seat_removed", { seat: term("seat", seat) });
        return { notice: isBlankSeat(deal, seat) ? null : { say, undoable: true } };
      }),
    "aria-label": t("seat_remove", { seat: seatName(seat) }),
    "data-once": "",
  };
  return h(
    "header",
    {},
    h("h2", {}, seatName(seat), seat === DEALER && h("span.tag", {}, t("dealer"))),
    several &&
      deal.wins.length === 1 &&
      toggle(t("seat_wins"), deal.wins[0].winners.includes(seat), flipWinner),
    seat === state.seat
      ? mover(state, seat)
      : h("button.chip", { onclick: choose }, t("seat_edit")),
    several && h("button.close", remove, "×"),
  );
}

/** A menu of actions and not a row of seats, which would look like tabs. */
function mover(state, seat) {
  const free = freeSeats(state);
  function onchange({ target: { value: to } }) {
    edit((copy) => {
      moveSeat(copy, seat, to);
      return { seat: to };
    });
    goToSeat(to);
  }
  const option = (value) => h("option", { value }, t("seat_move_to", { seat: seatName(value) }));
  const prompt = h("option", { value: "", hidden: "" }, t("seat_move"));
  const attributes = { onchange, "aria-label": t("seat_move") };
  return free.length > 0 && h("select.chip", attributes, prompt, free.map(option));
}

/** A meld's fields are about gang money, so another meld shows only those that are set. */
function meldFields({ deal, region }, seat, index) {
  const meld = deal.players[seat].melds[index];
  const applies = (id) => isGang(meld) && !(id === "discarder" && meld.type === "an_gang");
  const settings = region.fields.meld.filter(({ id }) => id in meld || applies(id));
  if (!settings.length) return null;
  const name = `${term("meld", meld.type)} ${tileName(meld.tiles[0])}`;
  return h(
    "div.part",
    { role: "group", "aria-label": name },
    h("h3", {}, name),
    compactFields(settings, (copy) => copy.players[seat].melds[index]),
  );
}

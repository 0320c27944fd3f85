// A card for each seat that matters: its tiles, its own fields and, in the chosen one, the keypad.

/** @import { Child, Handler, Seat } from "../types.js" */
/** @import { DeskView } from "../desks.js" */

import { act } from "../actions.js";
import { h } from "../dom.js";
import { t, term } from "../i18n.js";
import { DEALER, isGang, lastWinOf, SEATS, seatsAtTable, seatsShown } from "../model/deal.js";
import { tileName } from "../model/tiles.js";
import { goTo } from "../steadiness.js";
import { once, toggle } from "./controls.js";
import { compactFields } from "./fields.js";
import { keypad } from "./keypad.js";
import { seatName } from "./names.js";
import { rack, seenTiles } from "./rack.js";

/** @param {Seat} seat */
export const goToSeat = (seat) => goTo(`[data-seat=${seat}]`);

/** @param {DeskView} desk */
export function seatCards(desk) {
  const { deal } = desk;
  /** @param {Seat} seat */
  function adder(seat) {
    function enter() {
      act({ type: "enterSeat", seat });
      goToSeat(seat);
    }
    const label = t("seat_add", { seat: seatName(seat) });
    return once("chip", ["+ ", seatName(seat)], enter, { "aria-label": label });
  }
  const free = freeSeats(desk);
  return h(
    "div.stack",
    { tabindex: -1 },
    SEATS.map((seat) => seat in deal.players && seatCard(desk, seat)),
    seenTiles(desk),
    free.length > 0 && h("div.chips", {}, h("span.hint", {}, t("seat_others")), free.map(adder)),
  );
}

/** @param {DeskView} desk */
const freeSeats = ({ deal, region }) =>
  seatsAtTable(deal, region).filter((seat) => !(seat in deal.players));

/** @type {(desk: DeskView, seat: Seat) => Child} */
function seatCard(desk, seat) {
  const { deal, region } = desk;
  const player = deal.players[seat];
  // A few fields apply only at times. One that is set is always shown.
  /** @type {Record<string, boolean>} */
  const applies = {
    ready: deal.wall_exhausted === true,
    first_turn: (lastWinOf(deal, seat)?.winners.length ?? 0) > 1,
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
    heading(desk, seat),
    rack(desk, seat),
    seat === desk.seat && keypad(desk),
    compactFields(desk, fields, { at: "player", seat }, ["choices"]),
    player.melds.map((_, index) => meldFields(desk, seat, index)),
  );
}

/** @type {(desk: DeskView, seat: Seat) => Child} */
function heading(desk, seat) {
  const { deal } = desk;
  const several = seatsShown(deal).length > 1;
  const choose = () => {
    act({ type: "point", seat });
    goToSeat(seat);
  };
  const flipWinner = () => act({ type: "toggleWinner", turn: 0, seat });
  const remove = once("close", "×", () => act({ type: "removeSeat", seat }), {
    "aria-label": t("seat_remove", { seat: seatName(seat) }),
  });
  return h(
    "header",
    {},
    h("h2", {}, seatName(seat), seat === DEALER && h("span.tag", {}, t("dealer"))),
    several &&
      deal.wins.length === 1 &&
      toggle(t("seat_wins"), deal.wins[0].winners.includes(seat), flipWinner),
    seat === desk.seat ? mover(desk) : h("button.chip", { onclick: choose }, t("seat_edit")),
    several && remove,
  );
}

/**
 * A menu of actions and not a row of seats, which would look like tabs.
 * @param {DeskView} desk
 */
function mover(desk) {
  const free = freeSeats(desk);
  /** @type {Handler} */
  function onchange({ target: { value: to } }) {
    act({ type: "moveSeat", to });
    goToSeat(to);
  }
  /** @param {Seat} value */
  const option = (value) => h("option", { value }, t("seat_move_to", { seat: seatName(value) }));
  const prompt = h("option", { value: "", hidden: "" }, t("seat_move"));
  const attributes = { onchange, "aria-label": t("seat_move") };
  return free.length > 0 && h("select.chip", attributes, prompt, free.map(option));
}

/**
 * A meld's fields are about gang money, so another meld shows only those that are set.
 * @type {(desk: DeskView, seat: Seat, index: number) => Child}
 */
function meldFields(desk, seat, index) {
  const { deal, region } = desk;
  const meld = deal.players[seat].melds[index];
  /** @param {string} id */
  const applies = (id) => isGang(meld) && !(id === "discarder" && meld.type === "an_gang");
  const settings = region.fields.meld.filter(({ id }) => id in meld || applies(id));
  if (!settings.length) return null;
  const name = `${term("meld", meld.type)} ${tileName(meld.tiles[0])}`;
  return h(
    "div.part",
    { role: "group", "aria-label": name },
    h("h3", {}, name),
    compactFields(desk, settings, { at: "meld", seat, index }),
  );
}

// A card for each seat that matters: its tiles, its own fields and, in the chosen one, the keypad.

/** @import { Child, Handler, Seat, Setting } from "../types.js" */
/** @import { DeskView } from "../desks.js" */

import { act } from "../actions.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import {
  DEALER,
  IN_PLACE_OF_TILES,
  isBlankSeat,
  MIXED_GANG,
  newPlayer,
  OWN_OF_A_WIN,
  isCalled,
  isGang,
  lastWinOf,
  SEATS,
  seatsAtTable,
  seatsShown,
} from "../model/deal.js";
import { statementsOf } from "../model/statements.js";
import { meldName } from "../model/wording.js";
import { goTo } from "../steadiness.js";
import { field, once, toggle } from "./controls.js";
import { compactFields, control } from "./fields.js";
import { keypad } from "./keypad.js";
import { seatName } from "./names.js";
import { rack, seenTiles } from "./rack.js";

/** @param {Seat} seat */
export const goToSeat = (seat) => goTo(`[data-seat=${seat}]`);

/** @param {DeskView} desk */
export function seatCards(desk) {
  /** @param {Seat} seat */
  function adder(seat) {
    function enter() {
      act({ type: "enterSeat", seat });
      goToSeat(seat);
    }
    const label = t("seat_add", { seat: seatName(seat) });
    return once("chip", ["+ ", seatName(seat)], enter, { "aria-label": label });
  }
  const free = seatsAtTable(desk.deal, desk.region).filter((seat) => !hasCard(desk, seat));
  return h(
    "div.stack",
    { tabindex: -1 },
    SEATS.map((seat) => hasCard(desk, seat) && seatCard(desk, seat)),
    seenTiles(desk),
    free.length > 0 && h("div.chips", {}, h("span.hint", {}, t("seat_others")), free.map(adder)),
  );
}

/** @param {DeskView} desk */
const freeSeats = ({ deal, region }) =>
  seatsAtTable(deal, region).filter((seat) => !(seat in deal.players));

/**
 * A seat that has only stated something is on the card of statements alone.
 * @type {(desk: DeskView, seat: Seat) => boolean}
 */
function hasCard({ deal, region, seat: chosen }, seat) {
  if (!(seat in deal.players)) return false;
  const stated = statementsOf(deal, region, seat).map(
    ({ setting }) => setting.within ?? setting.id,
  );
  const saysMore = Object.keys(deal.players[seat]).some(
    (id) => !(id in newPlayer()) && !stated.includes(id),
  );
  return seat === chosen || !stated.length || saysMore || !isBlankSeat(deal, seat);
}

/**
 * A few fields apply only at times. One that is set is always shown.
 * @type {(desk: DeskView, seat: Seat) => Setting[]}
 */
function seatFields({ deal, region }, seat) {
  const player = deal.players[seat];
  const winners = lastWinOf(deal, seat)?.winners.length ?? 0;
  /** @type {Record<string, boolean>} */
  const applies = {
    ...Object.fromEntries(IN_PLACE_OF_TILES.map((id) => [id, false])),
    first_turn: winners > 1,
    liable: winners > 1,
    // At a draw, a ready seat's claim may count for its wait.
    special: winners > 1 || (!winners && deal.wall_exhausted === true && player.hand.length > 0),
    bound_to: winners > 0,
    opening_dice: "opening_wins" in player,
    first_discards: "discards" in player,
    wilds_held: winners > 0 && !player.hand.length, // otherwise the tiles show it
  };
  const { stated, fields } = region;
  const all = [
    ...fields.player,
    ...fields.win.filter(({ id }) => OWN_OF_A_WIN.includes(id)),
    ...stated.loser,
    ...stated.draw,
  ];
  const elsewhere = statementsOf(deal, region, seat).map(({ setting }) => setting.id);
  return all
    .filter(({ id, within }, at) => !within && all.findIndex((first) => first.id === id) === at)
    .filter(({ id }) => !elsewhere.includes(id) && (id in player || (applies[id] ?? true)));
}

/** @param {Setting} setting */
const isSeldom = ({ id, type }) =>
  ["stake", "special"].includes(id) || ["choices", "seat", "seats", "amounts"].includes(type);

/** @type {(desk: DeskView, seat: Seat) => Child} */
function seatCard(desk, seat) {
  return h(
    "section.card.seat",
    { "aria-label": seatName(seat), "data-seat": seat, tabindex: -1 },
    heading(desk, seat),
    rack(desk, seat),
    seat === desk.seat && keypad(desk),
    compactFields(desk, seatFields(desk, seat), { at: "player", seat }, isSeldom),
    desk.deal.players[seat].melds.map((_, index) => meldFields(desk, seat, index)),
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

/** The fields of a meld that are about gang money. Another meld shows them only if they are set. */
const OF_A_GANG = ["discarder", "skip_payment", "after_wins", "paid", "in_a_row", "led_to_discard"];

/** @type {(desk: DeskView, seat: Seat, index: number) => Child} */
function meldFields(desk, seat, index) {
  const { deal, region } = desk;
  const meld = deal.players[seat].melds[index];
  const isMixed = meld.type === MIXED_GANG;
  /** @param {string} id */
  function applies(id) {
    if (id === "discarder") return isCalled(meld) && (isGang(meld) || meld.first_discard);
    return OF_A_GANG.includes(id) ? isGang(meld) || isMixed : isCalled(meld);
  }
  const settings = region.fields.meld.filter(({ id }) => id in meld || applies(id));
  if (!settings.length) return null;
  return h(
    "div.part",
    { role: "group", "aria-label": meldName(region, meld) },
    h("h3", {}, meldName(region, meld)),
    isMixed && field(t("mixed_gang.tiles"), mixedTiles(desk, seat, index)),
    compactFields(desk, settings, { at: "meld", seat, index }),
  );
}

/**
 * A mixed gang may lack a tile of its family, or have grown. Whether it is one is the service's to say.
 * @type {(desk: DeskView, seat: Seat, index: number) => Child}
 */
function mixedTiles(desk, seat, index) {
  const region = { ...desk.region, tiles: [...new Set(desk.region.mixed_gangs.flat())] };
  const setting = { id: "tiles", type: "tile_list", label: t("mixed_gang.tiles") };
  return control({ ...desk, region }, setting, { at: "meld", seat, index });
}

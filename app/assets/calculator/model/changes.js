// Everything that a player can do to the deal on a desk, as data.

/** @import { Deal, ReadHand, Seat, Tile, Value } from "../types.js" */
/** @import { Place } from "./edits.js" */
/** @import { Entry } from "./hand.js" */
/** @import { Notice } from "./notice.js" */

import { t, term } from "../i18n.js";
import { isBlankSeat, newWin } from "./deal.js";
import * as edits from "./edits.js";
import * as hand from "./hand.js";
import { telling } from "./notice.js";
import { pasteInto } from "./paste.js";
import { statementsOf } from "./statements.js";

/**
 * Each change's own keys, by its `type`. A `box` names the text box that a value was typed in.
 * @typedef {object} Changes
 * @property {{tile: Tile}} tap
 * @property {{read: ReadHand}} paste
 * @property {{seat: Seat, from: "hand" | "flowers", tile: Tile}} takeBack
 * @property {{seat: Seat, index: number}} takeBackMeld
 * @property {{seat: Seat, turn: number}} takeBackWinning
 * @property {{tile: Tile}} takeBackSeen
 * @property {{tile: Tile}} swapWinning
 * @property {{held: Tile, by: Tile}} exchange
 * @property {{turn: number, tile: Tile}} cameLast
 * @property {{turn: number, seat: Seat, tile: Tile, way?: string, declares?: boolean}} winOn
 * @property {{seat: Seat, tile: Tile}} discard
 * @property {{place: Place, id: string, value: Value, box?: string}} set
 * @property {{seats: Seat[]}} stateNothing
 * @property {{seat: Seat}} enterSeat
 * @property {{seats: Seat[]}} addSeats
 * @property {{seat: Seat}} removeSeat
 * @property {{to: Seat}} moveSeat
 * @property {{ending: string}} ending
 * @property {{turn: number, seat: Seat}} toggleWinner
 * @property {{turn: number, way: string}} winType
 * @property {{turn: number, seat?: Seat}} discarder
 * @property {{}} addWin
 * @property {{}} removeWin
 */
/** @typedef {{[Type in keyof Changes]: {type: Type} & Changes[Type]}[keyof Changes]} Change */

/**
 * What follows from a change: a notice, and where the keypad points next.
 * @typedef {{notice?: Notice | null, seat?: Seat, mode?: string}} Effect
 */

/** @type {{[Type in keyof Changes]: (entry: Entry, change: Changes[Type]) => Effect | void}} */
const CHANGES = {
  tap: (entry, { tile }) => ({
    notice: hand.canAdd(entry, tile) ? hand.add(entry, tile) : null,
    mode: entry.mode === "flowers" ? entry.mode : "hand",
  }),
  paste: (entry, { read }) => ({ notice: pasteInto(entry, read) }),
  takeBack({ deal }, { seat, from, tile }) {
    edits.takeOut(deal.players[seat][from], tile);
    return { seat };
  },
  takeBackMeld({ deal }, { seat, index }) {
    deal.players[seat].melds.splice(index, 1);
    return { seat };
  },
  takeBackWinning({ deal }, { seat, turn }) {
    delete deal.wins[turn].winning_tile;
    return { seat };
  },
  takeBackSeen: ({ deal }, { tile }) => edits.takeOut(deal.seen ?? [], tile),
  swapWinning: ({ deal, seat }, { tile }) => ({ notice: hand.swapWinning(deal, seat, tile) }),
  exchange: ({ deal, seat }, { held, by }) => hand.exchange(deal, seat, held, by),
  cameLast: ({ deal, region }, { turn, tile }) =>
    hand.setWinningTile(deal, region, deal.wins[turn], tile),
  winOn({ deal, region }, { turn, seat, tile, way, declares }) {
    hand.setWinningTile(deal, region, deal.wins[turn], tile);
    if (way) edits.setWinType(deal.wins[turn], way);
    if (declares) deal.players[seat].declared_ready = true;
  },
  discard: ({ deal }, { seat, tile }) => hand.discard(deal, seat, tile),

  set: ({ deal }, { place, id, value }) => edits.setAt(deal, place, id, value),
  stateNothing({ deal, region }, { seats }) {
    for (const { setting, place, value } of seats.flatMap((seat) =>
      statementsOf(deal, region, seat),
    )) {
      if (value === undefined)
        edits.setAt(deal, place, setting.id, setting.type === "boolean" ? false : 0);
    }
  },

  enterSeat({ deal }, { seat }) {
    edits.enterSeat(deal, seat);
    return { seat };
  },
  addSeats({ deal }, { seats }) {
    for (const seat of seats) edits.addSeat(deal, seat);
    return { seat: seats[0] };
  },
  removeSeat({ deal }, { seat }) {
    const hadTiles = !isBlankSeat(deal, seat);
    edits.removeSeat(deal, seat);
    const say = () => t("notice.seat_removed", { seat: term("seat", seat) });
    return { notice: hadTiles ? telling(say) : null };
  },
  moveSeat({ deal, seat }, { to }) {
    edits.moveSeat(deal, seat, to);
    return { seat: to };
  },

  ending: ({ deal, region, seat }, { ending }) =>
    mindingWins(deal, () => edits.setEnding(deal, region, ending, seat)),
  toggleWinner({ deal }, { turn, seat }) {
    edits.toggleWinner(deal, deal.wins[turn], seat);
    return { seat };
  },
  winType: ({ deal }, { turn, way }) => edits.setWinType(deal.wins[turn], way),
  discarder: ({ deal }, { turn, seat }) => edits.setDiscarder(deal, deal.wins[turn], seat),
  addWin: ({ deal }) => void deal.wins.push(newWin([])),
  // Only the last can go: a gang may be dated by how many wins came before it.
  removeWin: ({ deal }) => mindingWins(deal, () => deal.wins.pop()),
};

/**
 * Make a change to `entry.deal`, in place.
 * @type {<Type extends keyof Changes>(entry: Entry, change: {type: Type} & Changes[Type]) => Effect}
 */
export function apply(entry, change) {
  const effect = CHANGES[change.type](entry, change) ?? {};
  return { ...effect, notice: hand.robGangs(entry.deal) ?? effect.notice };
}

/** @type {(deal: Deal, change: () => void) => Effect} */
function mindingWins(deal, change) {
  const entered = () => deal.wins.filter((win) => win.winning_tile).length;
  const before = entered();
  change();
  return { notice: entered() < before ? telling(() => t("notice.wins_removed")) : null };
}

// Changes to a deal's seats and to its ending. Each works in place, on a copy: see desk.js.

/** @import { Catalogue, Deal, Seat, Value, Values, Win } from "../types.js" */

import { isBlankSeat, newPlayer, newWin, same, SEATS, seatsShown, winsOf } from "./deal.js";

/**
 * A record of a deal that holds settings. "table" is the deal itself, for its base.
 * @typedef {{at: "table" | "rules" | "deal"}
 *   | {at: "player" | "counts", seat: Seat}
 *   | {at: "meld", seat: Seat, index: number}
 *   | {at: "win", turn: number}} Place
 */

/**
 * Undefined where the deal has no such seat, meld or win.
 * @type {(deal: Deal, place: Place) => Values | undefined}
 */
export function recordAt(deal, place) {
  if (place.at === "player") return deal.players[place.seat];
  if (place.at === "counts") return deal.players[place.seat]?.counts;
  if (place.at === "meld") return deal.players[place.seat]?.melds[place.index];
  if (place.at === "win") return deal.wins[place.turn];
  return { table: deal, rules: deal.rules, deal: deal.context }[place.at];
}

/**
 * Set a field, or leave it out for `undefined`.
 * @type {(record: Values, key: string, value: Value) => void}
 */
export function set(record, key, value) {
  if (value === undefined) delete record[key];
  else record[key] = value;
}

/**
 * The same at a place in a deal. A seat comes into the deal with its first value.
 * @type {(deal: Deal, place: Place, key: string, value: Value) => void}
 */
export function setAt(deal, place, key, value) {
  if (place.at === "player" || place.at === "counts") addSeat(deal, place.seat);
  if (place.at === "counts") {
    const counts = { ...recordAt(deal, place) };
    set(counts, key, value);
    set(deal.players[place.seat], "counts", Object.keys(counts).length ? counts : undefined);
  } else set(recordAt(deal, place) ?? {}, key, value);
}

/** @type {<T>(items: T[], item: T) => void} */
export function takeOut(items, item) {
  if (items.includes(item)) items.splice(items.indexOf(item), 1);
}

// Seats

/** @type {(deal: Deal, seat: Seat) => void} */
export function addSeat(deal, seat) {
  deal.players[seat] ??= newPlayer();
}

/**
 * A new deal's one seat is only a guess until it has a tile, so the first seat added takes over.
 * @type {(deal: Deal, seat: Seat) => void}
 */
export function enterSeat(deal, seat) {
  const [first, ...others] = seatsShown(deal);
  const untouched = same(deal.players[first], newPlayer()) && isBlankSeat(deal, first);
  if (!others.length && untouched) moveSeat(deal, first, seat);
  else addSeat(deal, seat);
}

/** @type {(deal: Deal, seat: Seat) => void} */
export function removeSeat(deal, seat) {
  delete deal.players[seat];
  for (const win of deal.wins) takeOut(win.winners, seat);
}

/**
 * Say that a hand, and its wins, are another seat's.
 * @type {(deal: Deal, from: Seat, to: Seat) => void}
 */
export function moveSeat(deal, from, to) {
  deal.players[to] = deal.players[from];
  for (const win of winsOf(deal, from)) toggleWinner(deal, win, to);
  removeSeat(deal, from);
}

// The ending

/** @type {(deal: Deal, win: Win, seat: Seat) => void} */
export function toggleWinner(deal, win, seat) {
  const wins = !win.winners.includes(seat);
  win.winners = SEATS.filter((other) => (other === seat ? wins : win.winners.includes(other)));
  addSeat(deal, seat);
  if (win.discarder === seat) delete win.discarder;
}

/**
 * Where the page has only guessed the winner, and that seat shows no hand, the win goes to the first
 * seat that does. The other seat was entered for its gang.
 * @type {(deal: Deal, seat: Seat) => void}
 */
export function guessWinner(deal, seat) {
  const [win, ...later] = deal.wins;
  if (!win || later.length || win.winning_tile || win.special || win.discarder === seat) return;
  if (!win.winners.some((winner) => deal.players[winner].hand.length)) win.winners = [seat];
}

/** @type {(win: Win, type: string) => void} */
export function setWinType(win, type) {
  win.win_type = type;
  if (type === "self_draw") delete win.discarder;
  if (win.birds?.length === 0) delete win.birds; // "none" was said of another way to win
}

/**
 * A winner may be named, and is then a winner no longer.
 * @type {(deal: Deal, win: Win, seat?: Seat) => void}
 */
export function setDiscarder(deal, win, seat) {
  if (seat && win.winners.includes(seat)) toggleWinner(deal, win, seat);
  set(win, "discarder", seat);
}

/**
 * "won", "draw", or "open" for a deal that is still going.
 * @param {Deal} deal
 */
export function endingOf(deal) {
  if (deal.wall_exhausted) return "draw";
  return deal.wins.length ? "won" : "open";
}

/**
 * Where play goes on after a win, the wall may run out after it, so a draw keeps the wins.
 * @type {(deal: Deal, region: Catalogue, ending: string, seat: Seat) => void}
 */
export function setEnding(deal, region, ending, seat) {
  /** @param {Win} win */
  const isBegun = ({ winning_tile, winners }) =>
    winning_tile || winners.some((winner) => deal.players[winner].hand.length);
  if (ending === "draw") deal.wins = region.plays_on ? deal.wins.filter(isBegun) : [];
  else if (ending === "open") deal.wins = [];
  else if (!deal.wins.length) deal.wins = [newWin([seat])];

  set(deal, "wall_exhausted", ending === "draw" || undefined);
}

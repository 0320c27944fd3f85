// The evening and the deal on the table: whose deal it is, and the way from one to the other.

import { dealOnScreen, editForNow, markDeal, nextDeal, setDealContext } from "../actions.js";
import { keyOf } from "../catalogue.js";
import { changedRules, isBlank, ruleValue, same } from "../model/deal.js";
import { set } from "../model/edits.js";
import { chooseRegion, openRequest } from "../opening.js";
import { state, update } from "../store.js";
import { book, namedTurn, seatingAt } from "./book.js";
import { fieldOf } from "./model/counted.js";
import { changeAt, dealNumber, renamed, TURN_FIELDS, without } from "./model/sheet.js";

const PLAY = ["players", "wins", "wall_exhausted", "context", "base"];

/**
 * The recorded deal that is on the table to be corrected, or null: a change (see model/sheet.js) with
 * that deal's `seating`, and the request of the deal that it `interrupted`, with `itsOrigin`.
 */
export const correction = () => (book.sheet && state.origin?.seating ? state.origin : null);

const isInRegion = () => state.region.key === keyOf(book.sheet.region);

/** Whether the deal on the table is the evening's business. */
export const isEveningsDeal = () => book.sheet !== null && state.origin !== "example";

/** Who sits where in the deal on the table, or null. */
export const seating = () => (isEveningsDeal() ? (correction()?.seating ?? seatingAt()) : null);

export const namesAtTable = () => (book.sheet && isInRegion() ? seating()?.seats : null);

/** Which deal is next, and who deals it. A renaming or a fine changes neither. */
function placeInEvening() {
  const { sheet } = book;
  const next = seatingAt();
  return next && [dealNumber(sheet, sheet.deals.length), sheet.people.indexOf(next.dealer)];
}

/** The `origin` by which the deal on the table would remember what it was entered for. */
function asEntered() {
  if (!isEveningsDeal() || correction() || isBlank(state.deal)) return state.origin;
  const enteredFor = state.origin?.enteredFor ?? placeInEvening();
  return enteredFor ? { enteredFor } : state.origin;
}

/** Called before the evening changes. */
export function rememberPlace() {
  const origin = asEntered();
  if (origin?.enteredFor) markDeal(origin);
}

/** Whether the evening has moved on under the tiles, so that they may now be someone else's. */
export function isLeftBehind() {
  const enteredFor = isEveningsDeal() && !isBlank(state.deal) && state.origin?.enteredFor;
  const now = enteredFor && placeInEvening();
  return Boolean(now) && !same(now, enteredFor);
}

const turnOf = (told) => Object.fromEntries(TURN_FIELDS.map((id) => [id, told[id]]));

/** The evening's house rules as a deal has them, where the number of people is one of them. */
function rulesOf({ rules, people }, region) {
  const usual = people.length === ruleValue({ rules: {} }, region, "player_count");
  return { ...rules, ...(!usual && { player_count: people.length }) };
}

const baseWanted = () => correction()?.was.base ?? book.sheet.base;

/**
 * Where the table is not set as the evening is: "region", "rules", "base" and the turn's fields.
 * The deal would then pay one thing on the screen and another on the sheet.
 */
export function differences() {
  if (!isInRegion()) return ["region"];
  const { deal, region } = state;
  const told = seating();
  const inForce = (rules) => changedRules({ rules }, region);
  const differs = (id) => {
    const field = fieldOf(region, "deal", id);
    return told && field && (deal.context[id] ?? field.default) !== told[id];
  };
  return [
    !same(inForce(deal.rules), inForce(rulesOf(book.sheet, region))) && "rules",
    (deal.base ?? 1) !== (baseWanted() ?? 1) && "base",
    ...TURN_FIELDS.filter(differs),
  ].filter(Boolean);
}

/** Set the table as the evening is. The tiles stay. */
export async function alignTable() {
  if (state.origin === "example") nextDeal();
  if (!isInRegion() && !(await chooseRegion(book.sheet.region))) return;
  if (differences().some((id) => ["rules", "base"].includes(id))) {
    editForNow((deal, region) => {
      deal.rules = rulesOf(book.sheet, region);
      set(deal, "base", baseWanted());
      return { notice: state.notice };
    });
  }
  if (seating()) setDealContext(turnOf(seating()));
}

let followed = null;

/** Move the round and the streak on with the evening. Between deals they are the player's to set. */
export function followEvening() {
  const next = seatingAt();
  if (!next || same(next, followed)) return;
  const broughtItsOwn = followed === null && state.origin === "link";
  followed = next;
  if (isEveningsDeal() && isInRegion() && !correction() && !broughtItsOwn) {
    setDealContext(turnOf(next));
  }
}

export function clearTable() {
  const next = seatingAt();
  nextDeal(next ? turnOf(next) : {});
}

/** The change that records the deal on the table, with whatever of its own it is set to. */
export function changeFromTable() {
  const { sheet, region } = book;
  const told = seating();
  const change = correction() ?? changeAt(sheet, sheet.deals.length);
  const { players, wins, wall_exhausted, context = {} } = dealOnScreen().body;
  const entered = Object.entries(players).filter(([, player]) => Object.keys(player).length);
  const rest = without(context, TURN_FIELDS);
  const play = {
    players: Object.fromEntries(entered),
    wins,
    wall_exhausted,
    context: Object.keys(rest).length ? rest : undefined,
  };
  const entry = {
    ...without(change.was ?? namedTurn(), PLAY),
    ...renamed(play, region, (seat) => told.seats[seat]),
  };
  const base = state.deal.base ?? 1;
  if (base !== (sheet.base ?? 1)) entry.base = base;
  for (const { id, default: usual } of region.fields.deal) {
    const own = differences().includes(id) || id in (change.was?.context ?? {});
    if (TURN_FIELDS.includes(id) && own) entry[id] = context[id] ?? usual;
  }
  return { ...change, entry: JSON.parse(JSON.stringify(entry)) };
}

/** Clear away a deal that was just recorded. Undo brings it back as one to correct, not as new. */
export async function clearRecorded({ people, index, entry, ...rest }, told) {
  markDeal({ people, index, was: entry, seating: told });
  await leaveCorrection(rest);
}

/** Put a recorded deal on the table. Says whether that worked. */
export function correctOnTable(index) {
  const { sheet, region } = book;
  const entry = sheet.deals[index];
  const told = seatingAt(index);
  const seatOf = (name) => Object.keys(told.seats).find((seat) => told.seats[seat] === name);
  const {
    players,
    wins,
    wall_exhausted,
    context,
    base = sheet.base,
  } = renamed(entry, region, seatOf);
  const turn = TURN_FIELDS.filter((id) => fieldOf(region, "deal", id));
  const body = {
    region: sheet.region,
    base,
    rules: rulesOf(sheet, region),
    players,
    wins,
    wall_exhausted,
    context: { ...Object.fromEntries(turn.map((id) => [id, entry[id] ?? told[id]])), ...context },
  };
  const inHand = isBlank(state.deal) || state.origin === "example" ? null : dealOnScreen().body;
  const mark = {
    ...changeAt(sheet, index),
    seating: { dealer: told.dealer, seats: told.seats, ...turnOf(told) },
    interrupted: correction() ? correction().interrupted : inHand,
    itsOrigin: correction() ? correction().itsOrigin : asEntered(),
  };
  return openRequest({ path: "/v1/settle", body: JSON.parse(JSON.stringify(body)) }, mark);
}

/** Back to the deal that a correction interrupted, or to an empty table. */
export async function leaveCorrection({ interrupted, itsOrigin } = correction()) {
  if (interrupted && (await openRequest({ path: "/v1/settle", body: interrupted }, itsOrigin))) {
    update({ notice: null });
  } else clearTable();
  await alignTable();
}

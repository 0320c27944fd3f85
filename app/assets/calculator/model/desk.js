// A desk is one deal as it is being entered, with all that belongs to that deal and goes with it.
// `update` is pure: what an action needs from the service or from storage comes in the action.

/** @import { Catalogue, Deal, Seat, Sent, Stakes } from "../types.js" */
/** @import { Change } from "./changes.js" */
/** @import { Notice } from "./notice.js" */

import { inBoth, labelled, listed, t } from "../i18n.js";
import { carryOver } from "./carry-over.js";
import { apply } from "./changes.js";
import { changedRules, hasEnding, isBlank, isSetAside, newDeal, same, seatsShown } from "./deal.js";
import { forgetReplies } from "./questions.js";
import { guessWinner } from "./edits.js";
import { destination } from "./hand.js";
import { dealAfter, STREAK } from "./next-deal.js";
import { telling } from "./notice.js";
import { inLanguage, keyOf } from "./region.js";
import { dropStatements } from "./statements.js";
import { stakesOf, withChanges } from "./stakes.js";

const UNDO_STEPS = 200;

/**
 * What undo takes back.
 * @typedef {object} Step
 * @property {Sent} region
 * @property {Deal} deal
 * @property {Stakes} own The player's own stakes in this region. A link or an example brings others.
 * @property {Sent | null} chosen The region last chosen here, which a link may have led away from.
 * @property {"link" | "example" | null} origin
 * @property {any} mark What a feature has noted on this deal.
 * @property {number} serial An edit keeps the number, and another deal takes a new one.
 * @property {boolean} edited
 * @property {boolean} guessed Whether the winner is only the page's guess.
 * @property {Seat} seat Whose tiles the keypad adds to.
 */
/**
 * @typedef {object} Moment
 * @property {Step[]} past
 * @property {Step[]} future
 * @property {string} mode Where the keypad adds them: see hand.js.
 * @property {string | null} box The text box being typed in, whose changes are one step.
 * @property {Notice | null} notice
 * @property {Sent | null} wanted A region that was chosen and has not come yet. No money is shown.
 */
/** @typedef {Step & Moment} Desk */

/**
 * A deal for a desk. Without one, the desk is empty and has the player's own stakes.
 * @typedef {{region: Sent, own: Stakes, deal?: Deal, origin?: Step["origin"], mark?: any}} Opening
 */
/**
 * @typedef {Change
 *   | {type: "undo" | "redo" | "dismiss"}
 *   | {type: "point", seat?: Seat, mode?: string}
 *   | {type: "open", opening: Opening}
 *   | {type: "next", nextDealer?: Seat | null, unscored?: boolean}
 *   | {type: "want", region: Sent | null}
 *   | {type: "move", to: Catalogue, own: Stakes}
 *   | {type: "stakes", stakes: Stakes}
 *   | {type: "mark", mark: any}} Action
 */

const AT_REST = { mode: "hand", box: null, notice: null };

/** @type {(step: Step) => Desk} */
export const deskAt = (step) => ({ ...step, ...AT_REST, past: [], future: [], wanted: null });

/** @type {(opening: Opening) => Desk} */
export const newDesk = (opening) => deskAt(firstStep(opening, 0));

/** @type {(opening: Opening, serial: number) => Step} */
function firstStep(
  { region, own, deal = { ...newDeal(), ...own }, origin = null, mark = null },
  serial,
) {
  const seat = deal.wins[0]?.winners[0] ?? seatsShown(deal)[0];
  const guessed = isBlank(deal);
  return { region, deal, own, chosen: null, origin, mark, serial, edited: false, guessed, seat };
}

/** @type {(desk: Step) => Step} */
export function stepOf({ region, deal, own, chosen, origin, mark, serial, edited, guessed, seat }) {
  return { region, deal, own, chosen, origin, mark, serial, edited, guessed, seat };
}

/**
 * `region` is the desk's catalogue under its house rules. A paste that does not fit throws a failure.
 * @type {(desk: Desk, action: Action, region: Catalogue) => Desk}
 */
export function update(desk, action, region) {
  switch (action.type) {
    case "undo":
      return travel(desk, "past", "future");
    case "redo":
      return travel(desk, "future", "past");
    case "dismiss":
      return { ...desk, notice: null };
    case "point":
      return { ...desk, seat: action.seat ?? desk.seat, mode: action.mode ?? "hand" };
    case "open":
      return open(desk, action.opening, region);
    case "next":
      return next(desk, action, region);
    case "want":
      return { ...desk, wanted: action.region };
    case "move":
      return move({ ...desk, wanted: null }, action, region);
    case "stakes":
      return stepTo(desk, { deal: { ...desk.deal, ...stakesOf(action.stakes) } });
    case "mark":
      return marked(desk, action.mark);
    default:
      return edit(desk, action, region);
  }
}

/**
 * One step on, which undo takes back.
 * @type {(desk: Desk, changes: Partial<Desk>) => Desk}
 */
function stepTo(desk, changes) {
  const past = [...desk.past.slice(-UNDO_STEPS), stepOf(desk)];
  const after = { ...desk, ...AT_REST, past, future: [], ...changes };
  const seats = seatsShown(after.deal);
  return seats.includes(after.seat) ? after : { ...after, seat: seats[0] };
}

/** @type {(desk: Desk, from: "past" | "future", to: "past" | "future") => Desk} */
function travel(desk, from, to) {
  const step = desk[from].at(-1);
  if (!step) return desk;
  const steps = { [from]: desk[from].slice(0, -1), [to]: [...desk[to], stepOf(desk)] };
  return { ...desk, ...step, ...AT_REST, ...steps };
}

/** @type {(desk: Desk, change: Change, region: Catalogue) => Desk} */
function edit(desk, change, region) {
  const deal = structuredClone(desk.deal);
  const entry = { deal, region, seat: desk.seat, mode: desk.mode };
  const givesHand =
    (change.type === "tap" && destination(entry) === "hand") ||
    (change.type === "paste" && change.read.tiles.some((tile) => !isSetAside(region, tile)));
  if (desk.guessed && givesHand) guessWinner(deal, desk.seat);
  const effect = apply(entry, change);
  forgetReplies(desk.deal, deal);
  dropStatements(desk.deal, deal, region);
  const box =
    change.type === "set" && change.box ? JSON.stringify([change.place, change.box]) : null;
  const after = stepTo(desk, {
    ...effect,
    notice: effect.notice ?? null,
    deal,
    box,
    own: withChanges(desk.own, desk.deal, deal),
    edited: true,
    guessed: desk.guessed && !["toggleWinner", "moveSeat"].includes(change.type),
  });
  return box && box === desk.box ? { ...after, past: desk.past } : after;
}

/**
 * Put another deal on the desk. Nothing of this one stays but the way back to it.
 * @type {(desk: Desk, opening: Opening, notice?: Notice | null) => Desk}
 */
function replace(desk, opening, notice = null) {
  const serial = Math.max(...[desk, ...desk.past, ...desk.future].map((step) => step.serial)) + 1;
  return stepTo(desk, { ...firstStep(opening, serial), chosen: desk.chosen, notice });
}

/** @type {(desk: Desk, opening: Opening, region: Catalogue) => Desk} */
function open(desk, opening, region) {
  const after = { ...replace(desk, opening), wanted: null };
  const [old, { deal }] = [desk.deal, after];
  if ((desk.origin === "example" && !desk.edited) || same(old, deal)) return after;
  if (!isBlank(old)) return { ...after, notice: telling(() => t("notice.deal_replaced")) };
  const lostBase = old.base !== undefined && old.base !== deal.base;
  const lostRules = changedRules(old, region).length > 0 && !same(old.rules, deal.rules);
  if (!lostBase && !lostRules) return after;
  return { ...after, notice: telling(() => t("notice.stakes_replaced")) };
}

/**
 * Clear the desk for the next deal. The round stays and the dealer's streak moves on.
 * Stakes that came with an example or a link go with it.
 * @param {Desk} desk
 * @param {{nextDealer?: Seat | null, unscored?: boolean}} action
 * @param {Catalogue} region
 */
function next(desk, { nextDealer, unscored }, region) {
  const { origin, own } = desk;
  const after = origin === "example" ? newDeal() : dealAfter(desk.deal, region, nextDealer);
  const deal = origin ? { ...after, ...stakesOf(own) } : after;
  const opening = { region: desk.region, own, deal };
  if (origin === "example") return replace(desk, opening);

  const field = () => inLanguage(region).fields.deal.find(({ id }) => id === STREAK);
  const streak = deal.context[STREAK] ?? 0;
  const change = () => labelled(field()?.label ?? "", streak);
  const moved = streak !== (desk.deal.context[STREAK] ?? 0);
  const alarming = Boolean(!moved && unscored && field() && hasEnding(desk.deal));
  const restaked = origin === "link" && hasLentStakes(desk);
  const lines = () =>
    [
      moved && t("notice.next_deal", { change: change() }),
      alarming && t("notice.streak_unknown", { change: change() }),
      restaked && t("notice.own_stakes"),
    ].filter(Boolean);
  if (!lines().length) return replace(desk, opening);
  const notice = telling(() => lines().join(" "), { alarming });
  if (restaked) {
    const label = inBoth(() => t("notice.keep_stakes"));
    notice.offer = { label, action: { type: "stakes", stakes: stakesOf(desk.deal) } };
  }
  return replace(desk, opening, notice);
}

/**
 * Take the deal to another region, under the player's own house rules there.
 * @type {(desk: Desk, action: {to: Catalogue, own: Stakes}, from: Catalogue) => Desk}
 */
function move(desk, { to, own }, from) {
  const region = to.sent;
  if (to.key === keyOf(desk.region)) return { ...desk, chosen: region };
  if (desk.origin === "example") return { ...replace(desk, { region, own }), chosen: region };
  const { deal, dropped } = carryOver(desk.deal, from, to);
  // House rules that came with a link are not kept, so they are lost too.
  const lent = same(desk.deal.rules, desk.own.rules) ? {} : desk.deal.rules;
  const names = () => {
    const left = inLanguage(from);
    const rules = changedRules({ rules: lent }, left).map(({ rule }) => rule.label);
    return [...new Set([...rules, ...dropped(left)])];
  };
  const say = () => t("notice.dropped", { names: listed(names()) });
  const notice = names().length ? telling(say) : null;
  return stepTo(desk, { region, chosen: region, own, deal: { ...deal, rules: own.rules }, notice });
}

/**
 * No undo or redo within the deal takes its mark away.
 * @type {(desk: Desk, mark: unknown) => Desk}
 */
function marked(desk, mark) {
  /** @param {Step} step */
  const withMark = (step) => (step.serial === desk.serial ? { ...step, mark } : step);
  return { ...desk, mark, past: desk.past.map(withMark), future: desk.future.map(withMark) };
}

/**
 * Whether the deal is played for other stakes than the player's own.
 * @param {Pick<Step, "deal" | "own">} desk
 */
export const hasLentStakes = ({ deal, own }) => !same(stakesOf(deal), stakesOf(own));

/**
 * Whether the desk is just as a visit with no link would set it.
 * @param {Omit<Desk, "region">} desk
 */
export const isUntouched = ({ deal, own, origin, past }) =>
  !origin && !past.length && same(deal, { ...newDeal(), ...own });

// What a player can do to the deal. Each action ends in one update of the store.

import { followDeal, shareLink } from "./address.js";
import { readHand, Unreachable } from "./api.js";
import { Failure, labelled, otherLanguage, setLanguage, t } from "./i18n.js";
import { keepChanges, keepRegion, keepStakes, keptStakes } from "./kept.js";
import { hasEnding, same, seatsShown } from "./model/deal.js";
import { claimsIn, forgetReplies } from "./model/doubts.js";
import { dealAfter, setContext, STREAK } from "./model/next-deal.js";
import { pasteInto } from "./model/paste.js";
import { settleRequest } from "./model/to-request.js";
import { retryLater } from "./outage.js";
import { state, update } from "./store.js";

const UNDO_STEPS = 200;

let typingIn = null;
let lastSerial = 0;

/**
 * Change a copy of the deal. `change` may return more of the state to set. Changes that follow one
 * another in the same text `box` are one step to undo.
 */
export function edit(change, box = null) {
  const { region, deal: before } = state;
  editForNow(change, box);
  keepChanges(region, before, state.deal);
}

/** The same, where the base and the house rules that it sets are not the player's own choice. */
export function editForNow(change, box = null) {
  const { region, origin, deal: before } = state;
  const copy = structuredClone(before);
  const changes = { deal: copy, ...change(copy, region) };
  const { deal } = changes;
  forgetReplies(before, deal);
  const stillTyping = box !== null && box === typingIn;
  const past = stillTyping ? state.past : withThisStep(state.past);
  show({ past, future: [], origin: origin === "example" ? null : origin, ...changes });
  typingIn = box;
}

/** Put another deal on the table, as one step to undo. */
export function replaceDeal(changes) {
  const past = state.deal ? withThisStep(state.past) : [];
  show({ past, future: [], origin: null, serial: ++lastSerial, dialogs: [], ...changes });
}

/** Give the deal on the table an `origin`, which no undo or redo within that deal takes away. */
export function markDeal(origin) {
  const marked = (step) => (step.serial === state.serial ? { ...step, origin } : step);
  update({ origin, past: state.past.map(marked), future: state.future.map(marked) });
}

function withThisStep(steps) {
  const { region, deal, seat, origin, serial } = state;
  const step = { region, deal, seat, origin, serial, kept: keptStakes(region) };
  return [...steps.slice(-UNDO_STEPS), step];
}

function show(changes) {
  const { deal, seat } = { ...state, ...changes };
  const seats = seatsShown(deal);
  typingIn = null;
  update({
    mode: "hand",
    notice: null,
    paste: null,
    copied: null,
    ...changes,
    seat: seats.includes(seat) ? seat : seats[0],
  });
  followDeal();
}

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");

function travel(from, to) {
  if (!state[from].length) return;
  const { kept, ...step } = state[from].at(-1);
  const left = withThisStep(state[to]);
  const stakesOf = ({ deal }) => [deal.base, deal.rules];
  if (step.region.key !== state.region.key) keepRegion(step.region);
  else if (!same(stakesOf(step), stakesOf(state))) keepStakes(step.region, kept);
  show({ ...step, dialogs: [], [from]: state[from].slice(0, -1), [to]: left });
}

/**
 * Clear the table for the next deal. The base, the house rules and the round stay, and the dealer's
 * streak moves on. A caller that knows the round and the streak gives them as `context`.
 */
export function nextDeal(context) {
  const { region, origin, reply } = state;
  const deal = dealAfter(state.deal, region, reply?.answer?.next_dealer);
  if (origin === "example") Object.assign(deal, keptStakes(region), { context: {} });
  if (context) setContext(deal, region, context);
  const streak = deal.context[STREAK] ?? 0;
  const field = () => state.region.fields.deal.find(({ id }) => id === STREAK);
  const change = () => labelled(field().label, streak);
  let notice = null;
  if (!context && streak !== (state.deal.context[STREAK] ?? 0)) {
    notice = { say: () => t("notice.next_deal", { change: change() }), undoable: true };
  } else if (!context && field() && hasEnding(state.deal) && !reply?.answer) {
    const say = () => t("notice.streak_unknown", { change: change() });
    notice = { say, undoable: true, alarming: true };
  }
  replaceDeal({ deal, notice });
}

/** Set those of these fields that the region's deals have, such as the round wind. */
export function setDealContext(context) {
  const deal = structuredClone(state.deal);
  setContext(deal, state.region, context);
  if (same(deal, state.deal)) return;
  const following = location.href === shareLink(); // it may hold a link of a feature's
  update({ deal });
  if (following) followDeal();
}

/**
 * The deal as the body of a /v1/settle request, and that route's answer. `answer` is null until the
 * money is known and nothing is left to ask. `over` says that the deal has ended.
 */
export function dealOnScreen() {
  const { deal, region, reply, doubt } = state;
  const known = reply?.answer?.totals && !doubt;
  const answer = known ? { ...reply.answer, claims: claimsIn(reply.answer) } : null;
  const { body } = settleRequest(deal, region);
  const sent = JSON.parse(JSON.stringify({ ...body, explain: undefined }));
  return { body: sent, answer, over: Boolean(answer?.next_dealer) };
}

export function switchLanguage() {
  setLanguage(otherLanguage());
  update();
}

/** Tell the player something. `say` gives the words, so that they follow the language. */
export function notify(say, options = {}) {
  update({ notice: { say, ...options } });
}

/** Give the chosen seat written tiles, and call `taken` if it took them. */
export async function paste(text, taken) {
  if (state.paste?.busy) return;
  const mine = { busy: true };
  const { seat } = state;
  update({ paste: mine });
  try {
    const read = await readHand(text);
    if (state.paste !== mine) throw new Failure(() => t("paste.overtaken"));
    edit((deal, region) => ({ notice: pasteInto(deal, region, seat, read) }));
    taken();
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    const failed = { failure };
    update({ paste: failed });
    if (failure instanceof Unreachable) {
      retryLater(() => state.paste === failed && paste(text, taken));
    }
  }
}

// The page's state, and the one rule about answers: one is kept only with the question it answers.

import { call, Unreachable } from "./api.js";
import { houseRulesRequest, inLanguage, underHouseRules } from "./catalogue.js";
import { Failure, language } from "./i18n.js";
import { doubtAbout } from "./model/doubts.js";
import { followUp, questionFor } from "./model/question.js";
import { retryLater } from "./outage.js";

export const state = {
  regions: null, // every served region's summary
  region: null, // the chosen region's catalogue
  deal: null, // see model/deal.js
  origin: null, // where the deal came from: "link", "example", a feature's own mark, or null
  serial: 0, // which deal it is: an edit keeps the number, and another deal takes a new one
  past: [], // steps to undo
  future: [], // steps to redo
  seat: null, // whose tiles the keypad adds to
  mode: "hand", // where they go: "hand", "flowers", "winning" or a meld type
  loading: false, // a region, a link or an example is on its way
  notice: null, // {say, alarming, undoable, retry}
  paste: null, // {busy} or {failure}
  copied: null, // {id, worked}
  lit: null, // the fan being pointed at: {claim, fan}, both indexes
  screen: null, // a view that stands in for the deal's cards
  dialogs: [], // the open dialogs, the topmost last: {title, view}

  // These follow from the deal.
  question: null, // see model/question.js
  reply: null, // {answer} or {failure} for that question; null while it is awaited
  followUp: null, // what that answer leaves to ask: {request, reply}
  doubt: null, // see model/doubts.js
};

let redraw = () => {};

export function onChange(listener) {
  redraw = listener;
}

export function update(changes = {}) {
  Object.assign(state, changes);
  if (state.deal) derive();
  redraw();
}

/**
 * A line to the service: a function from a request to {answer}, {failure}, or null while it waits.
 * It asks only when the request or the language is new, redraws when the reply comes, and outlasts
 * an outage.
 */
export function asking() {
  let latest = {};
  async function send(mine, request) {
    if (mine !== latest) return;
    try {
      mine.reply = { answer: await call(request) };
    } catch (failure) {
      if (!(failure instanceof Failure)) throw failure;
      if (failure instanceof Unreachable) retryLater(() => send(mine, request));
      mine.reply = { failure };
    }
    if (mine === latest) update();
  }
  return (request) => {
    const key = JSON.stringify([request, language()]);
    if (key !== latest.key) {
      latest = { key, reply: null };
      if (request) send(latest, request);
    }
    return latest.reply;
  };
}

const replyToHouseRules = asking();
const replyTo = asking();
const replyToFollowUp = asking();

function regionAsPlayed() {
  const request = houseRulesRequest(state.deal, state.region);
  const reply = replyToHouseRules(request);
  // Until the answer comes, the keypad stays as it is.
  return underHouseRules(state.region, request && (reply?.answer ?? state.region));
}

function derive() {
  state.regions = inLanguage(state.regions);
  state.region = regionAsPlayed();
  const { deal, region } = state;
  state.question = questionFor(deal, region);
  state.reply = replyTo(state.question.request);
  const answer = state.reply?.answer;
  if (!answer) state.lit = null;
  const request = answer && followUp(deal, region, state.question, answer);
  const reply = replyToFollowUp(request);
  state.followUp = request ? { request, reply } : null;
  state.doubt = answer?.totals ? doubtAbout(deal, region, answer) : null;
}

// The page's state, and the one rule about answers: one is kept only with the question it answers.

import { call } from "./api.js";
import { Failure, language } from "./i18n.js";
import { questionFor } from "./model/question.js";

export const state = {
  regions: [], // every region's summary
  region: null, // the chosen region's catalogue
  deal: null, // see model/deal.js
  past: [], // earlier regions, deals and seats, for undo
  seat: null, // whose tiles the keypad adds to
  mode: "hand", // where they go: "hand", "flowers", "winning" or a meld type
  question: null, // see model/question.js
  reply: null, // {answer} or {failure} for that question; null while it is awaited
  lit: null, // the fan being pointed at: {claim, fan}, both indexes
  notice: null, // {say, alarming, undoable}
  pasteFailure: null,
  copied: null, // {what, worked}
};

let redraw = () => {};
let asked = null;

export function onChange(listener) {
  redraw = listener;
}

export function update(changes) {
  Object.assign(state, changes);
  if (state.deal) ask();
  redraw();
}

export function askAgain() {
  asked = null;
  update({});
}

function ask() {
  state.question = questionFor(state.deal, state.region);
  const { request } = state.question;
  const key = JSON.stringify([request, language()]);
  if (key === asked?.key) return;
  const mine = (asked = { key });
  state.reply = state.lit = null;
  if (!request) return;
  const receive = (reply) => mine === asked && update({ reply });
  call(request).then(
    (answer) => receive({ answer }),
    (failure) => {
      if (!(failure instanceof Failure)) throw failure;
      receive({ failure });
    },
  );
}

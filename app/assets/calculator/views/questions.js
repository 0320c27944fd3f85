// What the page asks of the player, each with the controls that answer it: what it needs before it
// can ask the service, and what the service says that it had to assume.

/** @import { Child, Seat, Value } from "../types.js" */
/** @import { DeskView } from "../desks.js" */
/** @import { Failure } from "../i18n.js" */
/** @import { Place } from "../model/edits.js" */
/** @import { Money } from "../model/outcome.js" */
/** @import { Need } from "../model/needs.js" */

import { act } from "../actions.js";
import { h } from "../dom.js";
import { listed, t } from "../i18n.js";
import { lastWinOf } from "../model/deal.js";
import { seatsAskedFor } from "../model/outcome.js";
import { fieldAt } from "../model/questions.js";
import { statementsOf } from "../model/statements.js";
import { failureText, meldName, plain, specialLabel } from "../model/wording.js";
import { failureView, once } from "./controls.js";
import { discarderControl, winnersControl } from "./ending.js";
import { control } from "./fields.js";
import { seatName } from "./names.js";
import { goToSeat } from "./seats.js";
import { allZeroButton, goToStatements, seatsToState } from "./statements.js";

/** @typedef {{text: string, controls?: Child}} Prompt */

/** @type {(label: string, place: Place, id: string, value: Value) => Child} */
const reply = (label, place, id, value) =>
  once("chip", label, () => act({ type: "set", place, id, value }));

/** @type {(desk: DeskView, need: Need) => Prompt} */
function needed(desk, need) {
  const { deal, region } = desk;
  switch (need.of) {
    case "tiles":
      return {
        text: t("need.tiles", { seat: seatName(need.seat), count: need.count }),
        controls: h("p.hint", {}, plain(region, region.summary)),
      };
    case "fewer":
      return { text: t("need.fewer", { seat: seatName(need.seat), count: need.count }) };
    case "statements":
      return aboutSeats(desk, need.seats);
    case "setting":
      return {
        text: t("need.setting", { label: need.setting.label }),
        controls: control(desk, need.setting, { at: "deal" }),
      };
    case "winner":
      return { text: t("need.winner"), controls: winnersControl(desk, need.turn) };
    case "discarder":
      return {
        text: deal.wins[need.turn].win_type === "rob_gang" ? t("need.robbed") : t("need.discarder"),
        controls: discarderControl(desk, need.turn),
      };
    case "timing": {
      const { setting, seat, index, count } = need;
      return {
        text: t("need.timing", {
          seat: seatName(seat),
          gang: meldName(region, deal.players[seat].melds[index]),
        }),
        controls: [...Array(count + 1).keys()].map((number) => {
          const label = number ? t("timing.after", { number }) : t("timing.first");
          return reply(label, { at: "meld", seat, index }, setting.id, number);
        }),
      };
    }
  }
}

/**
 * The card of statements has the controls, which must stay in place while a number is typed.
 * @type {(desk: DeskView, seats: Seat[]) => Prompt}
 */
function aboutSeats(desk, seats) {
  const { deal, region } = desk;
  const text = t("question.seats", { seats: listed(seats.map(seatName)) });
  function enter() {
    act({ type: "addSeats", seats });
    goToSeat(seats[0]);
  }
  const statements = seats.flatMap((seat) => statementsOf(deal, region, seat));
  return {
    text,
    controls: [
      statements.length > 0 &&
        h("button.chip.primary", { onclick: goToStatements }, t("question.state")),
      allZeroButton(desk, seats),
      h("button.chip", { onclick: enter }, t("question.enter_hands")),
    ],
  };
}

/**
 * The first of the service's questions. One that is new to this page is put in the service's words.
 * @type {(desk: DeskView, money: Money) => Prompt}
 */
function asked(desk, money) {
  const { deal, region } = desk;
  const [{ code, pointer, detail, seat }] = money.settlement.questions;
  const found = fieldAt(deal, region, pointer);
  const seats = seatsAskedFor(money);
  if (!found) return seats.length ? aboutSeats(desk, seats) : { text: plain(region, detail) };
  const { setting, place } = found;
  if (code === "special_not_claimed" && seat) return aboutSpecial(desk, money, seat, place);
  if (code === "birds_left_out") {
    return {
      text: t("question.birds", { label: setting.label }),
      controls: [
        control(desk, setting, place),
        reply(t("question.no_birds"), place, setting.id, []),
      ],
    };
  }
  if (code === "gang_in_doubt" && place.at === "meld") {
    const gang = meldName(region, deal.players[place.seat].melds[place.index]);
    return {
      text: t("question.gang", { seat: seatName(place.seat), gang }),
      controls: [
        reply(t("question.gang_earns_nothing"), place, setting.id, true),
        reply(t("question.gang_collects"), place, setting.id, false),
      ],
    };
  }
  return { text: plain(region, detail), controls: control(desk, setting, place) };
}

/** @type {(desk: DeskView, money: Money, seat: Seat, place: Place) => Prompt} */
function aboutSpecial({ deal, region }, { settlement }, seat, place) {
  // On the win, it would be claimed for every winner of the tile.
  /** @type {Place} */
  const own = lastWinOf(deal, seat)?.winners.length === 1 ? place : { at: "player", seat };
  const specials = settlement.claims.find((claim) => claim.seat === seat)?.specials ?? [];
  const names = specials.map(({ special }) => specialLabel(region, special));
  return {
    text: t("question.special", { seat: seatName(seat), names: names.join(" / ") }),
    controls: [
      specials.map(({ special }, at) => reply(names[at], own, "special", special)),
      reply(t("question.no_special"), own, "special", ""),
    ],
  };
}

/** @type {(tag: string, prompt: Prompt) => Child} */
const promptView = (tag, { text, controls }) =>
  h(tag, {}, h("p.prompt", {}, text), h("div.chips", {}, controls));

/** @type {(desk: DeskView, need: Need) => string} */
export const needText = (desk, need) => needed(desk, need).text;

/** @type {(desk: DeskView, need: Need) => Child} */
export const needView = (desk, need) => promptView("div.need", needed(desk, need));

/** @type {(desk: DeskView, money: Money) => string} */
export const questionText = (desk, money) => asked(desk, money).text;

/** @type {(desk: DeskView, money: Money) => Child} */
export function questionView(desk, money) {
  const { text, controls } = asked(desk, money);
  const assumed = plain(desk.region, money.settlement.questions[0].detail);
  return h(
    "div.question",
    {},
    promptView("div", { text, controls }),
    assumed !== text && h("p.hint", {}, assumed),
  );
}

/**
 * A refusal, and the control for what it misses.
 * @type {(desk: DeskView, failure: Failure) => Child}
 */
export function refusalView(desk, failure) {
  const seats = seatsToState(desk);
  if (seats.length) return promptView("div.need", aboutSeats(desk, seats));
  const missing = failure.errors?.find(({ code }) => code === "missing_field");
  const found = missing && fieldAt(desk.deal, desk.region, missing.pointer);
  return [
    failureView(desk.region, failure),
    found && h("div.chips", {}, control(desk, found.setting, found.place)),
  ];
}

/** @type {(desk: DeskView, failure: Failure) => string} */
export function refusalText(desk, failure) {
  const seats = seatsToState(desk);
  return seats.length ? aboutSeats(desk, seats).text : failureText(desk.region, failure);
}

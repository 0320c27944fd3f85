// What the page asks of the player, each with the controls that answer it: what it needs before it
// can ask the service, and what it doubts in the service's answer.

/** @import { Catalogue, Child, Deal, Seat, Setting, Value } from "../types.js" */
/** @import { DeskView } from "../desks.js" */
/** @import { Doubt } from "../model/doubts.js" */
/** @import { Place } from "../model/edits.js" */
/** @import { Need } from "../model/needs.js" */

import { act } from "../actions.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { tileName } from "../model/tiles.js";
import { plain, specialLabel } from "../model/wording.js";
import { once } from "./controls.js";
import { discarderControl, winnersControl } from "./ending.js";
import { control } from "./fields.js";
import { seatName } from "./names.js";
import { goToSeat } from "./seats.js";

/** @typedef {{text: string, controls?: Child}} Prompt */

/** @type {(label: string, place: Place, id: string, value: Value) => Child} */
const reply = (label, place, id, value) =>
  once("chip", label, () => act({ type: "set", place, id, value }));

/** @type {(deal: Deal, seat: Seat, index: number) => string} */
const gangName = (deal, seat, index) => tileName(deal.players[seat].melds[index].tiles[0]);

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
      const { seat, index, count } = need;
      return {
        text: t("need.timing", { seat: seatName(seat), tile: gangName(deal, seat, index) }),
        controls: [...Array(count + 1).keys()].map((number) => {
          const label = number ? t("timing.after", { number }) : t("timing.first");
          return reply(label, { at: "meld", seat, index }, "after_wins", number);
        }),
      };
    }
  }
}

/** @type {(desk: DeskView, doubt: Doubt) => Prompt} */
function doubted(desk, doubt) {
  const { deal, region } = desk;
  const { about, turn, seat, seats, specials, indexes } = doubt;
  /** @type {Place} */
  const win = { at: "win", turn };
  if (about === "special") {
    const names = specials.map(({ special }) => specialLabel(region, special));
    return {
      text: t("doubt.special", { seat: seatName(seat), names: names.join(" / ") }),
      controls: [
        specials.map(({ special }, at) => reply(names[at], win, "special", special)),
        reply(t("doubt.no_special"), win, "special", null),
      ],
    };
  }
  if (about === "birds") {
    const birds = region.fields.win.find(({ id }) => id === "birds");
    return {
      text: t("doubt.birds", { label: birds.label }),
      controls: [control(desk, birds, win), reply(t("doubt.no_birds"), win, "birds", [])],
    };
  }
  if (about === "gang") {
    const skip = (label, index, value) =>
      reply(label, { at: "meld", seat, index }, "skip_payment", value);
    const label = (index) => t("doubt.gang_earns_nothing", { tile: gangName(deal, seat, index) });
    return {
      text: t("doubt.gang", { seat: seatName(seat) }),
      controls: [
        indexes.map((index) => skip(label(index), index, true)),
        skip(t("doubt.gang_collects"), indexes[0], false),
      ],
    };
  }
  function enter() {
    act({ type: "addSeats", seats });
    goToSeat(seats[0]);
  }
  return {
    text: t("doubt.losers"),
    controls: [
      h("button.chip", { onclick: enter }, t("doubt.enter_hands")),
      reply(t("doubt.winner_only"), { at: "table" }, "losersWaived", true),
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

/** @type {(desk: DeskView, doubt: Doubt) => string} */
export const doubtText = (desk, doubt) => doubted(desk, doubt).text;

/** @type {(desk: DeskView, doubt: Doubt) => Child} */
export const doubtView = (desk, doubt) => promptView("div.doubt", doubted(desk, doubt));

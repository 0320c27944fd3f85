// What the page asks of the player, each with the controls that answer it: what it needs before it
// can ask the service, and what it doubts in the service's answer.

import { edit } from "../actions.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { addSeat, set } from "../model/edits.js";
import { tileName } from "../model/tiles.js";
import { plain } from "../model/wording.js";
import { discarderControl, winnersControl } from "./ending.js";
import { control } from "./fields.js";
import { seatName } from "./names.js";
import { goToSeat } from "./seats.js";

const reply = (label, change) =>
  h("button.chip", { onclick: () => edit(change), "data-once": "" }, label);
const winField = (region, wanted) => region.fields.win.find(({ id }) => id === wanted);
const gangName = (deal, seat, index) => tileName(deal.players[seat].melds[index].tiles[0]);

export function specialLabel(region, special) {
  return winField(region, "special").choices.find(({ id }) => id === special).label;
}

const NEEDS = {
  tiles: {
    text: (_, { seat, count }) => t("need.tiles", { seat: seatName(seat), count }),
    controls: ({ region }) => h("p.hint", {}, plain(region, region.summary)),
  },
  fewer: {
    text: (_, { seat, count }) => t("need.fewer", { seat: seatName(seat), count }),
    controls: () => null,
  },
  setting: {
    text: (_, { setting }) => t("need.setting", { label: setting.label }),
    controls: (_, { setting }) => control(setting, (deal) => deal.context),
  },
  winner: {
    text: () => t("need.winner"),
    controls: (state, { turn }) => winnersControl(state, turn),
  },
  discarder: {
    text: ({ deal }, { turn }) =>
      deal.wins[turn].win_type === "rob_gang" ? t("need.robbed") : t("need.discarder"),
    controls: (state, { turn }) => discarderControl(state, turn),
  },
  timing: {
    text: ({ deal }, { seat, index }) =>
      t("need.timing", { seat: seatName(seat), tile: gangName(deal, seat, index) }),
    controls: (_, { seat, index, count }) =>
      [...Array(count + 1).keys()].map((number) =>
        reply(number ? t("timing.after", { number }) : t("timing.first"), (deal) =>
          set(deal.players[seat].melds[index], "after_wins", number),
        ),
      ),
  },
};

const DOUBTS = {
  special: {
    text: ({ region }, { seat, specials }) => {
      const names = specials.map(({ special }) => specialLabel(region, special));
      return t("doubt.special", { seat: seatName(seat), names: names.join(" / ") });
    },
    controls: ({ region }, { turn, specials }) => [
      specials.map(({ special }) =>
        reply(specialLabel(region, special), (deal) => set(deal.wins[turn], "special", special)),
      ),
      reply(t("doubt.no_special"), (deal) => set(deal.wins[turn], "special", null)),
    ],
  },
  birds: {
    text: ({ region }) => t("doubt.birds", { label: winField(region, "birds").label }),
    controls: ({ region }, { turn }) => [
      control(winField(region, "birds"), (deal) => deal.wins[turn]),
      reply(t("doubt.no_birds"), (deal) => set(deal.wins[turn], "birds", [])),
    ],
  },
  gang: {
    text: (_, { seat }) => t("doubt.gang", { seat: seatName(seat) }),
    controls({ deal }, { seat, indexes }) {
      const skip = (index, value) => (copy) =>
        set(copy.players[seat].melds[index], "skip_payment", value);
      const label = (index) => t("doubt.gang_earns_nothing", { tile: gangName(deal, seat, index) });
      return [
        indexes.map((index) => reply(label(index), skip(index, true))),
        reply(t("doubt.gang_collects"), skip(indexes[0], false)),
      ];
    },
  },
  losers: {
    text: () => t("doubt.losers"),
    controls(_, { seats }) {
      function enter() {
        edit((deal) => {
          for (const seat of seats) addSeat(deal, seat);
          return { seat: seats[0] };
        });
        goToSeat(seats[0]);
      }
      return [
        h("button.chip", { onclick: enter }, t("doubt.enter_hands")),
        reply(t("doubt.winner_only"), (deal) => set(deal, "losersWaived", true)),
      ];
    },
  },
};

export const needText = (state) => NEEDS[state.question.need].text(state, state.question);
export const doubtText = (state) => DOUBTS[state.doubt.about].text(state, state.doubt);

export function needView(state) {
  const controls = NEEDS[state.question.need].controls(state, state.question);
  return h("div.need", {}, h("p.prompt", {}, needText(state)), h("div.chips", {}, controls));
}

export function doubtView(state) {
  const controls = DOUBTS[state.doubt.about].controls(state, state.doubt);
  return h("div.doubt", {}, h("p.prompt", {}, doubtText(state)), h("div.chips", {}, controls));
}

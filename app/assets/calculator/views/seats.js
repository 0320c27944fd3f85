// A card for each seat that matters: its tiles, its own fields and, in the chosen one, the keypad.

import { edit } from "../actions.js";
import { h } from "../dom.js";
import { listed, t, term } from "../i18n.js";
import { MELD_SIZES, seatsAtTable, seatsShown, tilesMissing, winsOf } from "../model/deal.js";
import { addSeat, moveSeat, removeSeat, takeOut } from "../model/edits.js";
import { tileName } from "../model/tiles.js";
import { update } from "../store.js";
import { seatOptions, segments } from "./controls.js";
import { keypad } from "./keypad.js";
import { compactFields, seatsOffered } from "./settings.js";
import { tile, tileButton } from "./tile.js";

export function seatCards(state) {
  const { deal, region } = state;
  const free = seatsAtTable(deal, region).filter((seat) => !(seat in deal.players));
  const adder = (seat) => {
    const onclick = () =>
      edit((copy) => {
        addSeat(copy, seat);
        return { seat };
      });
    const name = term("seat", seat);
    return h("button.chip", { onclick, "aria-label": t("seat_add", { seat: name }) }, "+ ", name);
  };
  return h(
    "div.stack",
    { tabindex: -1 },
    h(
      "div.stack",
      {},
      seatsShown(deal).map((seat) => seatCard(state, seat)),
    ),
    free.length > 0 && h("div.chips", {}, h("span.hint", {}, t("seat_others")), free.map(adder)),
  );
}

function seatCard(state, seat) {
  const { deal, region } = state;
  const player = deal.players[seat];
  const matters = ({ id }) => id !== "ready" || deal.wall_exhausted || id in player;
  const chosen = seat === state.seat;
  return h(
    "section.card.seat",
    { "aria-label": term("seat", seat), "data-seat": seat, tabindex: -1 },
    heading(state, seat),
    rack(state, seat),
    chosen && keypad(state),
    compactFields(state, region.fields.player.filter(matters), (copy) => copy.players[seat]),
    player.melds.map((_, index) => meldFields(state, seat, index)),
  );
}

function heading(state, seat) {
  const { deal } = state;
  const name = term("seat", seat);
  const move = (to) =>
    to !== seat &&
    edit((copy) => {
      moveSeat(copy, seat, to);
      return { seat: to };
    });
  const options = seatOptions(seatsOffered(state, seat), (other) => other in deal.players);
  const choose = () => update({ seat, mode: "hand", pasteFailure: null });
  const remove = () => edit((copy) => removeSeat(copy, seat));
  return h(
    "header",
    {},
    h("h2", {}, name, seat === "east" && h("span.tag", {}, t("dealer"))),
    seat === state.seat
      ? segments(t("seat_choose"), options, (id) => id === seat, move)
      : h("button.chip", { onclick: choose }, t("seat_edit")),
    seatsShown(deal).length > 1 &&
      h("button.close", { onclick: remove, "aria-label": t("seat_remove", { seat: name }) }, "×"),
  );
}

/** The seat's tiles. Pressing one takes it back. */
function rack(state, seat) {
  const { deal, region } = state;
  const player = deal.players[seat];
  const chosen = seat === state.seat;
  const takingBack = (change) => () =>
    edit((copy) => {
      change(copy.players[seat], copy);
      return { seat };
    });
  const loose = (place) =>
    player[place].map((code) =>
      tileButton(code, {
        label: t("take_back", { what: tileName(code) }),
        onclick: takingBack((own) => takeOut(own[place], code)),
      }),
    );
  const meld = ({ type, tiles }, index) =>
    h(
      "button.meld",
      {
        "aria-label": t("take_back", {
          what: t("labelled", { label: term("meld", type), value: listed(tiles.map(tileName)) }),
        }),
        onclick: takingBack((own) => own.melds.splice(index, 1)),
      },
      tiles.map((code) => tile(code)),
      h("span.badge", {}, term("meld", type)),
    );
  const wonOn = ({ winning_tile: code }, index) =>
    h(
      "span.won-on",
      {},
      code
        ? tileButton(code, {
            label: t("take_back", { what: t("winning_tile", { tile: tileName(code) }) }),
            onclick: takingBack((_, copy) => delete winsOf(copy, seat)[index].winning_tile),
          })
        : h("span.slot", {}),
      h("span.badge", { "aria-hidden": true }, t("badge.winning")),
    );
  const wins = winsOf(deal, seat);
  const gaps = chosen || wins.length ? Math.max(0, tilesMissing(player, region)) : 0;
  const aside = [...player.melds.map(meld), ...loose("flowers")];
  if (!gaps && !player.hand.length && !aside.length) return null;
  return h(
    "div.rack",
    { role: "group", "aria-label": t("rack"), tabindex: -1 },
    h(
      "div.concealed",
      {},
      loose("hand"),
      Array.from({ length: gaps }, () => h("span.slot", {})),
      wins.map(wonOn),
    ),
    h("div.exposed", {}, aside),
  );
}

/** A meld's fields are about gang money, so another meld shows only those that are set. */
function meldFields(state, seat, index) {
  const meld = state.deal.players[seat].melds[index];
  const applies = (id) =>
    MELD_SIZES[meld.type] === 4 && !(id === "discarder" && meld.type === "an_gang");
  const settings = state.region.fields.meld.filter(({ id }) => id in meld || applies(id));
  if (!settings.length) return null;
  const name = `${term("meld", meld.type)} ${tileName(meld.tiles[0])}`;
  return h(
    "div.part",
    { role: "group", "aria-label": name },
    h("h3", {}, name),
    compactFields(state, settings, (deal) => deal.players[seat].melds[index]),
  );
}

// Controls for the catalogue's settings, by their type. Nothing here knows any setting by name.

import { edit } from "../actions.js";
import { h } from "../dom.js";
import { listed, t, term } from "../i18n.js";
import { MELD_SIZES, same, SEATS, seatsAtTable, tilesInPlay } from "../model/deal.js";
import { set } from "../model/edits.js";
import { isFlower, tileName } from "../model/tiles.js";
import { bilingual, field, numberInput, seatOptions, segments, toggle } from "./controls.js";
import { pickTiles } from "./tile-picker.js";
import { tile } from "./tile.js";

/** The control for one setting. `recordIn` finds, in a deal, the record that keeps its value. */
export function control(state, setting, recordIn) {
  const sent = recordIn(state.deal)[setting.id];
  const change = (value) =>
    edit((deal) => {
      set(recordIn(deal), setting.id, same(value, setting.default) ? undefined : value);
    });
  const value = sent ?? setting.default;
  return CONTROLS[setting.type]({ setting, sent, value, change, state });
}

/** Settings in little room: plain flags are chips, which explain themselves once they are on. */
export function compactFields(state, settings, recordIn) {
  const isFlag = (setting) => setting.type === "boolean" && setting.default === false;
  const isOn = ({ id }) => recordIn(state.deal)[id] === true;
  const chip = (setting) =>
    toggle(
      setting.label,
      isOn(setting),
      () => edit((deal) => set(recordIn(deal), setting.id, !isOn(setting) || undefined)),
      { title: setting.description },
    );
  const flags = settings.filter(isFlag);
  return h(
    "div.fields",
    {},
    settings
      .filter((setting) => !isFlag(setting))
      .map((setting) =>
        field(
          h("span", { title: setting.description }, setting.label),
          control(state, setting, recordIn),
        ),
      ),
    flags.length > 0 && h("div.chips", {}, flags.map(chip)),
    flags.filter(isOn).map(({ description }) => h("p.hint", {}, description)),
  );
}

/** The table's seats, and any other that is already chosen, so that it can be unchosen. */
export function seatsOffered({ deal, region }, chosen) {
  const seated = seatsAtTable(deal, region);
  return SEATS.filter((seat) => seated.includes(seat) || [chosen].flat().includes(seat));
}

// Pressing the chosen option again leaves the setting out.
function oneOf({ setting, value, change }, options) {
  const choose = (id) => change(id === value ? undefined : id);
  return segments(setting.label, options, (id) => id === value, choose);
}

function tilesButton({ setting, change }, chosen, tiles, many) {
  const onchange = (picked) => change(many ? picked : picked[0]);
  const names = chosen.length ? listed(chosen.map(tileName)) : t("none");
  return h(
    "button.tile-choice",
    {
      "aria-label": t("labelled", { label: setting.label, value: names }),
      "aria-haspopup": "dialog",
      onclick: () => pickTiles({ setting, tiles, chosen, many, onchange }),
    },
    chosen.length ? chosen.map((code) => tile(code)) : t("choose_tile"),
  );
}

const CONTROLS = {
  boolean: (given) =>
    oneOf(given, [
      { id: true, label: t("yes") },
      { id: false, label: t("no") },
    ]),

  choice: (given) => oneOf(given, given.setting.choices),

  seat: (given) => oneOf(given, seatOptions(seatsOffered(given.state, given.value))),

  seats({ setting, value, change, state }) {
    const isChosen = (seat) => value?.includes(seat) ?? false;
    const choose = (seat) => {
      const seats = SEATS.filter((other) => isChosen(other) !== (other === seat));
      change(seats.length ? seats : undefined);
    };
    return segments(setting.label, seatOptions(seatsOffered(state, value)), isChosen, choose);
  },

  integer: ({ setting, sent, change }) =>
    numberInput({ label: setting.label, value: sent, fallback: setting.default, onchange: change }),

  tile(given) {
    const { deal, region } = given.state;
    const tiles = tilesInPlay(deal, region).filter((code) => !isFlower(code));
    return tilesButton(given, given.value ? [given.value] : [], tiles, false);
  },

  tiles: (given) => tilesButton(given, given.value, given.state.region.tiles, true),

  amounts({ setting, sent = {}, change, state }) {
    const amount = ({ id, label }) => {
      const fallback = setting.default[id];
      const onchange = (value) => {
        const amounts = { ...sent };
        set(amounts, id, value === fallback ? undefined : value);
        change(Object.keys(amounts).length ? amounts : undefined);
      };
      const name = h("span", {}, amountName(state.region, id, label));
      return h("label", {}, name, numberInput({ value: sent[id], fallback, onchange }));
    };
    const group = { role: "group", "aria-label": setting.label };
    return h("div.amounts", group, setting.choices.map(amount));
  },
};

/** Fans and melds go by the names that they have on the rest of the page. */
function amountName(region, id, label) {
  const fan = region.fans.find(
    (each) => each.id === id && [each.name, each.name_en].includes(label),
  );
  if (fan) return bilingual(fan);
  return id in MELD_SIZES ? term("meld", id) : label;
}

/** A setting's value in words. */
export function valueText({ type, choices }, value) {
  if (type === "boolean") return value ? t("yes") : t("no");
  if (type === "choice") return choices.find(({ id }) => id === value).label;
  if (type === "integer" || type === "amounts") return String(value);
  const name = type.startsWith("seat") ? (seat) => term("seat", seat) : tileName;
  return listed([value].flat().map(name)) || t("none");
}

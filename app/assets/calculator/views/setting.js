// A control for each type of setting in a catalogue. Nothing here knows any setting by name.

import { h } from "../dom.js";
import { labelled, listed, t, term } from "../i18n.js";
import { isSetAside, MELD_SIZES, same, SEATS, seatsAtTable, tilesInPlay } from "../model/deal.js";
import { set } from "../model/edits.js";
import { tileName } from "../model/tiles.js";
import { plain } from "../model/wording.js";
import {
  bilingual,
  disclosure,
  field,
  numberInput,
  numbersInput,
  seatOptions,
  segments,
} from "./controls.js";
import { seatName } from "./names.js";
import { pickTiles } from "./tile-picker.js";
import { tile } from "./tile.js";

/**
 * The control for one setting, whose value is `sent` or else its default. `onchange` gets the new
 * value, or `undefined` to leave the setting out, and the text box if it was typed.
 */
export function settingControl({ region, deal, setting, sent, onchange, allows }) {
  // A typed number stays even where it is the default: it may answer a question.
  const isUsual = (value) => setting.type !== "integer" && same(value, setting.default);
  const change = (value, box) => onchange(isUsual(value) ? undefined : value, box);
  const value = sent ?? setting.default ?? undefined;
  return CONTROLS[setting.type]({ region, deal, setting, sent, value, change, allows });
}

/** A region's house rules: its usual ones, and the rest folded away. `onchange(id, value, box)`. */
export function ruleFields(region, rules, onchange) {
  const rule = (setting) =>
    field(
      setting.label,
      settingControl({
        region,
        deal: { rules },
        setting,
        sent: rules[setting.id],
        onchange: (value, box) => onchange(setting.id, value, box),
      }),
      plain(region, setting.description),
    );
  const rest = region.rules.filter(({ usual }) => !usual);
  const count = rest.filter(({ id, default: usual }) => !same(rules[id] ?? usual, usual)).length;
  return h(
    "div.rules",
    { "data-key": region.id },
    region.rules.filter((setting) => !rest.includes(setting)).map(rule),
    rest.length > 0 &&
      disclosure(
        [t("rules_more"), count > 0 && h("span.tag", {}, t("rules_changed", { count }))],
        rest.map(rule),
      ),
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

function someOf({ setting, value = [], change }, options) {
  function choose(chosen) {
    const ids = options.map(({ id }) => id).filter((id) => value.includes(id) !== (id === chosen));
    change(ids.length || setting.default?.length ? ids : undefined);
  }
  return segments(setting.label, options, (id) => value.includes(id), choose);
}

function tilesButton({ region, setting, change, allows }, kind, chosen, tiles) {
  const onchange = (picked) => change(kind === "one" ? picked[0] : picked);
  const description = plain(region, setting.description);
  const title = setting.label;
  return h(
    "button.tile-choice",
    {
      "aria-label": labelled(title, listed(chosen.map(tileName)) || t("none")),
      "aria-haspopup": "dialog",
      onclick: () => pickTiles({ title, description, tiles, chosen, kind, allows, onchange }),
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

  choices: (given) => someOf(given, given.setting.choices),

  seat: (given) => oneOf(given, seatOptions(seatsOffered(given, given.value))),

  seats: (given) => someOf(given, seatOptions(seatsOffered(given, given.value))),

  integer: ({ setting, sent, change }) =>
    numberInput({ label: setting.label, value: sent, fallback: setting.default, onchange: change }),

  numbers: ({ setting, sent, change }) =>
    numbersInput({
      label: setting.label,
      value: sent,
      fallback: setting.default,
      onchange: change,
    }),

  tile(given) {
    const { deal, region, value } = given;
    const tiles = tilesInPlay(deal, region).filter((code) => !isSetAside(region, code));
    return tilesButton(given, "one", value ? [value] : [], tiles);
  },

  tiles(given) {
    const { region, setting, value } = given;
    return tilesButton(given, "set", value, [
      ...new Set([...region.tiles, ...setting.default, ...value]),
    ]);
  },

  tile_list: (given) =>
    tilesButton(given, "list", given.value ?? [], tilesInPlay(given.deal, given.region)),

  amounts({ region, setting, sent = {}, change }) {
    const amount = ({ id, label }) => {
      const fallback = setting.default[id];
      const onchange = (value, box) => {
        const amounts = { ...sent };
        set(amounts, id, value === fallback ? undefined : value);
        change(Object.keys(amounts).length ? amounts : undefined, box);
      };
      const name = h("span", {}, amountName(region, id, label));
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
  const words = (item) => {
    if (type.startsWith("choice")) return choices.find(({ id }) => id === item).label;
    if (type.startsWith("seat")) return seatName(item);
    return type.startsWith("tile") ? tileName(item) : String(item);
  };
  return listed([value].flat().map(words)) || t("none");
}

// A control for each type of setting in a catalogue. Nothing here knows any setting by name.

/** @import { Catalogue, Child, Choice, Seat, Setting, Tile, Value, Values } from "../types.js" */
/** @import { Option } from "./controls.js" */
/** @import { Picking } from "./tile-picker.js" */

import { h } from "../dom.js";
import { labelled, listed, t, term } from "../i18n.js";
import {
  hasEffect,
  isRecord,
  MELD_SIZES,
  same,
  SEATS,
  seatsAtTable,
  tilesInPlay,
} from "../model/deal.js";
import { set } from "../model/edits.js";
import { isStake } from "../model/stakes.js";
import { isFlower, tileName } from "../model/tiles.js";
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
 * `undefined` leaves the setting out. `box` names the text box, if the value was typed.
 * @typedef {(value: Value, box?: string) => void} OnChange
 */
/**
 * @typedef {object} Subject
 * @property {Catalogue} region
 * @property {{rules: Values}} deal
 * @property {Setting} setting
 * @property {Value} sent
 * @property {(tile: Tile, picked: Tile[]) => boolean} [allows] Whether a list may take one more.
 */
/** @typedef {Subject & {value: Value, change: OnChange}} Given */

/**
 * The control for one setting, whose value is `sent` or else its default.
 * @type {(subject: Subject & {onchange: OnChange}) => Child}
 */
export function settingControl({ region, deal, setting, sent, onchange, allows }) {
  // A typed number stays even where it is the default: it may answer a question.
  /** @type {OnChange} */
  const change = (value, box) =>
    onchange(setting.type !== "integer" && same(value, setting.default) ? undefined : value, box);
  const value = sent ?? setting.default ?? undefined;
  return CONTROLS[setting.type]({ region, deal, setting, sent, value, change, allows });
}

/**
 * A region's house rules: its usual ones, and the rest folded away.
 * @type {(region: Catalogue, rules: Values, onchange: (id: string, value: Value, box?: string) => void) => Child}
 */
export function ruleFields(region, rules, onchange) {
  /** @param {Setting} setting */
  const isIdle = (setting) => !hasEffect({ rules }, region, setting);
  /** @param {Setting} setting */
  const rule = (setting) =>
    field(
      [setting.label, isIdle(setting) && h("span.tag", {}, t("rules_idle"))],
      settingControl({
        region,
        deal: { rules },
        setting,
        sent: rules[setting.id],
        onchange: (value, box) => onchange(setting.id, value, box),
      }),
      plain(region, setting.description),
    );
  const offered = region.rules.filter(
    (setting) => !isStake(region, setting.id) && (setting.id in rules || !isIdle(setting)),
  );
  const rest = offered.filter(({ usual }) => !usual);
  const count = rest.filter(({ id, default: usual }) => !same(rules[id] ?? usual, usual)).length;
  return h(
    "div.rules",
    { "data-key": region.id },
    offered.filter((setting) => !rest.includes(setting)).map(rule),
    rest.length > 0 &&
      disclosure(
        [t("rules_more"), count > 0 && h("span.tag", {}, t("rules_changed", { count }))],
        rest.map(rule),
      ),
  );
}

/**
 * The table's seats, and any other that is already chosen, so that it can be unchosen.
 * @type {(table: Pick<Subject, "deal" | "region">, chosen?: Seat | Seat[]) => Seat[]}
 */
export function seatsOffered({ deal, region }, chosen) {
  const seated = seatsAtTable(deal, region);
  return SEATS.filter((seat) => seated.includes(seat) || [chosen].flat().includes(seat));
}

// Pressing the chosen option again leaves the setting out.
/** @type {(given: Given, options: Option<unknown>[]) => Child} */
function oneOf({ setting, value, change }, options) {
  return segments(
    setting.label,
    options,
    (id) => id === value,
    (id) => change(id === value ? undefined : id),
  );
}

/** @type {(given: Given, options: Option<string>[]) => Child} */
function someOf({ setting, value = [], change }, options) {
  /** @param {string} chosen */
  function choose(chosen) {
    const ids = options.map(({ id }) => id).filter((id) => value.includes(id) !== (id === chosen));
    change(ids.length || setting.default?.length ? ids : undefined);
  }
  return segments(setting.label, options, (id) => value.includes(id), choose);
}

/** @type {(given: Given, kind: Picking["kind"], chosen: Tile[], tiles: Tile[]) => Child} */
function tilesButton({ region, setting, change, allows }, kind, chosen, tiles) {
  /** @param {Tile[]} picked */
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

/** @type {Record<string, (given: Given) => Child>} */
const CONTROLS = {
  boolean: (given) =>
    oneOf(given, [
      { id: true, label: t("yes") },
      { id: false, label: t("no") },
    ]),

  choice: (given) => oneOf(given, given.setting.choices ?? []),

  choices: (given) => someOf(given, given.setting.choices ?? []),

  seat: (given) => oneOf(given, seatOptions(seatsOffered(given, given.value))),

  seats: (given) => someOf(given, seatOptions(seatsOffered(given, given.value))),

  integer: ({ setting, sent, change }) =>
    numberInput({ label: setting.label, value: sent, fallback: setting.default, onchange: change }),

  money: ({ setting, sent, change }) =>
    numberInput({
      label: setting.label,
      value: sent,
      fallback: setting.default,
      decimals: true,
      onchange: change,
    }),

  numbers: ({ setting, sent, change }) =>
    numbersInput({
      label: setting.label,
      value: sent,
      fallback: setting.default,
      maximum: setting.maximum,
      onchange: change,
    }),

  tile(given) {
    const { deal, region, value } = given;
    const tiles = tilesInPlay(deal, region).filter(
      (code) => !isFlower(code) || region.wild_tiles.includes(code),
    );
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
    /** @param {Choice} choice */
    const amount = ({ id, label }) => {
      const fallback = setting.default?.[id];
      /** @type {OnChange} */
      const onchange = (value) => {
        const amounts = { ...sent };
        set(amounts, id, value === fallback ? undefined : value);
        change(Object.keys(amounts).length ? amounts : undefined, `${setting.id} ${id}`);
      };
      const name = h("span", {}, amountName(region, id, label));
      return h("label", {}, name, numberInput({ value: sent[id], fallback, onchange }));
    };
    const group = { role: "group", "aria-label": setting.label };
    return h("div.amounts", group, setting.choices?.map(amount));
  },
};

/**
 * Fans and melds go by the names that they have on the rest of the page.
 * @type {(region: Catalogue, id: string, label: string) => Child}
 */
function amountName(region, id, label) {
  const fan = region.fans.find(
    (each) => each.id === id && [each.name, each.name_en].includes(label),
  );
  if (fan) return bilingual(fan);
  return id in MELD_SIZES ? term("meld", id) : label;
}

/**
 * A setting's value in words.
 * @type {(setting: Setting, value: Value) => string}
 */
export function valueText({ type, choices }, value) {
  if (isRecord(value)) {
    const given = choices?.filter(({ id }) => id in value) ?? [];
    return listed(given.map(({ id, label }) => `${label} ${value[id]}`));
  }
  if (type === "boolean") return value ? t("yes") : t("no");
  /** @param {string} item */
  const words = (item) => {
    if (type.startsWith("choice")) return choices?.find(({ id }) => id === item)?.label ?? item;
    if (type.startsWith("seat")) return seatName(item);
    return type.startsWith("tile") ? tileName(item) : String(item);
  };
  return listed([value].flat().map(words)) || t("none");
}

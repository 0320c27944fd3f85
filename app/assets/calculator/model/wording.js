// The service's texts, in the words that are on the screen.

/** @import { Catalogue, FanLine, Fault, Meld, Named } from "../types.js" */
/** @import { Failure } from "../i18n.js" */

import { labelled, language, t, term } from "../i18n.js";
import { MIXED_GANG, SEATS } from "./deal.js";
import { hasFlatStake } from "./stakes.js";
import { isFlower, isTile, tileName } from "./tiles.js";

/**
 * A text names a field, a house rule or a choice by its `id`. A player knows it by its label.
 * @type {(region: Partial<Catalogue> | null | undefined, text?: string) => string}
 */
export function plain(region, text = "") {
  return text.replace(/ ?`([^`]+)` ?/g, (found, id) => {
    const label = t("quoted", { label: labelOf(region, id) });
    // Chinese sets a Latin id off with spaces, which its own words do not need.
    return language() === "zh" ? label : found.replace(`\`${id}\``, () => label);
  });
}

/** @type {(region: Partial<Catalogue> | null | undefined, id: string) => string} */
export function labelOf(region, id) {
  if (id === "base" && region?.unit && hasFlatStake(region)) {
    return t("stakes.each", { unit: term("unit", region.unit) });
  }
  const served = region?.labels && Object.hasOwn(region.labels, id) ? region.labels[id] : id;
  return term("win_type", id, term("meld", id, term("label", id, served)));
}

/**
 * A fan's or a region's Chinese name, and in English its English one too.
 * @param {Named} named
 */
export function nameText({ name, name_en }) {
  return language() === "en" && name_en && name_en !== name ? `${name} ${name_en}` : name;
}

/** @param {FanLine} fan */
export const worthOf = ({ value, count }) => (count > 1 ? `${value} × ${count}` : String(value));

/** @param {FanLine} fan */
export const fanText = (fan) => `${nameText(fan)} ${worthOf(fan)}`;

/**
 * Each region has its own Chinese name for a mixed gang. The English ones are too long for a key.
 * @type {(region: Catalogue, type: string) => string}
 */
export const meldLabel = (region, type) =>
  type === MIXED_GANG && language() === "zh" ? region.labels[type] : term("meld", type);

/**
 * A meld by its type and its tile, where it has one.
 * @type {(region: Catalogue, meld: Meld) => string}
 */
export const meldName = (region, { type, tiles }) =>
  [meldLabel(region, type), ...tiles.slice(0, 1).map(tileName)].join(" ");

/**
 * What the tiles that are set aside are called: flowers, unless there are none among them.
 * @param {Catalogue} region
 */
export const asideLabel = ({ keypad }) =>
  keypad.some(isFlower) ? t("mode.flowers") : t("mode.aside");

/** @param {Catalogue} region */
export const unitOf = (region) => term("unit", region.unit);
/** @type {(region: Catalogue, count: number | string) => string} */
export const fanCount = (region, count) => `${count} ${unitOf(region)}`;
/** @type {(region: Catalogue, special: string) => string} */
export function specialLabel(region, special) {
  const choices = region.fields.win.find(({ id }) => id === "special")?.choices;
  return choices?.find(({ id }) => id === special)?.label ?? special;
}
/** @type {(region: Catalogue, kind: string) => string} */
export const kindLabel = (region, kind) =>
  region.payment_kinds.find(({ id }) => id === kind)?.label ?? kind;

/**
 * A refusal's detail says what is wrong, and its pointer where. This puts the two together.
 * @type {(region: Catalogue | null | undefined, failure: Failure) => string}
 */
export function failureText(region, failure) {
  /** @param {Fault} fault */
  const line = (fault) => {
    const place = region && placeName(region, fault.pointer.split("/"));
    const words = plain(region, forPlayers(fault));
    return place ? labelled(place, words) : words;
  };
  return failure.errors?.map(line).join(" ") ?? failure.say();
}

/**
 * What a fault says to someone who has only the page, and so writes no JSON and runs no command.
 * @param {Fault} fault
 */
export function forPlayers({ pointer, code, detail }) {
  if (code === "bad_tiles") return detail; // it quotes what was typed
  if (code === "not_found" || (code === "unknown_value" && /\/(region|extends)$/.test(pointer))) {
    // The rest of it lists every region's id.
    return t("regions.unknown", { reason: /^.*?(\. |。|$)/.exec(detail)?.[0].trim() });
  }
  const withoutCommands = detail.replace(/[^.。，]*suanfan patterns[^.。]*[.。]/, (found) =>
    found.endsWith("。") ? t("in_library") : ` ${t("in_library")}`,
  );
  return term("fault", code ?? "", withTileNames(withoutCommands));
}

/**
 * The service's English calls a tile by its code.
 * @param {string} text
 */
const withTileNames = (text) =>
  text.replace(/(^|\s)(\d[mpszf])\b/g, (found, space, code) =>
    isTile(code) ? space + tileName(code) : found,
  );

/**
 * The labels of the controls that a pointer leads through.
 * @type {(region: Catalogue, steps: string[]) => string}
 */
function placeName(region, steps) {
  if (steps.includes("base")) return labelOf(region, "base");
  const { deal, player, win, meld } = region.fields;
  const ofTheDeal = steps.includes("melds") ? meld : [...deal, ...player, ...win];
  const settings = steps.includes("rules") ? region.rules : ofTheDeal;
  const setting = settings.find(({ id }) => steps.includes(id));
  const choice = setting?.choices?.find(({ id }) => id === steps.at(-1));
  const seat = SEATS.find((each) => steps.includes(each));
  return [seat && term("seat", seat), setting?.label, choice?.label].filter(Boolean).join(" · ");
}

// The service's texts, in the words that are on the screen.

import { labelled, language, t, term } from "../i18n.js";
import { SEATS } from "./deal.js";
import { isTile, tileName } from "./tiles.js";

/** A text names a field, a house rule or a choice by its `id`. A player knows it by its label. */
export function plain(region, text = "") {
  return text.replace(/ ?`([^`]+)` ?/g, (found, id) => {
    const label = t("quoted", { label: labelOf(region, id) });
    // Chinese sets a Latin id off with spaces, which its own words do not need.
    return language() === "zh" ? label : found.replace(`\`${id}\``, () => label);
  });
}

export function labelOf(region, id) {
  const onScreen = term("win_type", id, null) ?? term("meld", id, null);
  return onScreen ?? (region && Object.hasOwn(region.labels, id) ? region.labels[id] : id);
}

/** A fan's or a region's Chinese name, and in English its English one too. */
export function nameText({ name, name_en }) {
  return language() === "en" && name_en && name_en !== name ? `${name} ${name_en}` : name;
}

export const unitOf = (region) => term("unit", region.unit);
export const fanCount = (region, count) => `${count} ${unitOf(region)}`;
export const kindLabel = (region, kind) =>
  region.payment_kinds.find(({ id }) => id === kind)?.label ?? kind;

/** A refusal's detail says what is wrong, and its pointer where. This puts the two together. */
export function failureText(region, failure) {
  const line = ({ pointer, code, detail }) => {
    const place = region && placeName(region, pointer.split("/"));
    const words = plain(region, code === "bad_tiles" ? detail : withTileNames(detail));
    return place ? labelled(place, words) : words;
  };
  return failure.errors?.map(line).join(" ") ?? failure.say();
}

/** The service's English calls a tile by its code. */
const withTileNames = (text) =>
  text.replace(/(^|\s)(\d[mpszf])\b/g, (found, space, code) =>
    isTile(code) ? space + tileName(code) : found,
  );

/** The labels of the controls that a pointer leads through. */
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

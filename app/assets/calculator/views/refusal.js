// A refusal's detail says what is wrong, and its pointer where. This puts the two together.

import { Refusal } from "../api.js";
import { t, term } from "../i18n.js";
import { SEATS } from "../model/deal.js";

export function failureText(region, failure) {
  if (!(failure instanceof Refusal)) return failure.say();
  const line = ({ pointer, detail }) => {
    const label = placeName(region, pointer.split("/"));
    return label ? t("labelled", { label, value: detail }) : detail;
  };
  return failure.errors.map(line).join(" ");
}

/** The labels of the controls that a pointer leads through. */
function placeName(region, steps) {
  if (steps.includes("base")) return t("base");
  const { deal, player, win, meld } = region.fields;
  const ofTheDeal = steps.includes("melds") ? meld : [...deal, ...player, ...win];
  const settings = steps.includes("rules") ? region.rules : ofTheDeal;
  const setting = settings.find(({ id }) => steps.includes(id));
  const choice = setting?.choices?.find(({ id }) => id === steps.at(-1));
  const seat = SEATS.find((each) => steps.includes(each));
  return [seat && term("seat", seat), setting?.label, choice?.label].filter(Boolean).join(" · ");
}

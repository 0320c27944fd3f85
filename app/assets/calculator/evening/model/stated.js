// What a seat may state in place of tiles, for a catalogue that does not say.

import { ruleValue } from "../../model/deal.js";

/** @import {Catalogue, Setting} from "../../types.js" */

/** @type {(region: Catalogue) => Catalogue["stated"]} */
export function statedIn(region) {
  /** @type {(place: keyof Catalogue["fields"], id: string, more?: object) => Setting[]} */
  const field = (place, id, more = { required: true }) =>
    region.fields[place].filter((each) => each.id === id).map((each) => ({ ...each, ...more }));
  /** @param {string} id */
  const rule = (id) => ruleValue({ rules: {} }, region, id);
  /** @param {string} kind */
  const pays = (kind) => region.payment_kinds.some(({ id }) => id === kind);
  const fan = { id: "fan", type: "integer", label: region.unit, minimum: 0 };
  const choices = (field("win", "special")[0]?.choices ?? []).filter(
    ({ id }) => id in (rule("multipliers") ?? {}),
  );
  const winner = [{ ...fan, required: true }, ...field("player", "wilds_held")];
  winner.push(...field("player", "wilds_discarded", {}));
  if (choices.length)
    winner.push(...field("win", "special", { within: "win", required: true, choices }));
  if (rule("bird_effect") !== "none")
    winner.push(...field("win", "birds", { within: "win", required: true }));
  if (pays("piao") && rule("piao_stake") > 0)
    winner.push(...field("deal", "piao", { within: "deal", required: true }));
  const draw = pays("not_ready") ? field("player", "ready") : [];
  if (pays("not_ready") && rule("ready_money") === undefined) draw.push(fan);
  return { winner, loser: pays("fan_difference") ? [fan] : [], draw };
}

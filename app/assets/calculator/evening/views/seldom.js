// What few counted deals have, such as someone who pays for all. It is folded away until it is wanted.

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { disclosure } from "../../views/controls.js";
import { valueAt } from "../model/counted.js";
import { TURN_FIELDS } from "../model/sheet.js";
import { flag, statement } from "./statement.js";

/** @import {Setting} from "../../types.js" */
/** @import {Path} from "../model/counted.js" */
/** @import {Form} from "./statement.js" */
/** @typedef {{setting: Setting, path: Path}} Field */

/** @type {Setting} A part of every win, and so in no catalogue's fields. */
export const WINNING_TILE = { id: "winning_tile", type: "tile", label: "" };

// The other types are for a deal that has tiles, or for what `stated` gives one by one.
const WITHOUT_TILES = ["boolean", "choice", "choices", "integer", "numbers", "seat", "seats"];

/**
 * The catalogue's fields, each wherever it may go in this deal.
 * @param {Form} form
 */
export function otherFields({ entry: { wins = [] }, region: { fields }, seated }) {
  /** @type {(settings: Setting[], home: Path) => Field[]} */
  const at = (settings, home) =>
    settings.map((setting) => ({ setting, path: [...home, setting.id] }));
  const ofTheDeal = fields.deal.filter(({ id }) => !TURN_FIELDS.some((each) => each === id));
  const ofAPlayer = fields.player.filter(({ id }) => id !== "counts");
  return [
    ...wins.flatMap((_, turn) => at([WINNING_TILE, ...fields.win], ["wins", turn])),
    ...at(ofTheDeal, ["context"]),
    ...seated.flatMap((name) => at(ofAPlayer, ["players", name])),
  ];
}

/** @type {(form: Form, fields: Field[]) => Node | false} */
function saidTag({ entry }, fields) {
  const count = fields.filter(({ path }) => valueAt(entry, path) !== undefined).length;
  return count > 0 && h("span.tag", {}, count);
}

/**
 * A fold for each setting, with its control for each person or win.
 * @param {Form} form
 * @param {Field[]} fields
 */
export function folds(form, fields) {
  return [...new Set(fields.map(({ setting }) => setting.label))].map((label) => {
    const alike = fields.filter(({ setting }) => setting.label === label);
    const controls = alike.map(({ setting, path }, at) => {
      const [home, step] = path;
      const win = alike.length > 1 ? t("win_number", { number: Number(step) + 1 }) : label;
      return statement(form, setting, path, home === "players" ? String(step) : win, at === 0);
    });
    return h("div", { "data-key": label }, disclosure([label, saidTag(form, alike)], controls));
  });
}

/**
 * @param {Form} form
 * @param {Field[]} fields
 */
export function seldomCard(form, fields) {
  const { entry, region } = form;
  const { winner, loser, draw } = region.stated;
  const stated = [...winner, ...loser, ...draw];
  // What `stated` does not ask of this seat, or of this win, cannot change the money.
  const offered = fields.filter(
    ({ setting: { id, type }, path }) =>
      valueAt(entry, path) !== undefined ||
      id === "birds" ||
      (WITHOUT_TILES.includes(type) && !stated.some((each) => each.id === id)),
  );
  const flags = offered.filter(
    ({ setting, path }) =>
      setting.type === "boolean" && path[0] === "wins" && entry.wins?.length === 1,
  );
  const chips = flags.map(({ setting, path }) => flag(form, setting, path));
  const rest = offered.filter((each) => !flags.includes(each));
  const summary = [t("evening.seldom"), saidTag(form, offered)];
  return h(
    "section.card.evening-folded",
    {},
    disclosure(summary, h("div.chips", {}, chips), folds(form, rest)),
  );
}

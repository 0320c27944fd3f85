// What a seat that has not won states in place of its tiles, such as 开门 or its chickens. A table
// counts aloud, so nobody has to tap in four hands. The catalogue's `stated` says what there is.

/** @import { Catalogue, Deal, Seat, Setting, Value, Values } from "../types.js" */
/** @import { Place } from "./edits.js" */

import { IN_PLACE_OF_TILES, lastWinOf, SEATS } from "./deal.js";
import { recordAt, setAt } from "./edits.js";

/** @typedef {{setting: Setting, place: Place, value: Value}} Statement */

/** @type {(deal: Deal, seat: Seat, setting: Setting) => Statement} */
function statement(deal, seat, setting) {
  /** @type {Place} */
  const place = { at: setting.within === "counts" ? "counts" : "player", seat };
  return { setting, place, value: recordAt(deal, place)?.[setting.id] };
}

/**
 * Whether a statement is still to be made, given the rest of what its seat has said and melded.
 * @type {(setting: Setting, player?: Values) => boolean}
 */
export function applies({ only_if, shown_by = [] }, player = {}) {
  /** @type {{type: string}[]} */
  const melds = player.melds ?? [];
  if (melds.some(({ type }) => shown_by.includes(type))) return false;
  return !only_if || player[only_if] === true;
}

/**
 * The field that is asked of a gang which may have followed a win, if the table has one.
 * @param {Catalogue} region
 */
export const timingOf = ({ fields }) =>
  fields.meld.find(({ ask_when }) => ask_when === "after_a_win");

/** @param {Setting} setting */
const standsForTiles = ({ id, required, within }) =>
  within ? required : IN_PLACE_OF_TILES.includes(id);

/**
 * Nothing for a winner, or for a seat whose hand shows it all.
 * @type {(deal: Deal, region: Catalogue, seat: Seat) => Statement[]}
 */
export function statementsOf(deal, { stated }, seat) {
  if (lastWinOf(deal, seat) || deal.players[seat]?.hand.length) return [];
  if (!deal.wall_exhausted && !deal.wins.length) return [];
  const settings = deal.wall_exhausted ? stated.draw : stated.loser;
  return settings
    .filter(({ within }) => [undefined, "counts"].includes(within))
    .map((setting) => statement(deal, seat, setting))
    .filter(
      ({ setting, value }) =>
        applies(setting, deal.players[seat]) || (value !== undefined && !standsForTiles(setting)),
    );
}

/**
 * The ids of the flags that a seat has not answered. The service takes a seat that is sent as complete,
 * and a flag that is left out as off. On the page a seat may be there only for its gang, so it must say.
 * @type {(deal: Deal, region: Catalogue, seat: Seat) => string[]}
 */
export const openFlags = (deal, region, seat) =>
  statementsOf(deal, region, seat)
    .filter(
      ({ setting, value }) => setting.required && setting.default === false && value === undefined,
    )
    .map(({ setting }) => setting.id);

/**
 * What a seat stated in place of tiles goes once it has a hand, or is no longer asked for it. What
 * tiles cannot show, such as a declaration, stays.
 * @type {(before: Deal, deal: Deal, region: Catalogue) => void}
 */
export function dropStatements(before, deal, region) {
  for (const seat of SEATS.filter((each) => each in deal.players)) {
    const stillAsked = statementsOf(deal, region, seat).map(({ setting }) => setting.id);
    for (const { setting, place } of statementsOf(before, region, seat)) {
      if (standsForTiles(setting) && !stillAsked.includes(setting.id)) {
        setAt(deal, place, setting.id, undefined);
      }
    }
  }
}

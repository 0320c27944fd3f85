// Between an entry, which names people, and a deal on the calculator's desk, which names winds.

import { changedRules, isBlank, same } from "../../model/deal.js";
import { settleRequest } from "../../model/to-request.js";
import { footingOf, slotFor } from "./drafts.js";
import { entryAt, reachOf, succession } from "./evening.js";
import { usualChairs } from "./setup.js";
import {
  isCounted,
  namesIn,
  plainData,
  renamed,
  rulesAfter,
  TURN_FIELDS,
  unlessEmpty,
  without,
} from "./sheet.js";

/** @import {Catalogue} from "../../types.js" */
/** @import {Desk} from "../../model/desk.js" */
/** @import {Evening, Place} from "./evening.js" */
/** @import {Entry, Fields, Seating, Sheet} from "./sheet.js" */

/**
 * All that the evening says of a deal before its tiles are known. A desk is laid again whenever
 * they change.
 * @typedef {object} Terms
 * @property {Entry} [was]
 * @property {Sheet["region"]} region
 * @property {Sheet["base"]} base
 * @property {Fields} rules
 * @property {Seating} seating
 *
 * @typedef {{owner: unknown, terms: Terms, footing: unknown}} Mark What a desk was laid for.
 * @typedef {{play: Entry, mark: Mark}} Laying
 */

const PLAY = ["players", "wins", "wall_exhausted", "context"];

/**
 * The house rules of the deal in a place.
 * @param {Evening} evening
 * @param {Place} place
 * @returns {Fields}
 */
export const rulesAt = (evening, place) => rulesAfter(evening.sheet, reachOf(evening, place));

/**
 * @param {Evening} evening
 * @param {Place} place
 * @param {Seating} seating
 * @returns {Terms}
 */
export function termsOf(evening, place, seating) {
  const { region, base } = evening.sheet;
  const was = entryAt(evening, place);
  const rules = { ...rulesAt(evening, place), player_count: Object.keys(seating.seats).length };
  return plainData({ was, region, base: was?.base ?? base, rules, seating });
}

/** @type {(evening: Evening, place: Place, terms: Terms) => Mark} */
export function markFor(evening, place, terms) {
  const { owner } = slotFor(evening, place, "tiles");
  return plainData({ owner, terms, footing: footingOf(evening, place) });
}

/**
 * A desk's mark, unless it was laid for another evening, or for an entry that has changed since.
 * @type {(desk: Desk | undefined, evening: Evening, place: Place) => Mark | null}
 */
export const markOn = (desk, evening, place) =>
  same(desk?.mark?.owner, slotFor(evening, place, "tiles").owner) ? desk?.mark : null;

/**
 * What must be laid on a place's desk for it to show the deal under these terms, or null if it does.
 * Tiles stay with their people. Those of someone who has left go to whoever came instead.
 * @param {Desk | undefined} desk
 * @param {Evening} evening
 * @param {Place} place
 * @param {Terms} terms
 * @param {Catalogue} region
 * @returns {Laying | null}
 */
export function layingDue(desk, evening, place, terms, region) {
  const mark = markFor(evening, place, terms);
  const old = markOn(desk, evening, place);
  if (!desk || !old) return { play: terms.was && !isCounted(terms.was) ? terms.was : {}, mark };
  if (isBlank(desk.deal) && !desk.edited && !terms.was)
    return same(old, mark) ? null : { play: {}, mark };
  if (same(old.terms, terms)) return null;
  const [sat, sit] = [old.terms, terms].map(({ seating }) => Object.values(seating.seats));
  const play = playOf(settleRequest(desk.deal, region).body, old.terms);
  return { play: renamed(play, succession(sat, sit)), mark: { ...mark, footing: old.footing } };
}

/**
 * The body of the /v1/settle request that lays an entry on a desk. It is an empty one if the entry
 * names someone whose chair has gone.
 * @param {Entry} entry
 * @param {Terms} terms
 * @param {Catalogue} region
 * @returns {Fields}
 */
export function laid({ players, wins, wall_exhausted, context }, terms, region) {
  const { seating, base } = terms;
  const winds = new Map(Object.entries(seating.seats).map(([seat, name]) => [name, seat]));
  const told = { players, wins, wall_exhausted, context };
  const fits = namesIn(told).every((name) => winds.has(name));
  /** @type {Entry} */
  const play = fits ? renamed(told, (name) => winds.get(name) ?? name) : {};
  const turn = Object.fromEntries(turnFields(region).map(({ id }) => [id, seating[id]]));
  const usual = usualChairs(region);
  const rules = without(terms.rules, terms.rules.player_count === usual ? ["player_count"] : []);
  return plainData({
    region: terms.region,
    base,
    rules,
    ...play,
    context: { ...play.context, ...turn },
  });
}

/** @param {Catalogue} region */
const turnFields = (region) =>
  TURN_FIELDS.flatMap((id) =>
    region.fields.deal.filter((field) => field.id === id).map((field) => ({ ...field, id })),
  );

/**
 * What was played on a desk, by name.
 * @param {Fields} body The desk's /v1/settle request.
 * @param {Terms} terms Those that it was laid under.
 * @returns {Entry}
 */
export function playOf({ players = {}, wins, wall_exhausted, context = {} }, { seating }) {
  const play = {
    players,
    wins,
    wall_exhausted,
    context: unlessEmpty(without(context, TURN_FIELDS)),
  };
  return plainData(renamed(play, (seat) => seating.seats[seat] ?? seat));
}

/**
 * Where the player has set the desk otherwise than the evening: "rules", "base" or a turn's field.
 * @param {Fields} deal
 * @param {Terms} terms
 * @param {Catalogue} region
 */
export function differences(deal, terms, region) {
  const found = [];
  /** @param {Fields} each */
  const inForce = (each) => changedRules({ rules: each }, region);
  if (!same(inForce(deal.rules), inForce(terms.rules))) found.push("rules");
  if ((deal.base ?? 1) !== (terms.base ?? 1)) found.push("base");
  for (const { id, default: usual } of turnFields(region)) {
    if ((deal.context[id] ?? usual) !== terms.seating[id]) found.push(id);
  }
  return found;
}

/**
 * The entry that pays on the sheet what the desk shows, with any base, round or streak of its own.
 * @param {Fields} body
 * @param {Terms} terms
 * @param {Catalogue} region
 * @param {Sheet} sheet
 * @returns {Entry}
 */
export function entryFrom(body, terms, region, sheet) {
  const { was = {}, seating } = terms;
  /** @type {Entry} */
  const entry = { ...without(was, [...PLAY, "base"]), ...playOf(body, terms) };
  if ((body.base ?? 1) !== (sheet.base ?? 1)) entry.base = body.base ?? 1;
  for (const { id, default: usual } of turnFields(region)) {
    const shown = body.context?.[id] ?? usual;
    if (shown !== seating[id] || id in (was.context ?? {})) entry[id] = shown;
  }
  return plainData(entry);
}

// The desks of this tab, by name: see model/desk.js. "main" is the calculator's. A feature's screen
// may have one of its own, such as a recorded deal that is being corrected.

/** @import { Catalogue } from "./types.js" */
/** @import { Action, Desk, Step } from "./model/desk.js" */
/** @import { Outcome } from "./model/outcome.js" */

import { bringsDeal, route, screenShown } from "./address.js";
import { catalogueOf, knownRegion } from "./catalogue.js";
import { keepChanges, keepRegion } from "./kept.js";
import { same } from "./model/deal.js";
import { deskAt, stepOf, update } from "./model/desk.js";
import { fragmentFor } from "./model/link.js";
import { outcomeOf } from "./model/outcome.js";
import { asPlayed, withHouseRules } from "./model/region.js";
import { requestFor } from "./model/to-request.js";
import { ask } from "./replies.js";
import { stored } from "./storage.js";
import { slice } from "./store.js";

export const MAIN = "main";

/**
 * A desk with all that follows from it. `region` is its catalogue under its house rules.
 * @typedef {Omit<Desk, "region"> & {name: string, region: Catalogue, outcome: Outcome}} DeskView
 */

/** @type {(desks: Record<string, Desk>, change: {name: string, desk?: Desk}) => Record<string, Desk>} */
function withDesk(desks, { name, desk }) {
  const others = Object.entries(desks).filter(([other]) => other !== name);
  return Object.fromEntries(desk ? [...others, [name, desk]] : others);
}

const desks = slice({}, withDesk);

/** @type {(name: string) => Desk | undefined} */
export const deskCalled = (name) => desks.state[name];

/** @param {string} name */
export const hasDesk = (name) => Object.hasOwn(desks.state, name);

/** @type {(name: string, desk: Desk) => void} */
export const placeDesk = (name, desk) => desks.dispatch({ name, desk });

/** @param {string} name */
export const closeDesk = (name) => desks.dispatch({ name });

/** The desk that the screen draws, where it is a feature's screen that has one. */
export const screensDesk = () => screenShown()?.desk?.(route().args) ?? null;

export const nameOnScreen = () => screensDesk() ?? MAIN;

/**
 * Undefined until the catalogue has come.
 * @type {(desk: Desk) => Catalogue | undefined}
 */
function regionOf(desk) {
  const usual = catalogueOf(desk.region)?.answer;
  if (!usual) return undefined;
  const played = catalogueOf(withHouseRules(desk.deal.rules, usual))?.answer;
  // Until the service answers, the keypad stays as it was a step ago.
  const before = () =>
    desk.past
      .filter((step) => step.region === desk.region)
      .reduce((known, { deal }) => knownRegion(withHouseRules(deal.rules, usual)) ?? known, usual);
  return asPlayed(usual, played ?? before());
}

/**
 * Null until the desk and its catalogue are there.
 * @type {(name: string) => DeskView | null}
 */
export function viewOf(name) {
  const desk = deskCalled(name);
  const region = desk && regionOf(desk);
  if (!desk || !region) return null;
  /** @type {Outcome} */
  const outcome = desk.wanted ? { kind: "moving" } : outcomeOf(desk.deal, region, ask);
  return { ...desk, name, region, outcome };
}

export const deskOnScreen = () => viewOf(nameOnScreen());

/**
 * Run an action on a desk. What the player chooses on the calculator's is kept for the next visit.
 * @type {(name: string, action: Action) => void}
 */
export function actOn(name, action) {
  const before = deskCalled(name);
  const region = before && regionOf(before);
  if (!before || !region) return;
  const after = update(before, action, region);
  if (name === MAIN && !same(after.chosen, before.chosen)) keepRegion(after.chosen ?? after.region);
  if (name === MAIN && same(after.region, before.region) && !same(after.own, before.own)) {
    keepChanges(region, before.own, after.own);
  }
  placeDesk(name, after);
}

/**
 * The fragment of a desk's share link.
 * @param {Pick<DeskView, "deal" | "region">} desk
 */
export const linkOf = ({ deal, region }) =>
  fragmentFor({ ...requestFor(deal, region), seen: deal.seen });

// A phone may drop a tab that is out of sight and load it afresh, so each desk is noted as it stands.

/** @type {{address: string, desks: Record<string, Step & Pick<Desk, "wanted">>}} */
const NOTHING = { address: "", desks: {} };

const noted = stored("desks", { version: 1, empty: NOTHING, perTab: true });

export function noteDesks() {
  const steps = Object.entries(desks.state).map(([name, desk]) => [
    name,
    { ...stepOf(desk), wanted: desk.wanted },
  ]);
  noted.change(() => ({ address: location.hash, desks: Object.fromEntries(steps) }));
}

/** Set out the desks as they were. The calculator's gives way to an address that holds another deal. */
export function restoreDesks() {
  const { address, desks: steps } = noted.read();
  const isReload = address !== "" && address === location.hash;
  for (const [name, step] of Object.entries(steps)) {
    if (name === MAIN && !isReload && bringsDeal(address)) continue;
    placeDesk(name, { ...deskAt(step), wanted: step.wanted });
  }
}

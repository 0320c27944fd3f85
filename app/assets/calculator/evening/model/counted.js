// A deal that the table has counted for itself, as it is being told. What there is to tell comes from
// the catalogue's `stated`, and from what the service asks about the deal so far. No rule is here.

import { isRecord, same } from "../../model/deal.js";
import { applies, timingOf } from "../../model/statements.js";
import { plainData, unlessEmpty, without } from "./sheet.js";

/** @import {Catalogue, Fault, Setting} from "../../types.js" */
/** @import {Entry, Fields, Win} from "./sheet.js" */

/**
 * @typedef {{region: Catalogue, seated: string[]}} Table
 * @typedef {(string | number)[]} Path The steps from an entry to one of its values.
 * @typedef {"winner" | "loser" | "draw"} Role
 *
 * @typedef {{type: "set", path: Path, value: unknown}
 *   | {type: "zero", paths: Path[]}
 *   | {type: "winner" | "other_winner", turn: number, name: string}
 *   | {type: "way", turn: number, win_type: string, discarder?: string}
 *   | {type: "add_win" | "drop_win" | "draw"}
 *   | {type: "add_gang", name: string}
 *   | {type: "drop_gang", name: string, index: number}} Edit
 */

/** @type {Entry} */
export const BLANK = { wins: [{ winners: [] }] };

/**
 * @param {unknown} root
 * @param {Path} path
 * @returns {any}
 */
export function valueAt(root, path) {
  /** @type {(value: any, step: string | number) => unknown} */
  const into = (value, step) => (value && Object.hasOwn(value, step) ? value[step] : undefined);
  return path.reduce(into, root);
}

/**
 * A copy with another value at `path`. A record goes with its last value.
 * @param {any} root
 * @param {Path} path
 * @param {unknown} value
 * @returns {any}
 */
function withValue(root, [step, ...rest], value) {
  if (step === undefined) return value;
  const inner = withValue(valueAt(root, [step]), rest, value);
  if (Array.isArray(root)) return root.map((item, at) => (at === step ? (inner ?? {}) : item));
  if (inner !== undefined) return { ...root, [step]: inner };
  return valueAt(root, [step]) === undefined ? root : unlessEmpty(without(root, [String(step)]));
}

/**
 * Those who have not won before this turn: by default, at all.
 * @param {Entry} entry
 * @param {Table} table
 */
export function stillIn({ wins = [] }, { seated }, turn = wins.length) {
  const out = wins.slice(0, turn).flatMap((win) => win.winners);
  return seated.filter((name) => !out.includes(name));
}

/** @param {Win} win */
const isTold = (win) => win.winners.length > 0 && win.win_type !== undefined;

/**
 * Whether the wins so far leave the deal going on.
 * @param {Entry} entry
 * @param {Table} table
 */
export const playsOn = (entry, table) =>
  table.region.plays_on && (entry.wins ?? []).every(isTold) && stillIn(entry, table).length > 1;

/** @param {Entry} entry */
export const gangsOf = ({ players = {} }) =>
  Object.entries(players).flatMap(([name, { melds = [] }]) =>
    melds.map((gang, index) => ({ name, index, gang, path: ["players", name, "melds", index] })),
  );

/**
 * How many wins may have come before one of this person's gangs.
 * @param {Entry} entry
 * @param {Table} table
 * @param {string} name
 */
export function winsBefore({ wins = [] }, { region }, name) {
  const own = wins.findIndex((win) => win.winners.includes(name));
  if (!timingOf(region)) return 0;
  return own < 0 ? wins.length : own;
}

/**
 * @param {Entry} entry
 * @param {string} name
 * @returns {Role}
 */
export function roleOf({ wins = [], wall_exhausted }, name) {
  if (wins.some((win) => win.winners.includes(name))) return "winner";
  return wall_exhausted ? "draw" : "loser";
}

/**
 * What a person may state in place of tiles, and where each answer goes.
 * @param {Entry} entry
 * @param {Table} table
 * @param {string} name
 * @returns {{setting: Setting, path: Path}[]}
 */
export function statementsOf(entry, { region }, name) {
  const turn = (entry.wins ?? []).findIndex((win) => win.winners.includes(name));
  /** @type {Record<string, Path>} */
  const homes = { counts: ["players", name, "counts"], win: ["wins", turn], deal: ["context"] };
  return region.stated[roleOf(entry, name)].map((setting) => ({
    setting,
    path: [...(setting.within ? homes[setting.within] : ["players", name]), setting.id],
  }));
}

/**
 * The same, as the form asks them. What belongs to a win or to the deal is asked once.
 * @param {Entry} entry
 * @param {Table} table
 * @param {string} name
 */
export function askedOf(entry, table, name) {
  const { wins = [] } = entry;
  const win = wins.find(({ winners }) => winners.includes(name));
  const all = statementsOf(entry, table, name).map(({ setting, path }) => {
    const choices = setting.choices?.filter(
      ({ win_types }) => win_types?.includes(win?.win_type ?? "") ?? true,
    );
    return { setting: { ...setting, choices, required: isNeeded(entry, name, setting) }, path };
  });
  return all.filter(({ setting }) => {
    const { within, choices } = setting;
    if (!applies(setting, valueAt(entry, ["players", name]))) return false;
    if (within === "win") return win?.winners[0] === name && choices?.length !== 0;
    return within !== "deal" || wins[0]?.winners[0] === name;
  });
}

/**
 * Whether the deal waits for this answer. The service takes a seat that is sent as complete, and asks
 * about a loser who is not.
 * @param {Entry} entry
 * @param {string} name
 * @param {Setting} setting
 */
function isNeeded(entry, name, { ask_when, required = false }) {
  if (ask_when === "discarder_has_gang") {
    const win = entry.wins?.find(({ winners }) => winners.includes(name));
    return gangsOf(entry).some((gang) => gang.name === win?.discarder);
  }
  const isLeftOut = roleOf(entry, name) === "loser" && !valueAt(entry, ["players", name]);
  return ask_when === "always" || (required && !isLeftOut);
}

/**
 * What is mostly as its default has it, and so is not asked for.
 * @param {Setting} setting
 */
export const isSeldom = ({ required, type, default: usual }) =>
  !required && (typeof usual === "number" || type === "seats");

/**
 * The places that are still to be filled in, in the form's order.
 * @param {Entry} entry
 * @param {Table} table
 * @returns {Path[]}
 */
export function blanksIn(entry, table) {
  /** @param {string} name */
  const required = (name) =>
    askedOf(entry, table, name)
      .filter(({ setting }) => setting.required)
      .map(({ path }) => path);
  const wanted = [];
  for (const [turn, win] of (entry.wins ?? []).entries()) {
    wanted.push(["wins", turn, "winners", 0], ["wins", turn, "win_type"]);
    wanted.push(...win.winners.flatMap(required));
  }
  if (playsOn(entry, table)) wanted.push(["wall_exhausted"]);
  wanted.push(...stillIn(entry, table).flatMap(required));
  for (const { name, path } of gangsOf(entry)) {
    wanted.push([...path, "type"]);
    if (winsBefore(entry, table, name) > 0) wanted.push([...path, "after_wins"]);
  }
  return wanted.filter(
    (path) => valueAt(entry, path) === undefined || isTooLow(entry, table, path),
  );
}

/** @type {(entry: Entry, table: Table, path: Path) => boolean} */
export const isTooLow = (entry, table, path) =>
  valueAt(entry, path) < (settingAt(entry, table, path)?.minimum ?? -Infinity);

/**
 * The empty places that the service's questions or errors point at. A question about a whole seat is
 * answered by what that seat may state.
 * @param {Entry} entry
 * @param {Table} table
 * @param {(Path | null)[]} paths
 * @returns {Path[]}
 */
export function wantedIn(entry, table, paths) {
  /** @param {Path} path */
  function answers(path) {
    const isSeat = path[0] === "players" && path.length === 2;
    const asked = isSeat ? askedOf(entry, table, String(path[1])) : [];
    const empty = asked.filter((each) => valueAt(entry, each.path) === undefined);
    const usual = empty.filter(({ setting }) => !isSeldom(setting));
    return asked.length ? (usual.length ? usual : empty).map((each) => each.path) : [path];
  }
  return paths
    .flatMap((path) => (path ? answers(path) : []))
    .filter((path) => valueAt(entry, path) === undefined);
}

/**
 * Where in the entry at this index of a sheet a question or an error points, or null if elsewhere.
 * @param {Fault} remark
 * @param {number} index
 * @returns {Path | null}
 */
export function pathOf({ pointer }, index) {
  const [, deals, at, ...steps] = pointer.split("/");
  if (deals !== "deals" || at !== String(index)) return null;
  return steps.map((step, depth) => {
    const isIndex = (depth === 1 && steps[0] === "wins") || (depth === 3 && steps[2] === "melds");
    return isIndex ? Number(step) : step.replaceAll("~1", "/").replaceAll("~0", "~");
  });
}

/**
 * @param {Entry} entry
 * @param {Table} table
 * @param {Edit} edit
 * @returns {Entry}
 */
export function edited(entry, table, edit) {
  let next = plainlyEdited(entry, table, edit);
  // Whoever has won is out, and discards to nobody afterwards.
  for (const [turn, { winners, discarder }] of (next.wins ?? []).entries()) {
    if (discarder !== undefined && !stillIn(next, table, turn).includes(discarder)) {
      next = withValue(next, ["wins", turn], { winners: winners.slice(0, 1) });
    }
  }
  if (next.wins?.length && !playsOn({ wins: next.wins.filter(isTold) }, table)) {
    next = without(next, ["wall_exhausted"]);
  }
  // What someone stated as a winner does not hold of them as a loser, and so on.
  for (const name of table.seated.filter((each) => roleOf(entry, each) !== roleOf(next, each))) {
    for (const { path } of ownStatements(entry, table, name))
      next = withValue(next, path, undefined);
    if (same(valueAt(next, ["players", name]), {}))
      next = withValue(next, ["players", name], undefined);
  }
  if (edit.type === "winner") next = withCountOf(entry, table, edit, next);
  for (const name of table.seated) {
    for (const { setting, path } of ownStatements(next, table, name)) {
      if (!applies(setting, valueAt(next, ["players", name]))) {
        next = withValue(next, path, undefined);
      }
    }
  }
  for (const { name, gang, path } of gangsOf(next)) {
    if (gang.after_wins > winsBefore(next, table, name)) {
      next = withValue(next, [...path, "after_wins"], undefined);
    }
  }
  return plainData(next);
}

/** @type {typeof statementsOf} */
const ownStatements = (entry, table, name) =>
  statementsOf(entry, table, name).filter(({ path }) => path[0] === "players");

/**
 * What was counted for a win goes with it, when its winner was a slip of the thumb.
 * @param {Entry} entry
 * @param {Table} table
 * @param {{turn: number, name: string}} edit
 * @param {Entry} next
 */
function withCountOf(entry, table, { turn, name }, next) {
  const old = valueAt(entry, ["wins", turn, "winners", 0]);
  if (old === undefined) return next;
  return ownStatements(entry, table, old).reduce(
    (soFar, { path }) =>
      withValue(soFar, ["players", name, ...path.slice(2)], valueAt(entry, path)),
    next,
  );
}

/**
 * @param {Entry} entry
 * @param {Table} table
 * @param {Edit} edit
 * @returns {Entry}
 */
function plainlyEdited(entry, table, edit) {
  const { wins = [] } = entry;
  switch (edit.type) {
    case "set":
      return withAnswer(entry, edit.path, edit.value);
    case "zero":
      return edit.paths.reduce((soFar, path) => withValue(soFar, path, 0), entry);
    case "add_win":
      return { ...without(entry, ["wall_exhausted"]), wins: [...wins, { winners: [] }] };
    case "drop_win":
      return { ...entry, wins: wins.slice(0, -1) };
    case "draw":
      // Where play goes on after a win, the wall may run out after some.
      return {
        ...entry,
        wins: table.region.plays_on ? wins.filter(isTold) : [],
        wall_exhausted: true,
      };
    case "add_gang":
    case "drop_gang": {
      const path = ["players", edit.name, "melds"];
      /** @type {Fields[]} */
      const melds = valueAt(entry, path) ?? [];
      const left =
        edit.type === "add_gang" ? [...melds, {}] : melds.filter((_, at) => at !== edit.index);
      return withValue(entry, path, unlessEmpty(left));
    }
    default:
      return withValue(entry, ["wins", edit.turn], editedWin(wins[edit.turn], edit));
  }
}

/**
 * A gang of another type loses what was said of the old one's tiles.
 * @param {Entry} entry
 * @param {Path} path
 * @param {unknown} value
 */
function withAnswer(entry, path, value) {
  if (path.at(-1) !== "type" || value === valueAt(entry, path)) {
    return withValue(entry, path, value);
  }
  const gang = without(valueAt(entry, path.slice(0, -1)), ["discarder", "tiles"]);
  return withValue(entry, path.slice(0, -1), { ...gang, type: value });
}

/**
 * @param {Win} win
 * @param {Extract<Edit, {turn: number}>} edit
 * @returns {Win}
 */
function editedWin(win, edit) {
  if (edit.type === "way") {
    const { win_type, discarder } = edit;
    const winners = win.winners.filter((name, at) => at === 0 || (discarder && name !== discarder));
    // What was answered for another way to win is asked again.
    const rest = win_type === win.win_type ? win : { liable: win.liable };
    return { ...rest, winners, win_type, discarder };
  }
  const { name } = edit;
  const others = win.winners.filter((other) => other !== name);
  const toggled = others.length < win.winners.length ? others : [...others, name];
  const winners = edit.type === "winner" ? [name] : toggled;
  if (win.discarder === name) return { winners };
  return { ...win, winners, liable: win.liable === name ? undefined : win.liable };
}

/**
 * The catalogue's setting for the value at a path, if it has one.
 * @param {Entry} entry
 * @param {Table} table
 * @param {Path} path
 */
export function settingAt(entry, table, path) {
  const stated = table.seated
    .flatMap((name) => statementsOf(entry, table, name))
    .find((each) => same(each.path, path));
  const { fields } = table.region;
  const homes = {
    context: fields.deal,
    wins: fields.win,
    players: path.length > 3 ? fields.meld : fields.player,
  };
  /** @type {Setting[]} */
  const listed = valueAt(homes, [path[0]]) ?? [];
  return stated?.setting ?? listed.find(({ id }) => id === path.at(-1));
}

/**
 * A recorded deal in the form's terms. Its gangs were before any win, unless it says otherwise.
 * @param {Entry} entry
 * @param {Table} table
 * @returns {Entry}
 */
export function reopened(entry, table) {
  return gangsOf(entry)
    .filter(({ name, gang }) => isRecord(gang) && winsBefore(entry, table, name) > 0)
    .reduce(
      (soFar, { gang, path }) => withValue(soFar, [...path, "after_wins"], gang.after_wins ?? 0),
      entry,
    );
}

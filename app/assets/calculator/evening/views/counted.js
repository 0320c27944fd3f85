// The questions of a counted deal. A question shows once those before it are answered.

import { h } from "../../dom.js";
import { labelled, t, term } from "../../i18n.js";
import { ruleValue, same, WIN_TYPES } from "../../model/deal.js";
import { unitOf } from "../../model/wording.js";
import { once, segments, toggle } from "../../views/controls.js";
import {
  askedOf,
  isSeldom,
  isTooLow,
  playsOn,
  roleOf,
  settingAt,
  stillIn,
  valueAt,
} from "../model/counted.js";
import { gangsCard } from "./gangs.js";
import { choice, personOptions } from "./parts.js";
import { folds, otherFields, seldomCard, WINNING_TILE } from "./seldom.js";
import { flag, has, statement } from "./statement.js";

/** @import {Child, Setting} from "../../types.js" */
/** @import {Path, Table} from "../model/counted.js" */
/** @import {Entry, Win} from "../model/sheet.js" */
/** @import {Form} from "./statement.js" */

const SELF = null; // in place of a discarder

/**
 * The question that the form asks about a path, if it has a control for it.
 * @param {Entry} entry
 * @param {Table} table
 * @param {Path} path
 * @returns {string | undefined}
 */
export function questionAt(entry, table, path) {
  const [home, step, key] = path;
  const name = String(step);
  const id = String(path.at(-1));
  if (home === "wall_exhausted") return t("evening.ask_next");
  if (home === "wins" && key === "winners") return t("evening.ask_winner");
  if (home === "wins" && key === "win_type") return t("evening.ask_from");
  if (home === "wins" && key === WINNING_TILE.id) return t("need.last_tile");
  if (home === "players" && path.length === 2) return t("evening.ask_seat", { name });
  if (home === "players" && key === "melds") {
    const about = term("evening.gang", id, "") || settingAt(entry, table, path)?.label;
    return about && labelled(t("evening.gang_of", { name }), about);
  }
  const setting = settingAt(entry, table, path);
  if (!setting || home !== "players") return setting?.label;
  const label = [setting.label, setting.label_off].filter(Boolean).join(" / ");
  if (id !== "fan") return t("evening.ask_of", { name, label });
  const unit = unitOf(table.region);
  const isWait = roleOf(entry, name) === "draw";
  return isWait ? t("evening.best_wait", { name, unit }) : t("evening.how_many", { name, unit });
}

/**
 * The same for the footer, which also says why an answer that was given will not do.
 * @type {typeof questionAt}
 */
export function promptAt(entry, table, path) {
  const question = questionAt(entry, table, path);
  if (!isTooLow(entry, table, path)) return question;
  return t("evening.at_least", { question, least: settingAt(entry, table, path)?.minimum });
}

/**
 * @param {Form} form
 * @param {Child} heading
 */
export function countedCards(form, heading) {
  const { entry } = form;
  const { wins = [] } = entry;
  const isOver =
    entry.wall_exhausted || (wins.every((win) => win.win_type) && !playsOn(entry, form));
  const stated = form.seated.flatMap((name) => askedOf(entry, form, name));
  const shown = stated.map(({ path }) => path);
  const seldom = stated.filter((each) => isFolded(form, each));
  // Whatever else the service has asked for.
  const more = otherFields(form).filter(({ path }) => !has(shown, path));
  const wanted = more.filter(({ path }) => has(form.pointedAt, path) || isSaid(form, path));
  return [
    h(
      "section.card",
      { "aria-label": t("ending") },
      h("header.evening-heading", {}, heading, endingButtons(form)),
      h(
        "div",
        {},
        wins.map((win, turn) => winPart(form, win, turn)),
      ),
      wins.length > 0 && playsOn(entry, form) && whatNext(form),
      isOver && allZeroPart(form),
      h("div", {}, isOver && stillIn(entry, form).map((name) => seatPart(form, name))),
      h(
        "div",
        {},
        wanted.map(({ setting, path }) => asked(form, setting, path)),
      ),
      h("div.evening-folds", {}, isOver && folds(form, seldom)),
    ),
    gangsCard(form),
    isOver &&
      seldomCard(
        form,
        more.filter((each) => !wanted.includes(each)),
      ),
  ];
}

/** @type {(form: Form, field: {setting: Setting, path: Path}) => boolean} */
const isFolded = ({ pointedAt }, { setting, path }) => isSeldom(setting) && !has(pointedAt, path);

/**
 * Tiles that were asked for stay in view once they are given.
 * @type {(form: Form, path: Path) => boolean}
 */
const isSaid = ({ entry }, path) =>
  ["birds", WINNING_TILE.id].includes(String(path.at(-1))) && valueAt(entry, path) !== undefined;

/** @type {(form: Form, setting: Setting, path: Path, explained?: boolean) => Child} */
function asked(form, setting, path, explained) {
  const label = questionAt(form.entry, form, path) ?? setting.label;
  return statement(form, { ...setting, label: setting.label || label }, path, label, explained);
}

/** @type {(form: Form, name: string) => Child} */
function statementsPart(form, name) {
  const isWinner = roleOf(form.entry, name) === "winner";
  return askedOf(form.entry, form, name)
    .filter((each) => !isFolded(form, each))
    .map(({ setting, path }) => {
      const isFlag = isWinner && setting.type === "boolean" && !setting.required;
      if (isFlag) return h("div.chips", {}, flag(form, setting, path));
      return asked(form, setting, path, isWinner && setting.type === "integer");
    });
}

/** @param {Form} form */
function endingButtons({ entry, change }) {
  const ending = entry.wall_exhausted ? "draw" : "won";
  /** @param {string} id */
  function choose(id) {
    if (id === ending) return;
    if (id === "draw") change({ type: "draw" });
    else change({ type: "add_win" });
  }
  const options = ["won", "draw"].map((id) => ({ id, label: term("ending", id) }));
  return segments(t("ending"), options, (id) => id === ending, choose);
}

/**
 * @param {Form} form
 * @param {Win} win
 * @param {number} turn
 */
function winPart(form, win, turn) {
  const { entry, change } = form;
  const { wins = [] } = entry;
  const [winner] = win.winners;
  const title = t("win_number", { number: turn + 1 });
  // Whoever a later win names is that win's to give up.
  const candidates = personOptions(stillIn(entry, form, turn)).map((option) => ({
    ...option,
    disabled: wins.some((other) => other !== win && other.winners.includes(option.id)),
  }));
  const mayGo = turn === wins.length - 1 && (turn > 0 || entry.wall_exhausted);
  const remove = once("close", "×", () => change({ type: "drop_win" }), {
    "aria-label": t("win_remove"),
  });
  /** @param {string} name */
  const choose = (name) => name !== winner && change({ type: "winner", turn, name });
  return h(
    "div",
    { role: "group", "aria-label": title, class: [turn > 0 && "part"] },
    (wins.length > 1 || mayGo) && h("header", {}, h("h3", {}, title), mayGo && remove),
    choice(t("evening.ask_winner"), candidates, winner, choose),
    winner !== undefined && wayPart(form, win, turn, candidates),
    h("div", {}, win.win_type && win.winners.map((name) => statementsPart(form, name))),
  );
}

/**
 * @param {Form} form
 * @param {Win} win
 * @param {number} turn
 * @param {{id: string, disabled: boolean}[]} candidates
 */
function wayPart(form, { winners, win_type, discarder }, turn, candidates) {
  const { region, change } = form;
  const ways = WIN_TYPES.filter((type) => ruleValue(form, region, "win_types").includes(type));
  const taken = ways.filter((type) => type !== "self_draw");
  const others = candidates.filter(({ id }) => id !== winners[0]);
  /** @type {{id: string | null, label: string}[]} */
  const options = taken.length ? personOptions(others.map(({ id }) => id)) : [];
  if (ways.includes("self_draw"))
    options.unshift({ id: SELF, label: term("win_type", "self_draw") });
  /** @param {string | null} from */
  function choose(from) {
    if (from === SELF) change({ type: "way", turn, win_type: "self_draw" });
    else
      change({ type: "way", turn, win_type: (discarder && win_type) || taken[0], discarder: from });
  }
  const robbed = win_type === "rob_gang";
  const rob = () =>
    change({ type: "way", turn, win_type: robbed ? "discard" : "rob_gang", discarder });
  const alsoWin = others
    .filter(({ id, disabled }) => id !== discarder && !disabled)
    .map(({ id: name }) =>
      toggle(t("evening.also_wins", { name }), winners.includes(name), () =>
        change({ type: "other_winner", turn, name }),
      ),
    );
  const label = taken.join() === "rob_gang" ? t("evening.robbed_from") : t("evening.ask_from");
  return [
    choice(label, options, win_type && (discarder ?? SELF), choose),
    discarder !== undefined &&
      h(
        "div.chips",
        {},
        taken.length > 1 && toggle(term("win_type", "rob_gang"), robbed, rob),
        ruleValue(form, region, "multiple_winners") && alsoWin,
      ),
  ];
}

/**
 * Where play goes on after a win.
 * @param {Form} form
 */
function whatNext({ entry, change }) {
  /** @type {{id: "add_win" | "draw", label: string}[]} */
  const options = [
    { id: "add_win", label: t("win_add") },
    { id: "draw", label: t("then_draw") },
  ];
  const chosen = entry.wall_exhausted ? "draw" : undefined;
  return h(
    "div.part",
    {},
    choice(t("evening.ask_next"), options, chosen, (type) => change({ type })),
  );
}

/**
 * One tap for all the others, where all that they are asked for is numbers.
 * @param {Form} form
 */
function allZeroPart(form) {
  const { entry, open, change } = form;
  const unsaid = stillIn(entry, form)
    .flatMap((name) => askedOf(entry, form, name))
    .filter(({ path }) => has(open, path) && valueAt(entry, path) === undefined);
  if (!unsaid.length || unsaid.some(({ setting }) => setting.type !== "integer")) return null;
  const state = () => change({ type: "zero", paths: unsaid.map(({ path }) => path) });
  return h("div.chips", {}, once("chip", t("statements.all_zero"), state));
}

/**
 * What someone who has not won says of their own hand.
 * @param {Form} form
 * @param {string} name
 */
function seatPart(form, name) {
  const path = ["players", name];
  // Sent with nothing in it, a seat says that it has nothing.
  const isBare = same(valueAt(form.entry, path), {});
  const flip = () => form.change({ type: "set", path, value: isBare ? undefined : {} });
  const mayBeBare = isBare || (has(form.pointedAt, path) && !valueAt(form.entry, path));
  return h(
    "div",
    {
      role: "group",
      "aria-label": name,
      class: [has(form.open, path) && "evening-question", has(form.open, path) && "open"],
    },
    statementsPart(form, name),
    mayBeBare && h("div.chips", {}, toggle(t("evening.has_nothing", { name }), isBare, flip)),
  );
}

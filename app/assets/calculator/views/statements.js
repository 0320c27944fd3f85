// The card on which the seats that show no hand say what the money needs of them.

/** @import { Child, Seat } from "../types.js" */
/** @import { DeskView } from "../desks.js" */
/** @import { Statement } from "../model/statements.js" */

import { act } from "../actions.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { hasEnding, seatsAtTable } from "../model/deal.js";
import { seatsAskedFor } from "../model/outcome.js";
import { statementsOf } from "../model/statements.js";
import { plain } from "../model/wording.js";
import { goTo } from "../steadiness.js";
import { field, once, segments } from "./controls.js";
import { control } from "./fields.js";
import { seatName } from "./names.js";

export const goToStatements = () => goTo("#statements", "center");

/**
 * The seats that are asked for, and can answer on this card.
 * @param {DeskView} desk
 */
export const seatsToState = ({ deal, region, outcome }) =>
  seatsAskedFor(outcome).filter((seat) => statementsOf(deal, region, seat).length > 0);

/** @param {DeskView} desk */
export function statementsCard(desk) {
  const { deal, region } = desk;
  const rows = seatsAtTable(deal, region)
    .map((seat) => ({ seat, statements: statementsOf(deal, region, seat) }))
    .filter(({ statements }) => statements.length > 0);
  const all = rows.flatMap(({ statements }) => statements);
  const asked = seatsToState(desk);
  const isDue =
    asked.length > 0 ||
    rows.some(({ seat }) => seat in deal.players) ||
    (hasEnding(deal) && all.some(({ setting }) => setting.required));
  if (!rows.length || !isDue) return null;
  /** @param {{seat: Seat, statements: Statement[]}} row */
  const rowView = ({ seat, statements }) =>
    h(
      "div.statement",
      {
        role: "group",
        "aria-label": seatName(seat),
        "data-states": seat,
        class: [asked.includes(seat) && "asked"],
      },
      h("h3", {}, seatName(seat)),
      h(
        "div",
        {},
        inOrder(statements).map((statement) => statementView(desk, statement)),
      ),
    );
  const about = new Set(
    all
      .filter(({ setting }) => setting.type !== "boolean")
      .map(({ setting }) => setting.description),
  );
  const allZero = allZeroButton(desk, asked);
  return h(
    "section.card",
    { id: "statements", "aria-label": t("statements"), tabindex: -1 },
    h("h2", {}, t("statements")),
    h("p.hint", {}, t("statements.hint")),
    h("div", {}, rows.map(rowView)),
    allZero && h("div.chips", {}, allZero),
    [...about].map((text) => h("p.hint", {}, plain(region, text))),
  );
}

/**
 * Where all that these seats have left to state is numbers.
 * @type {(desk: DeskView, seats: Seat[]) => Child}
 */
export function allZeroButton({ deal, region }, seats) {
  const open = seats
    .flatMap((seat) => statementsOf(deal, region, seat))
    .filter(({ value }) => value === undefined);
  const areNumbers = open.length > 0 && open.every(({ setting }) => setting.type === "integer");
  const state = () => act({ type: "stateNothing", seats });
  return areNumbers && once("chip", t("statements.all_zero"), state);
}

/**
 * What takes one tap comes first, since it may decide what else is asked.
 * @param {Statement[]} statements
 */
function inOrder(statements) {
  const flags = statements.filter(({ setting }) => setting.type === "boolean");
  return [...new Set([...flags, ...statements])];
}

/** @type {(desk: DeskView, statement: Statement) => Child} */
function statementView(desk, { setting, place, value }) {
  const { id, label, label_off: off } = setting;
  if (setting.type !== "boolean") return field(label, control(desk, setting, place));
  const options = [
    { id: true, label: off ? label : t("yes") },
    { id: false, label: off ?? t("no") },
  ];
  const buttons = segments(
    label,
    options,
    (each) => each === value,
    (each) => act({ type: "set", place, id, value: each === value ? undefined : each }),
  );
  return off ? buttons : field(label, buttons);
}

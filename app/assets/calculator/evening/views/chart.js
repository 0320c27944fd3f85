// The running totals as lines. The figures are beside it, so it only has to show how the night went.

import { svg } from "../../dom.js";
import { t } from "../../i18n.js";
import { signed } from "../../views/money.js";
import { amountOf } from "../model/standing.js";
import { colourOf } from "./parts.js";

const [WIDTH, HEIGHT] = [328, 132];
const [LEFT, RIGHT, TOP, BOTTOM] = [4, 266, 16, 116];
const LABEL = { height: 13, units: 8 };

const MOST_LINES = 8; // more names would not fit beside it

/**
 * @param {string[]} people
 * @param {import("../model/standing.js").Row[]} rows
 */
export function chart(people, rows) {
  if (people.length > MOST_LINES) return null;
  const lines = people.map((name) => [0, ...rows.map(({ running }) => amountOf(running, name))]);
  const [low, high] = [Math.min(...lines.flat()), Math.max(...lines.flat())];
  if (low === high) return null;
  /** @param {number} step */
  const x = (step) => LEFT + ((RIGHT - LEFT) * step) / rows.length;
  /** @param {number} amount */
  const y = (amount) => TOP + ((BOTTOM - TOP) * (high - amount)) / (high - low);
  const labelHeights = apart(lines.map((amounts) => y(amounts[rows.length])));
  /** @type {(amounts: number[], at: number) => Node} */
  const line = (amounts, at) =>
    svg(
      "g",
      { class: [colourOf(at)] },
      svg("polyline", { points: amounts.map((amount, step) => [x(step), y(amount)]).join(" ") }),
      svg("circle", { cx: RIGHT, cy: y(amounts[rows.length]), r: 3 }),
      svg("text", { x: RIGHT + 8, y: labelHeights[at] + 4 }, shortened(people[at])),
    );
  return svg(
    "svg",
    {
      class: ["evening-chart"],
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": t("evening.chart"),
    },
    svg("line", { x1: LEFT, x2: RIGHT, y1: y(0), y2: y(0) }),
    svg("text", { class: ["scale"], x: LEFT, y: TOP - 5 }, signed(high)),
    svg("text", { class: ["scale"], x: LEFT, y: BOTTOM + 13 }, signed(low)),
    lines.map(line),
  );
}

/**
 * The same heights, each moved just enough that no two labels overlap.
 * @param {number[]} heights
 */
function apart(heights) {
  const order = [...heights.keys()].sort((one, other) => heights[one] - heights[other]);
  /** @type {number[]} */
  const placed = [];
  let above = -Infinity;
  order.forEach((at, rank) => {
    const lowest = BOTTOM + 6 - (order.length - 1 - rank) * LABEL.height;
    above = placed[at] = Math.min(lowest, Math.max(heights[at], above + LABEL.height));
  });
  return placed;
}

/**
 * A Chinese character is as wide as two letters.
 * @param {string} name
 */
function shortened(name) {
  let room = LABEL.units;
  const fitting = [...name].filter((character) => (room -= character > "\u2e7f" ? 2 : 1) >= 0);
  return room < 0 ? `${fitting.slice(0, -1).join("")}…` : name;
}

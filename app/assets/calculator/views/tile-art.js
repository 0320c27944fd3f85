// The faces of the tiles, drawn on a 60 × 80 canvas. Many fonts lack the Unicode tile characters.

/** @import { Child, Tile } from "../types.js" */

import { svg } from "../dom.js";
import { rankOf, suitOf } from "../model/tiles.js";

const RED = "#bd2229";
const GREEN = "#14733f";
const BLUE = "#1b3a7d";
const IVORY = "#fffdf5";
/** @type {Record<string, string>} */
const INKS = { r: RED, g: GREEN, b: BLUE };

/** @typedef {[size: number, inks: string, centres: number[][]]} Marks */

/** @type {(columns: number[], rows: number[]) => number[][]} */
const grid = (columns, rows) => rows.flatMap((y) => columns.map((x) => [x, y]));

/** @type {Record<number, Marks>} */
// prettier-ignore
const DOTS = {
  2: [13, "gb", grid([30], [23, 57])],
  3: [10.5, "brg", [[16, 18], [30, 40], [44, 62]]],
  4: [10.5, "bggb", grid([17, 43], [23, 57])],
  5: [9.5, "bggbr", [...grid([16, 44], [18, 62]), [30, 40]]],
  6: [9, "ggrrrr", grid([19, 41], [16, 45, 65])],
  7: [7.5, "gggrrrr", [[13, 13], [30, 20], [47, 27], ...grid([20, 40], [49, 67])]],
  8: [8, "bbbbbbbb", grid([20, 40], [13, 31, 49, 67])],
  9: [7.8, "bbbrrrggg", grid([13, 30, 47], [17, 40, 63])],
};
// A third number tilts a stick, in degrees.
/** @type {Record<number, Marks>} */
// prettier-ignore
const STICKS = {
  2: [28, "gg", grid([30], [23, 57])],
  3: [28, "ggg", [[30, 23], ...grid([18, 42], [57])]],
  4: [28, "gggg", grid([18, 42], [23, 57])],
  5: [28, "ggggr", [...grid([14, 46], [23, 57]), [30, 40]]],
  6: [28, "gggggg", grid([14, 30, 46], [23, 57])],
  7: [19, "rgggggg", [[30, 16], ...grid([14, 30, 46], [40, 64])]],
  8: [27, "gggggggg", [...grid([10, 50], [22, 58]), [22, 24, 33], [38, 24, -33], [22, 56, -33], [38, 56, 33]]],
  9: [19, "grggrggrg", grid([14, 30, 46], [16, 40, 64])],
};

/** @type {(cx: number, cy: number, r: number, fill: string) => Child} */
const circle = (cx, cy, r, fill) => svg("circle", { cx, cy, r, fill });
/** @type {(d: string, stroke: string, width: number) => Child} */
const line = (d, stroke, width) =>
  svg("path", { d, stroke, "stroke-width": width, "stroke-linecap": "round", fill: "none" });

/** @type {(glyph: string | number, y: number, size: number, fill: string, x?: number) => Child} */
function character(glyph, y, size, fill, x = 30) {
  return svg("text", { x, y, fill, "font-size": size, "text-anchor": "middle" }, glyph);
}

/** @type {(centre: number[], radius: number, ink: string) => Child} */
function dot([x, y], radius, ink) {
  return [1, 0.66, 0.44].map((part, ring) => circle(x, y, radius * part, ring % 2 ? IVORY : ink));
}

/** @type {typeof dot} */
function stick([x, y, tilt = 0], length, ink) {
  const end = length / 2 - 1;
  const joints = [-end, 0, end].map((at) => `M-3 ${at}h6`).join("");
  return svg(
    "g",
    { transform: `translate(${x} ${y}) rotate(${tilt})` },
    svg("rect", { x: -3.2, y: -end, width: 6.4, height: 2 * end, fill: ink }),
    line(`M0 ${3 - end}V-3M0 3V${end - 3}`, IVORY, 1.2),
    line(joints, ink, 3.4),
  );
}

/** @type {(marks: Marks, draw: typeof dot) => Child} */
function marks([size, inks, centres], draw) {
  return centres.map((centre, index) => draw(centre, size, INKS[inks[index]]));
}

function rosette() {
  const petals = Array.from({ length: 12 }, (_, index) => {
    const angle = (index * Math.PI) / 6;
    return circle(30 + 19 * Math.cos(angle), 40 + 19 * Math.sin(angle), 2.6, IVORY);
  });
  return [circle(30, 40, 24, GREEN), petals, circle(30, 40, 14, IVORY), dot([30, 40], 11.5, RED)];
}

// The one of bamboo is a bird, 幺鸡.
function bird() {
  return [
    line("M35 48Q39 62 35 73", BLUE, 3.4),
    line("M37 47Q46 58 45 71", RED, 3.4),
    line("M39 45Q51 52 53 64", GREEN, 3.4),
    line("M23 48 21 61M28 50 27 61", RED, 1.8),
    line("M9 62H29", GREEN, 3.4),
    svg("path", { d: "M16 22C8 40 20 54 43 50 44 36 36 30 29 19Z", fill: GREEN }),
    line("M22 33Q25 44 37 45M27 32Q30 39 36 40", IVORY, 1.5),
    line("M23 12 25 6M26 13 32 9", RED, 2.4),
    svg("path", { d: "M16 15 6 20 16 23Z", fill: RED }),
    circle(22, 19, 8, GREEN),
    circle(20, 18, 2.6, IVORY),
    circle(20, 18, 1.2, BLUE),
  ];
}

function whiteDragon() {
  const corners = "M17 25 23 19H37L43 25V55L37 61H23L17 55Z";
  return [line("M11 13H49V67H11Z", BLUE, 3.6), line(corners, BLUE, 1.8)];
}

/** @param {number} rank */
function flower(rank) {
  const [ink, other] = rank <= 4 ? [RED, GREEN] : [BLUE, RED];
  const petals = [0, 1, 2, 3, 4].map((index) => {
    const angle = (index * 2 * Math.PI) / 5;
    return circle(41 + 5.5 * Math.sin(angle), 16 - 5.5 * Math.cos(angle), 3.4, other);
  });
  return [
    character(((rank - 1) % 4) + 1, 23, 19, ink, 15),
    petals,
    character("春夏秋冬梅蘭竹菊"[rank - 1], 67, 40, ink),
  ];
}

/** @type {Record<string, (rank: number) => Child>} */
const SUITS = {
  m: (rank) => [
    character("一二三四伍六七八九"[rank - 1], 33, 32, BLUE),
    character("萬", 71, 37, RED),
  ],
  p: (rank) => (rank === 1 ? rosette() : marks(DOTS[rank], dot)),
  s: (rank) => (rank === 1 ? bird() : marks(STICKS[rank], stick)),
  z: (rank) =>
    rank === 5
      ? whiteDragon()
      : character("東南西北白發中"[rank - 1], 58, 48, [GREEN, RED][rank - 6] ?? BLUE),
  f: flower,
};

// Each face is drawn once and then referred to: a redraw builds some hundred tiles.
const drawn = svg("defs", {});
document.body.append(svg("svg", { class: ["unseen"], "aria-hidden": true }, drawn));

/** @param {Tile} tile */
export function face(tile) {
  const id = `face-${tile}`;
  if (!document.getElementById(id))
    drawn.append(svg("g", { id }, SUITS[suitOf(tile)](rankOf(tile))));
  return svg("svg", { viewBox: "0 0 60 80", "aria-hidden": true }, svg("use", { href: `#${id}` }));
}

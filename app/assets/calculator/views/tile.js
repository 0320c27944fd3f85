// A tile to look at, a tile to press, and a grid of them.

/** @import { Attributes, Child, Handler, Tile } from "../types.js" */

import { h } from "../dom.js";
import { bySuit, tileName } from "../model/tiles.js";
import { face } from "./tile-art.js";

/** @typedef {Attributes & {label?: string, enabled?: boolean}} TileAttributes */

/** @type {(code: Tile, attributes?: TileAttributes, ...badges: Child[]) => HTMLElement} */
export function tile(code, { label = tileName(code), ...attributes } = {}, ...badges) {
  const described = { role: "img", "aria-label": label, "data-tile": code };
  return h("span.tile", { ...described, ...attributes }, face(code), badges);
}

/**
 * It stays focusable when it cannot be pressed, so that the fourth copy does not drop the focus.
 * @type {(code: Tile, attributes: TileAttributes) => HTMLElement}
 */
export function tileButton(code, { label = tileName(code), enabled = true, onclick, ...rest }) {
  const described = { "aria-label": label, "aria-disabled": !enabled, "data-tile": code };
  return h("button.tile", { ...described, onclick: enabled ? onclick : null, ...rest }, face(code));
}

/**
 * By grid.
 * @type {Map<string, Tile>}
 */
const lastFocused = new Map();

/**
 * A row for each suit, with one tab stop, where the focus last was. The arrow keys move within it.
 * @type {(tiles: Tile[], label: string, attributesOf: (code: Tile) => TileAttributes) => HTMLElement}
 */
export function tileGrid(tiles, label, attributesOf) {
  const rows = bySuit(tiles);
  const stop = tiles.find((code) => code === lastFocused.get(label)) ?? rows[0]?.[0];
  /** @type {Handler} */
  function onfocus({ target }) {
    lastFocused.set(label, target.dataset.tile);
    for (const other of target.closest(".tile-grid").querySelectorAll("button")) {
      other.tabIndex = other === target ? 0 : -1;
    }
  }
  /** @param {Tile} code */
  const key = (code) =>
    tileButton(code, { tabindex: code === stop ? 0 : -1, onfocus, ...attributesOf(code) });
  return h(
    "div.tile-grid",
    { role: "toolbar", "aria-label": label, onkeydown: moveFocus },
    rows.map((row) => h("div", {}, row.map(key))),
  );
}

/** @type {Handler} */
function moveFocus(event) {
  const { target } = event;
  const row = target.parentElement;
  const column = [...row.children].indexOf(target);
  /** @param {Element | null} other */
  const inRow = (other) => other?.children[column] ?? other?.lastElementChild;
  /** @type {Record<string, any>} */
  const moves = {
    ArrowLeft: target.previousElementSibling,
    ArrowRight: target.nextElementSibling,
    ArrowUp: inRow(row.previousElementSibling),
    ArrowDown: inRow(row.nextElementSibling),
    Home: row.firstElementChild,
    End: row.lastElementChild,
  };
  if (!(event.key in moves)) return;
  event.preventDefault();
  moves[event.key]?.focus();
}

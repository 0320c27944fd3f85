// A tile to look at, a tile to press, and a grid of them.

import { h } from "../dom.js";
import { bySuit, tileName } from "../model/tiles.js";
import { face } from "./tile-art.js";

export function tile(code, { label = tileName(code), ...attributes } = {}, ...badges) {
  const described = { role: "img", "aria-label": label, "data-tile": code };
  return h("span.tile", { ...described, ...attributes }, face(code), badges);
}

/** It stays focusable when it cannot be pressed, so that the fourth copy does not drop the focus. */
export function tileButton(code, { label = tileName(code), enabled = true, onclick, ...rest }) {
  const described = { "aria-label": label, "aria-disabled": !enabled, "data-tile": code };
  return h("button.tile", { ...described, onclick: enabled ? onclick : null, ...rest }, face(code));
}

const lastFocused = new Map(); // by grid

/** A row for each suit, with one tab stop, where the focus last was. The arrow keys move within it. */
export function tileGrid(tiles, label, attributesOf) {
  const rows = bySuit(tiles);
  const stop = tiles.includes(lastFocused.get(label)) ? lastFocused.get(label) : rows[0][0];
  function onfocus({ target }) {
    lastFocused.set(label, target.dataset.tile);
    for (const other of target.closest(".tile-grid").querySelectorAll("button")) {
      other.tabIndex = other === target ? 0 : -1;
    }
  }
  const key = (code) =>
    tileButton(code, { tabindex: code === stop ? 0 : -1, onfocus, ...attributesOf(code) });
  return h(
    "div.tile-grid",
    { role: "toolbar", "aria-label": label, onkeydown: moveFocus },
    rows.map((row) => h("div", {}, row.map(key))),
  );
}

function moveFocus(event) {
  const { target } = event;
  const row = target.parentElement;
  const column = [...row.children].indexOf(target);
  const inRow = (other) => other?.children[column] ?? other?.lastElementChild;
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

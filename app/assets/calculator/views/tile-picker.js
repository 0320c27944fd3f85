// The dialog in which a setting's tile, or tiles, are chosen.

/** @import { Child, Tile } from "../types.js" */

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { sorted, tileName } from "../model/tiles.js";
import { redraw } from "../store.js";
import { closeDialog, doneButton, openDialog } from "./dialog.js";
import { tileButton, tileGrid } from "./tile.js";

/**
 * @typedef {object} Picking
 * @property {string} title
 * @property {string} description
 * @property {Tile[]} tiles
 * @property {Tile[]} chosen
 * @property {"one" | "set" | "list"} kind A list is in order, and its tiles may repeat.
 * @property {(tile: Tile, picked: Tile[]) => boolean} [allows] Whether a list may take one more.
 * @property {(picked: Tile[]) => void} onchange Called after every tap.
 */

/** @param {Picking} picking */
export function pickTiles({ title, description, tiles, chosen, kind, allows, onchange }) {
  let picked = chosen;

  /** @param {Tile[]} next */
  function choose(next) {
    picked = next;
    onchange(picked);
    if (kind === "one") closeDialog();
    else redraw();
  }

  /** @param {Tile} code */
  function key(code) {
    if (kind === "list") {
      return { enabled: allows?.(code, picked) ?? true, onclick: () => choose([...picked, code]) };
    }
    const held = picked.includes(code);
    const toggled = held ? picked.filter((other) => other !== code) : sorted([...picked, code]);
    return { "aria-pressed": held, onclick: () => choose(kind === "one" ? [code] : toggled) };
  }

  /** @type {(code: Tile, index: number) => Child} */
  const pickedTile = (code, index) =>
    tileButton(code, {
      label: t("take_back", { what: tileName(code) }),
      "data-once": "",
      onclick: () => choose(picked.filter((_, other) => other !== index)),
    });

  openDialog(title, () => [
    h("p.hint", {}, description),
    kind === "list" && h("div.rack.picked", {}, picked.map(pickedTile), h("span.slot", {})),
    tileGrid(tiles, title, key),
    h("div.actions", {}, h("button.chip", { onclick: () => choose([]) }, t("clear")), doneButton()),
  ]);
}

// The dialog in which a setting's tile, or tiles, are chosen.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { sorted, tileName } from "../model/tiles.js";
import { update } from "../store.js";
import { closeDialog, openDialog } from "./dialog.js";
import { tileButton, tileGrid } from "./tile.js";

/**
 * `kind` is "one", "set", or "list" for tiles in order that may repeat. `onchange` gets a list after
 * every tap. `allows(tile, picked)` says whether a list may take one more.
 */
export function pickTiles({ title, description, tiles, chosen, kind, allows, onchange }) {
  let picked = chosen;

  function choose(next) {
    picked = next;
    onchange(picked);
    if (kind === "one") closeDialog();
    else update();
  }

  function key(code) {
    if (kind === "list") {
      return { enabled: allows?.(code, picked) ?? true, onclick: () => choose([...picked, code]) };
    }
    const held = picked.includes(code);
    const toggled = held ? picked.filter((other) => other !== code) : sorted([...picked, code]);
    return { "aria-pressed": held, onclick: () => choose(kind === "one" ? [code] : toggled) };
  }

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
    h(
      "div.actions",
      {},
      h("button.chip", { onclick: () => choose([]) }, t("clear")),
      h("button.chip.primary", { onclick: closeDialog }, t("done")),
    ),
  ]);
}

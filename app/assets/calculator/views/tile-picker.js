// The dialog in which a setting's tile, or tiles, are chosen.

import { h, patch } from "../dom.js";
import { t } from "../i18n.js";
import { sorted } from "../model/tiles.js";
import { tileGrid } from "./tile.js";

const dialog = document.getElementById("picker");
let regionShown;

/** A region may finish loading behind the open dialog, whose setting it does not have. */
export function closePickerOutside(region) {
  if (region !== regionShown) {
    dialog.close();
    dialog.replaceChildren();
  }
  regionShown = region;
}

export function pickTiles({ setting, tiles, chosen, many, onchange }) {
  function choose(picked) {
    onchange(picked);
    if (many) draw(picked);
    else dialog.close();
  }

  function draw(picked) {
    const toggled = (code) =>
      picked.includes(code) ? picked.filter((other) => other !== code) : sorted([...picked, code]);
    patch(dialog, [
      h("h2", { id: "picker-title" }, setting.label),
      h("p.hint", {}, setting.description),
      tileGrid(tiles, setting.label, (code) => ({
        "aria-pressed": picked.includes(code),
        onclick: () => choose(many ? toggled(code) : [code]),
      })),
      h(
        "div.actions",
        {},
        h("button.chip", { onclick: () => choose([]) }, t("clear")),
        h("button.chip.primary", { onclick: () => dialog.close() }, t("done")),
      ),
    ]);
  }

  draw(chosen);
  dialog.showModal();
}

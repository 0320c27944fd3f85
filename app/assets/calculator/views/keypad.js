// Entering tiles: the keypad, and the box for written ones.

/** @import { Handler } from "../types.js" */
/** @import { DeskView } from "../desks.js" */

import { act } from "../actions.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import {
  isSetAside,
  isWild,
  lastWinOf,
  maySetAside,
  MIXED_GANG,
  tilesMissing,
} from "../model/deal.js";
import { canAdd, destination } from "../model/hand.js";
import { asideLabel, meldLabel } from "../model/wording.js";
import { paste, pasteFor } from "../pasting.js";
import { failureView, segments } from "./controls.js";
import { tileGrid } from "./tile.js";

/** @param {DeskView} desk */
export function keypad(desk) {
  const { deal, region, mode } = desk;
  const tiles = region.keypad.filter((code) =>
    mode === "flowers" ? maySetAside(deal, region, code) : !isSetAside(region, code),
  );
  const undo = () => act({ type: "undo" });
  const redo = () => act({ type: "redo" });
  return h(
    "div.keypad",
    {},
    modes(desk),
    h(
      "div.keypad-hint",
      {},
      h("p.hint", {}, hint(desk)),
      h("button.link", { onclick: undo, "aria-disabled": !desk.past.length }, t("undo")),
      h("button.link", { onclick: redo, "aria-disabled": !desk.future.length }, t("redo")),
    ),
    tileGrid(tiles, t("keypad"), (code) => ({
      enabled: canAdd(desk, code),
      class: [isWild(deal, region, code) && "wild"],
      onclick: () => act({ type: "tap", tile: code }),
    })),
    pasteBox(desk),
  );
}

/** @param {DeskView} desk */
function modes({ deal, region, seat, mode }) {
  const setsAside = region.keypad.some((code) => maySetAside(deal, region, code));
  const options = [
    { id: "hand", label: t("mode.hand") },
    ...region.meld_types.map((id) => ({ id, label: meldLabel(region, id) })),
    ...(setsAside ? [{ id: "flowers", label: asideLabel(region) }] : []),
    { id: "winning", label: t("mode.winning"), disabled: !lastWinOf(deal, seat) },
  ];
  return segments(
    t("mode"),
    options,
    (id) => id === mode,
    (id) => act({ type: "point", mode: id }),
  );
}

/** @param {DeskView} desk */
function hint(desk) {
  const { deal, region, seat, mode } = desk;
  const place = destination(desk);
  const count = tilesMissing(deal.players[seat], region);
  if (place === null) return t("hint.full");
  if (place === "hand") return t("hint.hand", { count });
  if (place === "winning") {
    if (!lastWinOf(deal, seat)?.winning_tile) return t("hint.winning");
    return mode === "hand" ? t("hint.other_winning") : t("hint.held_winning");
  }
  if (place === "flowers") return t("hint.flowers");
  if (place === MIXED_GANG) return t("hint.mixed_gang");
  return place === "chi" ? t("hint.chi") : t("hint.alike");
}

/** @param {DeskView} desk */
function pasteBox(desk) {
  const pasted = pasteFor(desk);
  const failure = pasted?.failure;
  const busy = pasted !== null && !failure;
  /** @type {Handler} */
  function onsubmit(event) {
    event.preventDefault();
    const { tiles: box } = event.currentTarget.elements;
    const text = box.value;
    if (text.trim()) paste(text, () => box.value === text && (box.value = ""));
  }
  return h(
    "form.paste",
    { onsubmit },
    h("input", {
      name: "tiles",
      "aria-label": t("paste.label"),
      "aria-invalid": failure !== undefined,
      placeholder: t("paste.placeholder"),
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: false,
    }),
    h("button.chip", { type: "submit", "aria-disabled": busy }, t("paste.submit")),
    failure && failureView(desk.region, failure, { role: "alert", "data-reveal": "" }),
  );
}

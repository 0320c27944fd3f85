// Entering tiles: the keypad, and the box for written ones.

import { edit, paste, undo } from "../actions.js";
import { h } from "../dom.js";
import { t, term } from "../i18n.js";
import { lastWinOf, tilesMissing } from "../model/deal.js";
import { add, canAdd, destination } from "../model/edits.js";
import { isFlower } from "../model/tiles.js";
import { update } from "../store.js";
import { segments } from "./controls.js";
import { tileGrid } from "./tile.js";

export function keypad(state) {
  const { deal, region, seat, mode } = state;
  const tiles = region.tiles.filter((code) => isFlower(code) === (mode === "flowers"));
  const press = (code) =>
    edit((copy) => {
      add(copy, region, seat, mode, code);
      return { mode: mode === "flowers" ? mode : "hand" };
    });
  return h(
    "div.keypad",
    {},
    modes(state),
    h(
      "div.keypad-hint",
      {},
      h("p.hint", {}, hint(state)),
      h("button.link", { onclick: undo, "aria-disabled": !state.past.length }, t("undo")),
    ),
    tileGrid(tiles, t("keypad"), (code) => ({
      enabled: canAdd(deal, region, seat, mode, code),
      onclick: () => press(code),
    })),
    pasteBox(state),
  );
}

function modes({ deal, region, seat, mode }) {
  const options = [
    { id: "hand", label: t("mode.hand") },
    ...region.meld_types.map((id) => ({ id, label: term("meld", id) })),
    region.tiles.some(isFlower) && { id: "flowers", label: t("mode.flowers") },
    { id: "winning", label: t("mode.winning"), disabled: !lastWinOf(deal, seat) },
  ];
  const choose = (id) => update({ mode: id });
  return segments(t("mode"), options.filter(Boolean), (id) => id === mode, choose);
}

function hint({ deal, region, seat, mode }) {
  const place = destination(deal, region, seat, mode);
  const count = tilesMissing(deal.players[seat], region);
  if (place === null) return t("hint.full");
  if (place === "hand") return t("hint.hand", { count });
  if (place === "winning") {
    return lastWinOf(deal, seat).winning_tile ? t("hint.other_winning") : t("hint.winning");
  }
  if (place === "flowers") return t("hint.flowers");
  return place === "chi" ? t("hint.chi") : t("hint.alike");
}

function pasteBox({ pasteFailure }) {
  async function onsubmit(event) {
    event.preventDefault();
    const box = event.currentTarget.elements.tiles;
    if (box.value.trim() && (await paste(box.value))) box.value = "";
  }
  return h(
    "form.paste",
    { onsubmit },
    h("input", {
      name: "tiles",
      "aria-label": t("paste.label"),
      "aria-invalid": pasteFailure !== null,
      placeholder: t("paste.placeholder"),
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: false,
    }),
    h("button.chip", { type: "submit" }, t("paste.submit")),
    pasteFailure && h("p.failure", { role: "alert" }, pasteFailure.say()),
  );
}

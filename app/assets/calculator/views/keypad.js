// Entering tiles: the keypad, and the box for written ones.

import { edit, paste, redo, undo } from "../actions.js";
import { h } from "../dom.js";
import { t, term } from "../i18n.js";
import { isSetAside, isWild, lastWinOf, tilesMissing } from "../model/deal.js";
import { add, canAdd, destination } from "../model/edits.js";
import { update } from "../store.js";
import { failureView, segments } from "./controls.js";
import { tileGrid } from "./tile.js";

export function keypad(state) {
  const { deal, region, seat, mode } = state;
  const tiles = region.keypad.filter((code) => isSetAside(region, code) === (mode === "flowers"));
  const press = (code) =>
    edit((copy) => ({
      notice: add(copy, region, seat, mode, code),
      mode: mode === "flowers" ? mode : "hand",
    }));
  return h(
    "div.keypad",
    {},
    modes(state),
    h(
      "div.keypad-hint",
      {},
      h("p.hint", {}, hint(state)),
      h("button.link", { onclick: undo, "aria-disabled": !state.past.length }, t("undo")),
      h("button.link", { onclick: redo, "aria-disabled": !state.future.length }, t("redo")),
    ),
    tileGrid(tiles, t("keypad"), (code) => ({
      enabled: canAdd(deal, region, seat, mode, code),
      class: [isWild(deal, region, code) && "wild"],
      onclick: () => press(code),
    })),
    pasteBox(state),
  );
}

function modes({ deal, region, seat, mode }) {
  const options = [
    { id: "hand", label: t("mode.hand") },
    ...region.meld_types.map((id) => ({ id, label: term("meld", id) })),
    region.keypad.some((code) => isSetAside(region, code)) && {
      id: "flowers",
      label: t("mode.flowers"),
    },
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
    const replacing = mode === "hand" && lastWinOf(deal, seat).winning_tile;
    return replacing ? t("hint.other_winning") : t("hint.winning");
  }
  if (place === "flowers") return t("hint.flowers");
  return place === "chi" ? t("hint.chi") : t("hint.alike");
}

function pasteBox(state) {
  const { busy = false, failure } = state.paste ?? {};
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
    failure && failureView(state.region, failure, { role: "alert", "data-reveal": "" }),
  );
}

// A table's wild tiles: the same ones in every deal, one that each deal names, or both.

/** @import { Catalogue } from "../types.js" */
/** @import { Editing } from "./editing.js" */

import { h } from "../dom.js";
import { t, term } from "../i18n.js";
import { readCompact } from "../model/tiles.js";
import { field, segments } from "../views/controls.js";
import { card, otherKeys, textInput, writtenControl } from "./controls.js";
import { retyped, setAt, textOf } from "./model/document.js";
import { forControl } from "./model/entries.js";
import { keyLabel } from "./editing.js";

const ALL_TILES = readCompact("123456789m123456789p123456789s1234567z12345678f") ?? [];
const NAMED_EACH_DEAL = ["none", "optional", "required"];
const EDITED = ["jin", "turned_up", "name"];

/**
 * What leaving each key out means.
 * @param {Catalogue} [parent]
 */
function inherited(parent) {
  const named = parent?.fields.deal.find(({ id }) => id === parent.wild_field);
  return {
    tiles: parent?.wild_tiles ?? [],
    jin: named ? (named.required ? "required" : "optional") : "none",
    turned_up: Boolean(parent?.turned_up),
  };
}

/** @param {Editing} editing */
export function wildCard(editing) {
  const { document, form, change, put, faultsAt } = editing;
  const usual = inherited(editing.parent);
  const wild = document.wild ?? {};
  const jin = wild.jin ?? usual.jin;

  const fixed = {
    id: "wild_tiles",
    type: "tiles",
    label: keyLabel("wild_tiles"),
    description: t("own_table.wild_tiles_hint"),
    default: usual.tiles,
  };
  const written = document.wild_tiles ?? undefined;
  const tiles =
    written === undefined ? usual.tiles : (forControl(fixed, written) ?? form.wild_tiles);
  const anyTile = { ...form, tiles: ALL_TILES };

  // With no tile named, none is turned up.
  /** @param {string} id */
  const chooseJin = (id) =>
    change((draft) => {
      setAt(draft, ["wild", "jin"], id === usual.jin ? undefined : id);
      if (id !== jin && [id, jin].includes("none")) {
        setAt(draft, ["wild", "turned_up"], id === "none" && usual.turned_up ? false : undefined);
      }
    });
  const options = NAMED_EACH_DEAL.map((id) => ({ id, label: term("own_table.jin", id) }));
  const turnedUp = {
    id: "turned_up",
    type: "boolean",
    label: keyLabel("turned_up"),
    default: usual.turned_up,
  };
  /** @param {string} typed */
  const rename = (typed) => put(["wild", "name"], retyped(wild.name, typed) || undefined);
  const called = t("own_table.wild_name");

  return card(
    t("own_table.wild"),
    Object.values(form.turned_up_kinds ?? {}).some((kinds) => kinds.wild.length > 0) &&
      h("p.hint", {}, t("own_table.wild_indicated")),
    h(
      "div.rules",
      {},
      field(
        fixed.label,
        writtenControl(anyTile, fixed, tiles, (value) => put(["wild_tiles"], value)),
        fixed.description,
      ),
      faultsAt("wild_tiles"),
      field(
        keyLabel("jin"),
        segments(keyLabel("jin"), options, (id) => id === jin, chooseJin),
        t("own_table.jin_hint"),
      ),
      jin !== "none" &&
        field(
          turnedUp.label,
          writtenControl(form, turnedUp, wild.turned_up, (on) => put(["wild", "turned_up"], on)),
          t("own_table.turned_up_hint"),
        ),
      (jin !== "none" || wild.name) &&
        field(called, textInput(called, textOf(wild.name), rename, t("own_table.wild_name_hint"))),
      faultsAt("wild"),
      otherKeys(Object.keys(wild).filter((key) => !EDITED.includes(key))),
    ),
  );
}

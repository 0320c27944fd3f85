// The dialog for one fan that the table adds.

/** @import { Child, Named, Setting, Value, Values } from "../types.js" */
/** @import { Editing } from "./editing.js" */
/** @import { OwnFan } from "./own-fans.js" */

import { h } from "../dom.js";
import { labelled, listed, t, term } from "../i18n.js";
import { nameText } from "../model/wording.js";
import { bilingual, field, toggle } from "../views/controls.js";
import { closeDialog, doneButton, openDialog } from "../views/dialog.js";
import { otherKeys, textInput, writtenControl } from "./controls.js";
import { names, redirect, retyped, setAt, textOf } from "./model/document.js";
import { forControl, hasOwnType } from "./model/entries.js";
import { editingOf, hasForm, keyLabel } from "./editing.js";
import { exampleHand, trial } from "./example.js";
import { limitNote, valueInput } from "./fan-value.js";
import { inheritedFans, ownFans, valuePath } from "./own-fans.js";

export const RELATIONS = ["hides", "hidden_by"];

const EDITED = ["pattern", "id", "name", "value", ...RELATIONS];

/**
 * A view of the fan, for as long as it is there.
 * @type {(id: string, index: number, view: (editing: Editing, fan: OwnFan) => Child) => () => Child}
 */
const viewOf = (id, index, view) => () => {
  const editing = editingOf(id);
  const fan = hasForm(editing) && ownFans(editing)[index];
  return fan ? view(editing, fan) : h("p", {}, t("own_table.gone"));
};

/** @type {(id: string, index: number) => void} */
export const openFan = (id, index) => openDialog(t("own_table.fan"), viewOf(id, index, fanForm));

/** @type {(editing: Editing, fan: OwnFan) => Child} */
function fanForm(editing, fan) {
  const { document, form, change, faultsAt, worded } = editing;
  const { entry, index, pattern } = fan;
  const parameters = pattern?.parameters ?? [];
  /** @param {string} key */
  const isEdited = (key) => EDITED.includes(key) || parameters.some(({ id }) => id === key);

  // A name that another fan has too, as a half-typed one may, still means the other.
  const namesakes = [...inheritedFans(editing), ...ownFans(editing)].filter(
    ({ name }) => name === fan.name,
  );
  const itself = namesakes.length > 1 ? { id: fan.id, name: fan.id } : fan;
  // From here on it is named by its id, which stays put while the name is typed.
  /** @param {string} typed */
  const rename = (typed) =>
    change((draft) => {
      redirect(draft, itself, fan.id);
      setAt(draft, ["fans", index, "id"], fan.id);
      setAt(draft, ["fans", index, "name"], retyped(entry.name, typed) || undefined);
    });
  function remove() {
    closeDialog();
    change((draft) => {
      redirect(draft, itself, undefined);
      setAt(draft, ["fans", index], undefined);
    });
  }

  const fields = [
    field([keyLabel("value"), limitNote(document, fan)], valueInput(editing, fan)),
    faultsAt(...valuePath(document, fan)),
    parameters.map((setting) => parameterField(editing, fan, setting)),
    RELATIONS.map((key) => relationField(editing, fan, key)),
    field(keyLabel("name"), textInput(keyLabel("name"), textOf(entry.name), rename, fan.name)),
    faultsAt("fans", index, "name"),
  ];
  return h(
    "div.own-fan-form",
    {},
    h("h3", {}, bilingual(fan)),
    h("p.hint", {}, worded(textOf(entry.about) || pattern?.description)),
    pattern && exampleHand(form, pattern.example),
    pattern && trial(editing, pattern.example),
    faultsAt("fans", index), // those that the fields have not taken
    h("div.rules", {}, fields),
    otherKeys(Object.keys(entry).filter((key) => !isEdited(key))),
    h(
      "div.actions",
      {},
      h("button.chip", { onclick: remove, "data-once": "" }, t("own_table.remove_fan")),
      doneButton(),
    ),
  );
}

/** @type {(editing: Editing, fan: OwnFan, parameter: Setting) => Child} */
function parameterField({ form, put, faultsAt, worded }, { entry, index }, parameter) {
  const path = ["fans", index, parameter.id];
  const written = entry[parameter.id] ?? undefined;
  // One with no type of its own takes the values of the win's field of that name.
  const { type = "", choices } = hasOwnType(parameter)
    ? parameter
    : (form.fields.win.find(({ id }) => id === parameter.id) ?? {});
  const setting = { ...parameter, type, choices };
  const value = type && forControl(setting, written);
  /** @param {Value} next */
  const onchange = (next) => put(path, next);
  const asText = !type || (written !== undefined && value === undefined);
  const control = asText
    ? textInput(setting.label, String(written ?? ""), (typed) => onchange(typed || undefined))
    : writtenControl(
        form,
        { ...setting, default: forControl(setting, setting.default) },
        value,
        onchange,
      );
  const about = type === "tiles" && !asText ? null : worded(setting.description);
  return h("div", {}, field(setting.label, control, about), faultsAt(...path));
}

/** @type {(editing: Editing, fan: OwnFan, key: string) => Child} */
function relationField(editing, fan, key) {
  const all = [...inheritedFans(editing), ...ownFans(editing)];
  /** @param {string} word */
  const called = (word) => all.find((other) => names(word, other))?.name ?? word;
  const chosen = listed((fan.entry[key] ?? []).map(called));
  const choices = viewOf(editing.table.id, fan.index, (...latest) =>
    relationChoices(...latest, key),
  );
  const attributes = {
    "aria-label": labelled(keyLabel(key), chosen || t("none")),
    "aria-haspopup": "dialog",
    onclick: () => openDialog(keyLabel(key), choices),
  };
  const control = h("button.tile-choice", attributes, chosen || t("own_table.choose"));
  const about = term("own_table.about", key);
  return h(
    "div",
    {},
    field(keyLabel(key), control, about),
    editing.faultsAt("fans", fan.index, key),
  );
}

/** @type {(editing: Editing, fan: OwnFan, key: string) => Child} */
function relationChoices(editing, fan, key) {
  /** @type {string[]} */
  const words = fan.entry[key] ?? [];
  const own = ownFans(editing).filter(({ index }) => index !== fan.index);
  const others = [...inheritedFans(editing), ...own];
  // Spellings that only the service reads are listed too, so that they can be taken out.
  const unknown = words.filter((word) => !others.some((other) => names(word, other)));
  /** @param {Named & {entry?: Values}} other */
  function chip(other) {
    const rest = words.filter((word) => !names(word, other));
    const isChosen = rest.length < words.length;
    const next = isChosen ? rest : [...words, other.entry?.id ?? other.name];
    const onclick = () => editing.put(["fans", fan.index, key], next.length ? next : undefined);
    return toggle(nameText(other), isChosen, onclick);
  }
  return [
    h("p.hint", {}, term("own_table.about", key)),
    h("div.chips.own-choices", {}, [...others, ...unknown.map((name) => ({ name }))].map(chip)),
    editing.faultsAt("fans", fan.index, key),
    h("div.actions", {}, doneButton()),
  ];
}

// The control for one value of a counted deal, by the type of its setting. Numbers are keys and seats
// are names, so that most answers take one tap.

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { same } from "../../model/deal.js";
import { readCompact } from "../../model/tiles.js";
import { plain } from "../../model/wording.js";
import { numberInput, segments, toggle } from "../../views/controls.js";
import { settingControl } from "../../views/setting.js";
import { valueAt } from "../model/counted.js";
import { personOptions, question } from "./parts.js";

/** @import {Child, Setting} from "../../types.js" */
/** @import {Edit, Path, Table} from "../model/counted.js" */
/** @import {Entry, Fields} from "../model/sheet.js" */

/**
 * A counted deal's form, as each of its views is given it.
 * @typedef {object} Telling
 * @property {Entry} entry
 * @property {Fields} rules
 * @property {Path[]} open What must be answered before the deal is recorded.
 * @property {Path[]} pointedAt What the service has asked for.
 * @property {(edit: Edit) => void} change
 * @typedef {Table & Telling} Form
 *
 * @typedef {object} Given
 * @property {Form} form
 * @property {Setting} setting
 * @property {Path} path
 * @property {string} label
 * @property {any} value
 * @property {(value: unknown) => void} set
 * @property {boolean} needed Whether "none" has to be said, and cannot be left out.
 */

const ROW = 6; // keys across a phone

/** @type {(paths: Path[], path: Path) => boolean} */
export const has = (paths, path) => paths.some((each) => same(each, path));

/**
 * @param {Form} form
 * @param {Setting} setting
 * @param {Path} path
 * @param {string} label
 * @param {boolean} explained Whether the setting's description goes under the label.
 */
export function statement(form, setting, path, label, explained = false) {
  const value = valueAt(form.entry, path);
  /** @param {unknown} next */
  const set = (next) => form.change({ type: "set", path, value: next });
  const isOpen = has(form.open, path);
  const needed = Boolean(setting.required) || isOpen || has(form.pointedAt, path);
  const control = CONTROLS[setting.type] ?? usualControl;
  return question(
    [label, explained && h("small", {}, plain(form.region, setting.description))],
    isOpen,
    control({ form, setting, path, label, value, set, needed }),
  );
}

/**
 * A yes or no that is "no" unless it is pressed.
 * @param {Form} form
 * @param {Setting} setting
 * @param {Path} path
 */
export function flag({ entry, region, change }, { label, description }, path) {
  const isOn = Boolean(valueAt(entry, path));
  const flip = () => change({ type: "set", path, value: !isOn || undefined });
  return toggle(label, isOn, flip, { title: plain(region, description) });
}

/**
 * Pressing the chosen option again takes back an answer that is not needed.
 * @param {Given} given
 * @param {{id: unknown, label: Child}[]} options
 */
function oneOf({ label, value, set, needed }, options) {
  const choose = (/** @type {unknown} */ id) => set(id === value && !needed ? undefined : id);
  return segments(label, options, (id) => id === value, choose);
}

/** @param {Given} given */
function usualControl({ form: { region, rules }, setting, value, set }) {
  const sent =
    setting.type === "tile_list" && typeof value === "string" ? readCompact(value) : value;
  return settingControl({ region, deal: { rules }, setting, sent, onchange: set });
}

/**
 * Those whom a setting may name: anyone but its own person, or a win's own winners.
 * @param {Given} given
 */
function candidates({ form: { entry, seated }, path: [home, step] }) {
  const own =
    home === "wins" ? valueAt(entry, [home, step, "winners"]) : [home === "players" && step];
  return seated.filter((name) => !own.includes(name));
}

/** @type {Record<string, (given: Given) => Child>} */
const CONTROLS = {
  integer({ form, setting, path, label, value, set, needed }) {
    const isWinners =
      setting.id === "fan" &&
      form.entry.wins?.some(({ winners }) => winners.includes(String(path[1])));
    const low = setting.minimum ?? 0;
    const room = (isWinners ? 2 : 1) * ROW - 1; // the last place is the box for any other number
    const count = Math.min(room, (setting.maximum ?? Infinity) - low + 1);
    const options = Array.from({ length: count }, (_, step) => ({
      id: low + step,
      label: low + step,
    }));
    const boxId = `other ${path.join(" ")}`;
    // "12" passes through "1", which is a key, and must stay in the box while it does.
    const isTyping =
      document.activeElement?.parentElement?.dataset.key === boxId &&
      document.activeElement.matches("input");
    const box = numberInput({
      label: t("evening.other_number", { label }),
      value: !isTyping && options.some(({ id }) => id === value) ? undefined : value,
      fallback: t("evening.other"),
      onchange: set,
    });
    /** @param {number} id */
    function choose(id) {
      // Safari leaves the focus in a box when a button is tapped.
      if (isTyping && document.activeElement instanceof HTMLElement) document.activeElement.blur();
      set(id === value && !needed ? undefined : id);
    }
    const keys = segments(label, options, (id) => id === value, choose);
    return h("div.evening-keys", { "data-key": boxId }, keys, box);
  },

  boolean: (given) =>
    oneOf(given, [
      { id: true, label: given.setting.label_off ? given.setting.label : t("yes") },
      { id: false, label: given.setting.label_off ?? t("no") },
    ]),

  choice(given) {
    const { id, choices = [] } = given.setting;
    const none = id === "special" ? [{ id: "", label: t("evening.plain") }] : [];
    // Release 1.1.0 kept "none" as null.
    return oneOf({ ...given, value: given.value === null ? "" : given.value }, [
      ...none,
      ...choices,
    ]);
  },

  seat: (given) => oneOf(given, personOptions(candidates(given))),

  seats(given) {
    const { label, value, set, needed } = given;
    const names = candidates(given);
    /** @param {string | null} name */
    const isChosen = (name) =>
      name === null ? value?.length === 0 : Boolean(value?.includes(name));
    /** @param {string | null} name */
    function choose(name) {
      const chosen = names.filter((each) => name !== null && isChosen(each) !== (each === name));
      set(chosen.length || needed ? chosen : undefined);
    }
    const nobody = needed ? [{ id: null, label: t("evening.nobody") }] : [];
    return segments(label, [...nobody, ...personOptions(names)], isChosen, choose);
  },

  tile_list(given) {
    const { value, set } = given;
    const isNone = value?.length === 0;
    const none = toggle(t("evening.no_tiles"), isNone, () => set(isNone ? undefined : []));
    return h("div.chips", {}, usualControl(given), none);
  },
};

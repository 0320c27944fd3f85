// A feature is a folder with a script, strings.json and style.css. The rest of the page knows it only
// by its screens (see address.js) and by the hooks that it gives here.

/** @import { Child, Named, Seat, Sent } from "./types.js" */
/** @import { DeskView } from "./desks.js" */

import { h } from "./dom.js";
import { loadStrings } from "./i18n.js";

/** @typedef {Named & {region: Sent, summary: string, aside?: Child}} PickerEntry */

/**
 * @typedef {object} Hooks
 * @property {() => void} [start] The page is about to be drawn for the first time.
 * @property {() => Child} [tools] Buttons in the masthead.
 * @property {(desk: DeskView) => Child} [banner] A line above the calculator's seats.
 * @property {(desk: DeskView) => Child} [underTotals] Buttons under the totals of a result.
 * @property {(desk: DeskView) => Child} [barButton] A button in a phone's bottom bar.
 * @property {() => PickerEntry[]} [regions] More entries for the region picker.
 * @property {() => Child} [pickerTools] Buttons under the picker's list.
 * @property {(desk: DeskView) => Record<Seat, string> | null | undefined} [names] Who sits where.
 */

/** @type {(Hooks & {home: string})[]} */
export const features = [];

/**
 * `home` is the feature's `import.meta.url`.
 * @type {(home: string, hooks: Hooks) => void}
 */
export function addFeature(home, hooks) {
  features.push({ home, ...hooks });
}

export function loadFeatureFiles() {
  return Promise.all(features.flatMap(({ home }) => [loadStrings(home), loadStyle(home)]));
}

/** @param {string} home */
function loadStyle(home) {
  const href = new URL("style.css", home).href;
  return new Promise((onload, onerror) => {
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });
}

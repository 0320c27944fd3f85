// A feature is a folder with a script, strings.json and style.css. The rest of the page knows it
// only by the hooks that it gives here, each of them optional.
//
//   start()               the first deal is on the table
//   tools(state)          buttons in the masthead
//   banner(state)         a line above the seats
//   underTotals(state)    buttons under the totals of a result
//   panel(state)          a card under the result
//   barButton(state)      a button in a phone's bottom bar
//   regions(state)        entries for the region picker: [{region, name, name_en, summary, aside}]
//   pickerTools(state)    buttons under the picker's list
//   names(state)          who sits where: {east: "老王", ...}, or null
//   newDeal(state)        true if it has taken over the "new deal" button
//   links                 {path: (body) => ...}: opens the share links that have that path

import { h } from "./dom.js";
import { loadStrings } from "./i18n.js";
import { state } from "./store.js";

export const features = [];

/** `home` is the feature's `import.meta.url`. */
export function addFeature(home, hooks) {
  features.push({ home, ...hooks });
}

/** What each feature gives for a hook: `undefined` where it has none. */
export const fromFeatures = (hook) => features.map((feature) => feature[hook]?.(state));

export function loadFeatureFiles() {
  return Promise.all(features.flatMap(({ home }) => [loadStrings(home), loadStyle(home)]));
}

function loadStyle(home) {
  const href = new URL("style.css", home).href;
  return new Promise((onload, onerror) => {
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });
}

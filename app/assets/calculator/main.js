// Starts the page. Data goes one way: an action changes the state, and the views redraw from it.

import "./switched-on.js";

import { patch } from "./dom.js";
import { features, loadFeatureFiles } from "./features.js";
import { languageTag, loadStrings, t } from "./i18n.js";
import { openFirst } from "./opening.js";
import { retryLater } from "./outage.js";
import { steadily, steadyPresses } from "./steadiness.js";
import { onChange, state } from "./store.js";
import { showDialogs } from "./views/dialog.js";
import { page } from "./views/page.js";

const root = document.getElementById("page");

function redraw() {
  document.getElementById("starting")?.remove();
  document.documentElement.lang = languageTag();
  document.title = t("title");
  steadily(() => {
    patch(root, page(state));
    showDialogs();
  });
}

async function start() {
  try {
    await Promise.all([loadStrings(import.meta.url), loadFeatureFiles()]);
  } catch {
    document.getElementById("loading").hidden = true;
    document.getElementById("not-loaded").hidden = false;
    retryLater(start);
    return;
  }
  steadyPresses(root);
  onChange(redraw);
  openFirst(() => features.forEach((feature) => feature.start?.()));
}

start();

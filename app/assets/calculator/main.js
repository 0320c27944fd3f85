// Starts the page. Data goes one way: an action changes a slice of the state, and the views redraw.

import "./switched-on.js";

import { route } from "./address.js";
import { patch } from "./dom.js";
import { features, loadFeatureFiles } from "./features.js";
import { languageTag, loadStrings, recallLanguage, t } from "./i18n.js";
import { openFirst } from "./opening.js";
import { retryLater, retryNow } from "./outage.js";
import { forgetUnasked } from "./replies.js";
import { goToTop, steadily, steadyPresses } from "./steadiness.js";
import { startDrawing } from "./store.js";
import { showDialogs } from "./views/dialog.js";
import { page } from "./views/page.js";

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {string | undefined} */
let drawn;

function draw() {
  document.getElementById("starting")?.remove();
  document.documentElement.lang = languageTag();
  document.title = t("title");
  steadily(() => {
    patch(part("page"), page());
    showDialogs();
  });
  forgetUnasked();
  const screen = JSON.stringify(route());
  if (drawn && drawn !== screen) goToTop();
  drawn = screen;
}

async function start() {
  try {
    await Promise.all([loadStrings(import.meta.url), loadFeatureFiles()]);
  } catch {
    part("loading").hidden = true;
    part("not-loaded").hidden = false;
    retryLater(start);
    return;
  }
  steadyPresses(part("page"));
  openFirst();
  for (const feature of features) feature.start?.();
  startDrawing(draw);
}

recallLanguage();
window.addEventListener("online", retryNow);
start();

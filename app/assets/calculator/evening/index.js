// Keeping the score for an evening: see docs/evening.md. The addresses are listed in places.js.

import { addScreen, route } from "../address.js";
import { addFeature } from "../features.js";
import { follow } from "../store.js";
import { followEvening, tilesOnScreen } from "./desk.js";
import { book } from "./kept.js";
import { checkLasting } from "./lasting.js";
import { isEveningLink } from "./model/link.js";
import { placeOnScreen, SCREEN } from "./places.js";
import { keepAnswers, keepResults } from "./reading.js";
import { backupButton, backupScreen } from "./views/backup.js";
import { banner, carryButton, eveningButton } from "./views/calculator.js";
import { formScreen } from "./views/form.js";
import { earlierScreen, linkScreen } from "./views/guest.js";
import { ownScreen } from "./views/own.js";
import { goneScreen } from "./views/parts.js";
import { rankingScreen } from "./views/ranking.js";
import { seatsScreen } from "./views/seats.js";
import { settingsScreen, startScreen } from "./views/setup.js";
import { barButton, recordButton, tilesScreen } from "./views/tiles.js";

/** @param {string[]} args */
function view([first, id]) {
  const { current } = book();
  if (first === undefined) return current ? ownScreen(current) : startScreen();
  if (first.startsWith("#")) return linkScreen(first);
  if (first === "earlier") return earlierScreen(id);
  if (first === "ranking") return rankingScreen();
  if (first === "settings" && current) return settingsScreen(current);
  const shown = placeOnScreen();
  if (shown?.screen === "form") return formScreen(shown.evening, shown.place);
  if (shown?.screen === "seats") return seatsScreen(shown.evening, shown.place);
  return shown?.screen === "tiles" ? tilesScreen() : goneScreen();
}

/** Results are counted when they are missing, and again when they are looked at. */
function recount() {
  const { screen, args } = route();
  if (screen !== SCREEN) return;
  const isShown = (/** @type {string} */ id) => args[0] === "ranking" || args[1] === id;
  keepResults(book().earlier.filter(({ id, result }) => !result || isShown(id)));
}

function start() {
  follow(keepAnswers);
  follow(recount);
  follow(followEvening);
  checkLasting();
}

addScreen(SCREEN, {
  view,
  desk() {
    const tiles = tilesOnScreen();
    return tiles?.mark ? tiles.name : null;
  },
  claims: isEveningLink,
});

addScreen("backup", { view: backupScreen });

addFeature(import.meta.url, {
  start,
  tools: eveningButton,
  banner,
  underTotals: (desk) => (tilesOnScreen() ? recordButton() : carryButton(desk)),
  barButton,
  names: () => tilesOnScreen()?.mark?.terms.seating.seats,
  pickerTools: backupButton,
});

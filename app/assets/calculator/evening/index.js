// Keeping the score for an evening: see docs/evening.md.

import { addFeature } from "../features.js";
import { state, update } from "../store.js";
import { book, openBook } from "./book.js";
import { PATH } from "./model/sheet.js";
import { correction, followEvening, namesAtTable, rememberPlace } from "./table.js";
import { resumeWith } from "./unfinished.js";
import { banner, barButton, eveningButton, newDeal, recordButton } from "./views/at-table.js";
import { dealBegun, formInHand, resumeForm, takeUp } from "./views/entry-form.js";
import { openLink } from "./views/guest.js";
import { eveningScreen, openEvening } from "./views/own.js";

function start() {
  openBook(rememberPlace, followEvening);
  const left = resumeWith(() => ({
    correction: correction(),
    enteredFor: state.origin?.enteredFor,
    begun: dealBegun(),
    form: formInHand(),
    onSheet: state.screen === eveningScreen,
  }));
  if (!left || !book.sheet) return;
  if (left.correction) update({ origin: left.correction });
  else if (left.enteredFor) update({ origin: { enteredFor: left.enteredFor } });
  if (left.begun) takeUp(left.begun);
  if (left.form) resumeForm(left.form);
  else if (left.onSheet) openEvening();
}

addFeature(import.meta.url, {
  start,
  tools: eveningButton,
  banner,
  underTotals: recordButton,
  barButton,
  names: namesAtTable,
  newDeal,
  links: { [PATH]: openLink },
});

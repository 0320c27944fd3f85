// Dialogs over the page. Each is a view, redrawn with the rest. It holds no data of its own, and
// closes when the screen or the deal that it was opened on goes.

/** @import { Child } from "../types.js" */
/** @import { DeskView } from "../desks.js" */

import { CALCULATOR, route } from "../address.js";
import { deskCalled, nameOnScreen, screensDesk } from "../desks.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { cell, follow } from "../store.js";

/** @typedef {{title: string, view: (desk: DeskView) => Child, over: string}} Dialog */

/** The topmost is last. */
const dialogs = cell(/** @type {Dialog[]} */ ([]));

function beneath() {
  const { screen, args } = route();
  const hasDesk = screen === CALCULATOR || screensDesk();
  return JSON.stringify([screen, args, hasDesk && deskCalled(nameOnScreen())?.serial]);
}

follow(() => {
  if (dialogs.state.some(({ over }) => over !== beneath())) dialogs.dispatch([]);
});

/** @type {(title: string, view: Dialog["view"]) => void} */
export function openDialog(title, view) {
  const over = beneath();
  dialogs.dispatch([...dialogs.state.filter((open) => open.over === over), { title, view, over }]);
}

/** Close the topmost. The browser then puts the focus back where it was. */
export function closeDialog() {
  [...document.querySelectorAll("dialog")].at(-1)?.close();
  dialogs.dispatch(dialogs.state.slice(0, -1));
}

/**
 * Only a dialog that is opened from a desk may look at the desk, so that one always has it.
 * @param {DeskView | null} desk
 */
export function dialogViews(desk) {
  /** @type {(dialog: Dialog, index: number) => Child} */
  const dialogView = (dialog, index) =>
    h(
      "dialog",
      {
        "aria-label": dialog.title,
        "data-key": `${index} ${dialog.title}`,
        // The browser closes it too, at Escape or a phone's Back.
        onclose: () => dialogs.dispatch(dialogs.state.filter((other) => other !== dialog)),
        onclick: ({ target, currentTarget }) => target === currentTarget && closeDialog(),
      },
      h(
        "div",
        { tabindex: -1 },
        h(
          "header",
          {},
          h("h2", {}, dialog.title),
          h("button.close", { onclick: closeDialog, "aria-label": t("dismiss") }, "×"),
        ),
        dialog.view(/** @type {DeskView} */ (desk)),
      ),
    );
  return h("div", {}, dialogs.state.map(dialogView));
}

export function showDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) if (!dialog.open) dialog.showModal();
}

export const doneButton = () => h("button.chip.primary", { onclick: closeDialog }, t("done"));

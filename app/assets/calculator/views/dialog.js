// Dialogs over the page, and screens in place of the deal. Each is a view: a function from the state
// to elements, redrawn with the rest.

import { followDeal } from "../address.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { goTo } from "../steadiness.js";
import { state, update } from "../store.js";

export function openDialog(title, view) {
  update({ dialogs: [...state.dialogs, { title, view }] });
}

/** Close the topmost. The browser then puts the focus back where it was. */
export function closeDialog() {
  [...document.querySelectorAll("dialog")].at(-1)?.close();
  update({ dialogs: state.dialogs.slice(0, -1) });
}

export function dialogViews() {
  const dialogView = (dialog, index) =>
    h(
      "dialog",
      {
        "aria-label": dialog.title,
        "data-key": `${index} ${dialog.title}`,
        // The browser closes it too, at Escape or a phone's Back.
        onclose: () => update({ dialogs: state.dialogs.filter((other) => other !== dialog) }),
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
        dialog.view(state),
      ),
    );
  return h("div", {}, state.dialogs.map(dialogView));
}

export function showDialogs() {
  for (const dialog of document.querySelectorAll("dialog:not([open])")) dialog.showModal();
}

export function openScreen(view) {
  update({ screen: view, dialogs: [] });
  goTo("main");
  window.scrollTo(0, 0);
}

export function closeScreen() {
  update({ screen: null });
  followDeal();
  goTo("main");
  window.scrollTo(0, 0);
}

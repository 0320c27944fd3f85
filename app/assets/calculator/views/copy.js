// Copying text, wherever the page is opened.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { cell } from "../store.js";

/** @typedef {{id: string, label: string, text?: string | null | false}} Item */

/** The text last copied, and whether that worked, once the browser has said. */
const copied = cell(/** @type {{text: string, worked?: boolean} | null} */ (null));

/**
 * A button for each item. Under them is the text that was last copied, while it is still current.
 * @param {Item[]} items
 */
export function copyButtons(items) {
  const shown = items.some(({ text }) => text === copied.state?.text) ? copied.state : null;
  const outcome = shown?.worked ? t("share.copied") : shown?.worked === false && t("share.by_hand");
  /** @param {Item} item */
  const button = ({ label, text }) =>
    h("button.chip", { onclick: () => text && copy(text), disabled: text ? undefined : "" }, label);
  const box = { id: "copied", "aria-label": t("share.text"), readonly: "", rows: 4 };
  return h(
    "div.copy",
    {},
    h("div.chips", {}, items.map(button)),
    h("p.hint", { "aria-live": "polite" }, outcome),
    shown && h("textarea", { ...box, "data-reveal": "" }, shown.text),
  );
}

/** @param {string} text */
async function copy(text) {
  copied.dispatch({ text });
  let worked = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain http has no clipboard API, and web views refuse it. Both copy a selection.
    const box = document.getElementById("copied");
    if (box instanceof HTMLTextAreaElement) {
      box.focus();
      box.setSelectionRange(0, text.length);
    }
    worked = box !== null && document.execCommand("copy");
  }
  if (copied.state?.text === text) copied.dispatch({ text, worked });
}

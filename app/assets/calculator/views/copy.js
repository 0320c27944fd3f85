// Copying text, wherever the page is opened.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { state, update } from "../store.js";

/** A button for each {id, label, text}, and under them the text that was last copied. */
export function copyButtons(items) {
  const copied = items.find(({ id }) => id === state.copied?.id);
  const outcome = { true: t("share.copied"), false: t("share.by_hand") }[state.copied?.worked];
  const button = ({ id, label, text }) =>
    h("button.chip", { onclick: () => copy(id, text), disabled: text ? undefined : "" }, label);
  return h(
    "div.copy",
    {},
    h("div.chips", {}, items.map(button)),
    h("p.hint", { "aria-live": "polite" }, copied && outcome),
    copied &&
      h(
        "textarea",
        { id: "copied", "aria-label": t("share.text"), readonly: "", rows: 4, "data-reveal": "" },
        copied.text,
      ),
  );
}

async function copy(id, text) {
  update({ copied: { id } });
  let worked = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain http has no clipboard API, and web views refuse it. Both copy a selection.
    const box = document.getElementById("copied");
    box?.focus();
    box?.setSelectionRange(0, text.length);
    worked = box !== null && document.execCommand("copy");
  }
  if (state.copied?.id === id) update({ copied: { id, worked } });
}

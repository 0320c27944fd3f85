// Choosing the game: the service's regions in its own order, and then what features add.

/** @import { Child, Sent } from "../types.js" */
/** @import { DeskView } from "../desks.js" */
/** @import { PickerEntry } from "../features.js" */

import { keyOf, servedRegions } from "../catalogue.js";
import { h } from "../dom.js";
import { features } from "../features.js";
import { labelled, t } from "../i18n.js";
import { nameText, plain } from "../model/wording.js";
import { dismiss } from "../notices.js";
import { chooseRegion, isLoading } from "../opening.js";
import { bilingual } from "./controls.js";
import { closeDialog, openDialog } from "./dialog.js";

/** @param {DeskView} desk */
export function regionButton({ region, wanted }) {
  const busy = wanted !== null || isLoading();
  /** @param {Sent} sent */
  function choose(sent) {
    dismiss();
    chooseRegion(sent);
  }
  return h(
    "button.pill.region",
    {
      "aria-label": labelled(t("regions"), nameText(region)),
      "aria-haspopup": "dialog",
      "aria-busy": busy,
      "data-chosen": region.id,
      onclick: () => regionPicker(region.key, choose),
    },
    h("span", {}, busy ? t("loading") : bilingual(region)),
  );
}

/**
 * Open the picker. It changes nothing itself.
 * @type {(chosenKey: string | undefined, onchoose: (region: Sent) => void) => void}
 */
export function regionPicker(chosenKey, onchoose) {
  /** @type {(entry: PickerEntry) => Child} */
  function entry({ region, summary, aside, ...names }) {
    const current = keyOf(region) === chosenKey;
    const onclick = () => {
      closeDialog();
      onchoose(region);
    };
    const id = typeof region === "string" ? region : undefined;
    const attributes = {
      onclick,
      "aria-pressed": current,
      "data-region": id,
      autofocus: current ? "" : undefined,
    };
    return h(
      "li",
      {},
      h("button", attributes, h("b", {}, bilingual(names)), h("small", {}, plain(null, summary))),
      aside,
    );
  }
  openDialog(t("regions"), () => {
    const served = servedRegions().map((each) => ({ ...each, region: each.id }));
    const added = features.flatMap(({ regions }) => regions?.() ?? []);
    return [
      h("ul.regions", {}, [...served, ...added].map(entry)),
      h(
        "div.chips",
        {},
        features.map(({ pickerTools }) => pickerTools?.()),
      ),
    ];
  });
}

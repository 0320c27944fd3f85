// Choosing the game: the service's regions in its own order, and then what features add.

import { keyOf } from "../catalogue.js";
import { h } from "../dom.js";
import { fromFeatures } from "../features.js";
import { labelled, t } from "../i18n.js";
import { nameText, plain } from "../model/wording.js";
import { chooseRegion } from "../opening.js";
import { bilingual } from "./controls.js";
import { closeDialog, openDialog } from "./dialog.js";

export function regionButton({ region, loading }) {
  return h(
    "button.pill.region",
    {
      "aria-label": labelled(t("regions"), nameText(region)),
      "aria-haspopup": "dialog",
      "aria-busy": loading,
      "data-chosen": region.id,
      onclick: () => openDialog(t("regions"), picker),
    },
    h("span", {}, loading ? t("loading") : bilingual(region)),
  );
}

function picker({ regions, region: chosen }) {
  const served = regions.map((each) => ({ ...each, region: each.id }));
  const added = fromFeatures("regions").flatMap((entries) => entries ?? []);
  function entry({ region, summary, aside, ...names }) {
    const current = keyOf(region) === chosen.key;
    const onclick = () => {
      closeDialog();
      chooseRegion(region);
    };
    const id = typeof region === "string" ? region : undefined;
    return h(
      "li",
      {},
      h(
        "button",
        {
          onclick,
          "aria-pressed": current,
          "data-region": id,
          autofocus: current ? "" : undefined,
        },
        h("b", {}, bilingual(names)),
        h("small", {}, plain(chosen, summary)),
      ),
      aside,
    );
  }
  return [
    h("ul.regions", {}, [...served, ...added].map(entry)),
    h("div.chips", {}, fromFeatures("pickerTools")),
  ];
}

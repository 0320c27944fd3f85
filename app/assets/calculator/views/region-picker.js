// Choosing the game: the service's regions in groups, and what features add.

/** @import { Child, Handler, Sent } from "../types.js" */
/** @import { DeskView } from "../desks.js" */
/** @import { PickerEntry } from "../features.js" */

import { keyOf, servedRegions } from "../catalogue.js";
import { h } from "../dom.js";
import { features } from "../features.js";
import { labelled, t } from "../i18n.js";
import { found, grouped } from "../model/finding.js";
import { nameText, plain } from "../model/wording.js";
import { dismiss } from "../notices.js";
import { chooseRegion, isLoading } from "../opening.js";
import { cell } from "../store.js";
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
 * Open the picker, with the player's own tables. It changes nothing itself.
 * @type {(chosenKey: string | undefined, onchoose: (region: Sent) => void) => void}
 */
export function regionPicker(chosenKey, onchoose) {
  const list = regionList(chosenKey, onchoose);
  openDialog(t("regions"), () => [
    list(features.flatMap(({ regions }) => regions?.() ?? [])),
    h(
      "div.chips.picker-tools",
      {},
      features.map(({ pickerTools }) => pickerTools?.()),
    ),
  ]);
}

/**
 * A dialog's view of the service's regions and any `added` ones, under a box to search them.
 * @type {(chosenKey: string | undefined, onchoose: (region: Sent) => void) => (added?: PickerEntry[]) => Child}
 */
export function regionList(chosenKey, onchoose) {
  const words = cell("");
  /** @type {(entry: PickerEntry, isBrief: boolean) => Child} */
  function entryView({ region, summary, aside, ...names }, isBrief) {
    const current = keyOf(region) === chosenKey;
    const onclick = () => {
      closeDialog();
      onchoose(region);
    };
    const about = plain(null, summary);
    const attributes = {
      onclick,
      title: isBrief ? about : undefined,
      "aria-pressed": current,
      "data-region": typeof region === "string" ? region : undefined,
      "data-once": "",
    };
    const button = h(
      "button",
      attributes,
      h("b", {}, bilingual(names)),
      !isBrief && h("small", {}, about),
    );
    return h("li", {}, button, aside);
  }
  /** @type {(entries: PickerEntry[], isBrief?: boolean) => Child} */
  const listOf = (entries, isBrief = false) =>
    h(
      "ul.regions",
      { class: [isBrief && "brief"] },
      entries.map((entry) => entryView(entry, isBrief)),
    );

  return (added = []) => {
    const served = servedRegions().map((each) => ({ ...each, region: each.id }));
    /** @type {Handler} */
    const oninput = ({ target }) => words.dispatch(target.value);
    const box = {
      type: "search",
      "aria-label": t("regions.search"),
      placeholder: t("regions.search"),
    };
    const [leading, ...areas] = grouped(served);
    const matches = words.state.trim() ? found([...added, ...served], words.state) : null;
    const all = () => [
      listOf([...leading.regions, ...added]),
      areas.map(({ area, regions }) =>
        h("section.area", {}, h("h3", {}, area ?? t("regions.others")), listOf(regions, true)),
      ),
    ];
    return h(
      "div.region-list",
      {},
      h("input", { ...box, maxlength: 40, oninput }),
      h("p.hint", { "aria-live": "polite" }, matches?.length === 0 && t("regions.none")),
      h("div", {}, matches ? listOf(matches) : all()),
    );
  };
}

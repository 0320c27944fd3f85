// The whole page.

import { chooseRegion, nextDeal, openExample, switchLanguage, undo } from "../actions.js";
import { h } from "../dom.js";
import { languageTag, otherLanguage, t } from "../i18n.js";
import { update } from "../store.js";
import { bilingual } from "./controls.js";
import { endingCard } from "./ending.js";
import { resultCard, summaryBar } from "./result.js";
import { seatCards } from "./seats.js";
import { shareCard } from "./share.js";
import { tableCard } from "./table.js";

export function page(state) {
  if (!state.deal) return h("p.starting", { role: "alert" }, state.notice.say());
  return [
    masthead(state),
    h(
      "main",
      { tabindex: -1 },
      examples(state),
      state.notice && notice(state.notice),
      h("div.stack", {}, seatCards(state), endingCard(state), tableCard(state)),
      h("div.stack.answers", {}, resultCard(state), shareCard(state)),
    ),
    summaryBar(state),
  ];
}

function masthead({ regions, region }) {
  const regionButton = (summary) =>
    h(
      "button",
      {
        "aria-pressed": summary.id === region.id,
        "data-region": summary.id,
        title: summary.summary,
        onclick: () => chooseRegion(summary.id),
      },
      bilingual(summary),
    );
  return h(
    "header.masthead",
    {},
    h("h1", {}, h("span", { lang: "zh-CN" }, "算番"), h("small", {}, t("tagline"))),
    h(
      "div.tools",
      {},
      h("button", { onclick: nextDeal }, t("next_deal")),
      h("a", { href: "docs" }, "API"),
      h(
        "button",
        { onclick: switchLanguage, lang: languageTag(otherLanguage()) },
        t("other_language"),
      ),
    ),
    h("nav.regions", { "aria-label": t("regions") }, regions.map(regionButton)),
  );
}

function examples({ region }) {
  const button = (example) =>
    h(
      "button.chip",
      { "data-example": example.id, onclick: () => openExample(example) },
      example.title,
    );
  return h(
    "div.examples",
    { role: "group", "aria-label": t("examples") },
    h("span.hint", {}, t("examples")),
    region.examples.map(button),
  );
}

function notice({ say, alarming, undoable }) {
  const dismiss = () => update({ notice: null });
  return h(
    "div.notice",
    { role: "alert", class: [alarming && "alarming"] },
    h("p", {}, say()),
    undoable && h("button.link", { onclick: undo }, t("undo")),
    h("button.close", { onclick: dismiss, "aria-label": t("dismiss") }, "×"),
  );
}

// The whole page.

import { nextDeal, switchLanguage, undo } from "../actions.js";
import { h } from "../dom.js";
import { fromFeatures } from "../features.js";
import { languageTag, otherLanguage, t } from "../i18n.js";
import { update } from "../store.js";
import { retryButton } from "./controls.js";
import { closeScreen, dialogViews } from "./dialog.js";
import { endingCard } from "./ending.js";
import { regionButton } from "./region-picker.js";
import { resultCard } from "./result.js";
import { seatCards } from "./seats.js";
import { shareCard } from "./share.js";
import { summaryBar } from "./summary.js";
import { tableCard } from "./table.js";

// Each feature's part keeps one place, however many elements it has.
const parts = (hook) => fromFeatures(hook).map((part) => h("div.contents", {}, part));

export function page(state) {
  if (!state.deal) {
    return h("div.starting", { role: "alert" }, h("p", {}, state.notice.say()), retryButton());
  }
  return [
    masthead(state),
    state.screen ? screen(state) : table(state),
    h("div.dock", {}, state.notice && notice(state.notice), !state.screen && summaryBar(state)),
    dialogViews(),
  ];
}

function table(state) {
  return h(
    "main.table",
    { tabindex: -1, "data-key": "table" },
    h("div.stack", {}, parts("banner"), seatCards(state), endingCard(state), tableCard(state)),
    h("div.stack.answers", {}, resultCard(state), parts("panel"), shareCard(state)),
  );
}

function screen(state) {
  return h(
    "main.screen",
    { tabindex: -1, "data-key": "screen" },
    h("button.link", { onclick: closeScreen }, "‹ ", t("back")),
    state.screen(state),
  );
}

function masthead(state) {
  const newDeal = () => fromFeatures("newDeal").some(Boolean) || nextDeal();
  return h(
    "header.masthead",
    {},
    h("h1", {}, h("span", { lang: "zh-CN" }, "算番"), h("small", {}, t("tagline"))),
    h(
      "div.tools",
      {},
      parts("tools"),
      h("a", { href: "docs" }, "API"),
      h(
        "button",
        { onclick: switchLanguage, lang: languageTag(otherLanguage()) },
        t("other_language"),
      ),
    ),
    !state.screen &&
      h(
        "div.game",
        {},
        regionButton(state),
        h("button.pill", { onclick: newDeal, "data-once": "" }, t("next_deal")),
      ),
  );
}

function notice({ say, alarming, undoable, retry }) {
  const dismiss = () => update({ notice: null });
  return h(
    "div.notice",
    { role: "alert", class: [alarming && "alarming"] },
    h("p", {}, say()),
    undoable && h("button.link", { onclick: undo, "data-once": "" }, t("undo")),
    retry && retryButton(),
    h("button.close", { onclick: dismiss, "aria-label": t("dismiss"), "data-once": "" }, "×"),
  );
}

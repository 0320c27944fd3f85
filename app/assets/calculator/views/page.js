// The whole page.

/** @import { Child } from "../types.js" */
/** @import { DeskView } from "../desks.js" */

import { act, nextDeal } from "../actions.js";
import { CALCULATOR, goBack, route, screenBefore, screenShown } from "../address.js";
import { catalogueOf } from "../catalogue.js";
import { deskCalled, deskOnScreen, MAIN, nameOnScreen, screensDesk } from "../desks.js";
import { h } from "../dom.js";
import { features } from "../features.js";
import { languageTag, otherLanguage, said, setLanguage, t } from "../i18n.js";
import { hasLentStakes } from "../model/desk.js";
import { dismiss, notice } from "../notices.js";
import { redraw, together } from "../store.js";
import { failureView, once, retryButton } from "./controls.js";
import { dialogViews } from "./dialog.js";
import { endingCard } from "./ending.js";
import { nameSeats } from "./names.js";
import { regionButton } from "./region-picker.js";
import { resultCard } from "./result.js";
import { seatCards } from "./seats.js";
import { shareCard } from "./share.js";
import { statementsCard } from "./statements.js";
import { summaryBar } from "./summary.js";
import { tableCard } from "./table.js";

/**
 * Each feature's part keeps one place, however many elements it has.
 * @param {(feature: (typeof features)[0]) => Child} view
 */
const parts = (view) => features.map((feature) => h("div.contents", {}, view(feature)));

export function page() {
  const screen = screenShown();
  const hasCards = !screen || screensDesk() !== null;
  const current = deskOnScreen();
  const desk = hasCards ? current : null;
  nameSeats(desk && features.map(({ names }) => names?.(desk)).find(Boolean));
  const top = screen && [backButton(), screen.view(route().args)];
  return [
    masthead(desk),
    desk ? cards(desk, top) : withoutCards(top, hasCards),
    h("div.dock", {}, noticeView(desk), desk && summaryBar(desk)),
    dialogViews(current),
  ];
}

/** @type {(desk: DeskView, top: Child) => Child} */
function cards(desk, top) {
  const isMain = desk.name === MAIN;
  const banners = isMain && [parts(({ banner }) => banner?.(desk)), exampleBanner(desk)];
  return h(
    "main.table",
    { tabindex: -1, "data-key": `desk ${desk.name}` },
    h(
      "div.stack",
      {},
      h("div.contents", {}, top, banners),
      seatCards(desk),
      endingCard(desk),
      statementsCard(desk),
      tableCard(desk),
    ),
    h("div.stack.answers", {}, resultCard(desk), isMain && shareCard(desk)),
  );
}

/** @type {(top: Child, awaitsDesk: boolean) => Child} */
function withoutCards(top, awaitsDesk) {
  const desk = awaitsDesk ? deskCalled(nameOnScreen()) : undefined;
  const failure = desk && catalogueOf(desk.region)?.failure;
  const awaited = failure ? failureView(null, failure) : h("p.starting", {}, t("loading"));
  return h("main.screen", { tabindex: -1, "data-key": "screen" }, top, awaitsDesk && awaited);
}

function backButton() {
  const label = (screenBefore() ?? CALCULATOR) === CALCULATOR ? t("back") : t("back_one");
  return h("button.link.back", { onclick: goBack, "data-once": "" }, "‹ ", label);
}

/**
 * An example that is being changed looks like a deal of one's own, and may pay very differently.
 * @param {DeskView} desk
 */
function exampleBanner(desk) {
  const misleads = desk.origin === "example" && desk.edited && hasLentStakes(desk);
  return misleads && h("div.banner", {}, h("p", {}, t("examples.stakes")));
}

/** @param {DeskView | null} desk */
function masthead(desk) {
  function switchLanguage() {
    setLanguage(otherLanguage());
    redraw();
  }
  return h(
    "header.masthead",
    {},
    h("h1", {}, h("span", { lang: "zh-CN" }, "算番"), h("small", {}, t("tagline"))),
    h(
      "div.tools",
      {},
      parts(({ tools }) => tools?.()),
      h("a", { href: "docs" }, "API"),
      h(
        "button",
        { onclick: switchLanguage, lang: languageTag(otherLanguage()) },
        t("other_language"),
      ),
    ),
    desk?.name === MAIN &&
      h("div.game", {}, regionButton(desk), once("pill", t("next_deal"), nextDeal)),
  );
}

/**
 * What the page has to say and what the desk has, in one box.
 * @param {DeskView | null} desk
 */
function noticeView(desk) {
  const [told, own] = [notice(), desk?.notice];
  const notices = [told, own].filter((each) => each !== null && each !== undefined);
  if (!notices.length) return null;
  const offer = own?.offer;
  const undo = () =>
    together(() => {
      dismiss();
      if (told?.undo) told.undo();
      else act({ type: "undo" });
    });
  const close = () => (own ? act({ type: "dismiss" }) : dismiss());
  return h(
    "div.notice",
    { role: "alert", class: [notices.some(({ alarming }) => alarming) && "alarming"] },
    h(
      "p",
      {},
      notices.map(({ words }) => said(words)).join(" "),
      offer && once("link.offer", said(offer.label), () => act(offer.action)),
    ),
    (told?.undo || own) && once("link", t("undo"), undo),
    told?.retry && retryButton(),
    once("close", "×", close, { "aria-label": t("dismiss") }),
  );
}

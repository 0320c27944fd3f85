// The player's own evening, and what can be done to it.

import { notify } from "../../actions.js";
import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { isBlank } from "../../model/deal.js";
import { state } from "../../store.js";
import { segments } from "../../views/controls.js";
import { closeDialog, closeScreen, openDialog, openScreen } from "../../views/dialog.js";
import { book, nameDealer, seatingAt, turnTo } from "../book.js";
import { changeAt, isCounted, isPlayed, stillFits, TURN_FIELDS, without } from "../model/sheet.js";
import { alignTable, correctOnTable } from "../table.js";
import { propose } from "./consequences.js";
import { openFineForm, openForm } from "./entry-form.js";
import { earlierCard } from "./guest.js";
import {
  confirm,
  entryTitle,
  footer,
  once,
  personOptions,
  screenOf,
  seatingText,
  storageWarning,
} from "./parts.js";
import { openSetup, setupScreen } from "./setup.js";
import {
  chartPart,
  dealsCard,
  entryDetails,
  settlingCard,
  sharePart,
  stakesText,
  story,
  totalsPart,
} from "./sheet.js";

export const openEvening = () => openScreen(eveningScreen);

export function eveningScreen() {
  if (!book.sheet) return screenOf("setup", setupScreen(state), earlierCard());
  const { sheet, region } = book;
  return screenOf(
    "own",
    h(
      "section.card.evening-standing",
      { "aria-label": t("evening.title") },
      h(
        "header",
        {},
        h("h2", {}, t("evening.title"), h("small", {}, stakesText(book))),
        region && h("button.link", { onclick: () => openSetup() }, t("evening.settings")),
      ),
      storageWarning(),
      totalsPart(book, seatingAt()?.dealer),
      chartPart(book),
      nextLine(
        seatingAt() && h("button.link", { onclick: askWhoDeals }, t("evening.change_dealer")),
      ),
      !sheet.deals.length && h("p.hint", {}, t("evening.first_steps")),
    ),
    dealsCard(book, openEntry),
    settlingCard(book),
    h(
      "section.card",
      { "aria-label": t("share") },
      sharePart(book),
      h("div.part", {}, h("button.chip", { onclick: askToEnd }, t("evening.end"))),
    ),
    earlierCard(),
    region &&
      footer(
        h(
          "div.evening-buttons",
          {},
          once("chip", t("evening.fine"), openFineForm),
          once("chip", t("evening.with_tiles"), toTable),
          once("chip.primary", t("evening.count_one"), () => openForm()),
        ),
      ),
  );
}

/** Say what was just recorded, so that a wrong winner is noticed at once. */
export function tellRecorded(index) {
  const { sheet } = book;
  notify(() => {
    const row = book.sheet === sheet ? book.standing.rows[index] : undefined;
    const told = story(book.region, sheet.deals[index], row);
    return t("evening.recorded", { title: entryTitle(sheet, index), story: told });
  });
}

async function toTable() {
  if (isBlank(state.deal)) await alignTable();
  closeScreen();
}

/** Which deal is next, and who deals it. */
export function nextLine(button) {
  const { sheet, region } = book;
  const next = seatingAt();
  const words = [entryTitle(sheet, sheet.deals.length), next && seatingText(region, next)];
  return h("div.evening-next", {}, h("p", {}, words.filter(Boolean).join(" · ")), button);
}

function askWhoDeals() {
  function choose(name) {
    closeDialog();
    nameDealer(name === book.standing.next?.dealer ? null : name);
  }
  const isChosen = (name) => name === seatingAt()?.dealer;
  openDialog(t("evening.who_deals"), () => [
    h("p.hint", {}, t("evening.who_deals_hint")),
    book.sheet && dealerButtons(isChosen, choose),
  ]);
}

function dealerButtons(isChosen, choose) {
  const options = personOptions(book.sheet.people);
  return h("div.evening-question", {}, segments(t("evening.dealer"), options, isChosen, choose));
}

function askToEnd() {
  const end = () => turnTo(null) && openEvening();
  const words = () => (book.sheet?.deals.length ? t("evening.end_words") : t("evening.end_empty"));
  confirm(t("evening.end"), words, t("evening.end_yes"), end);
}

function openEntry(index) {
  const change = changeAt(book.sheet, index);
  const { was } = change;
  const title = entryTitle(book.sheet, index);

  async function correct() {
    closeDialog();
    if (isCounted(was)) openForm(index);
    else if (!seatingAt(index)) notify(() => t("evening.seats_unknown"), { alarming: true });
    else if (await correctOnTable(index)) closeScreen();
  }

  function setDealer(dealer) {
    closeDialog();
    if (dealer === seatingAt(index)?.dealer) return;
    const byRule = was.dealer && dealer === null;
    const entry = byRule ? without(was, ["dealer", ...TURN_FIELDS]) : { ...was, dealer };
    propose(t("evening.correct_title", { title }), { ...change, entry });
  }

  function remove() {
    closeDialog();
    propose(t("evening.remove_title", { title }), change);
  }

  const dealerPart = () =>
    h(
      "div.part",
      {},
      h("h3", {}, t("evening.dealer")),
      dealerButtons((name) => name === (seatingAt(index) ?? was).dealer, setDealer),
      was.dealer && h("button.link", { onclick: () => setDealer(null) }, t("evening.by_rule")),
    );

  openDialog(title, () => {
    if (!stillFits(book.sheet, change)) return h("p", {}, t("evening.other_tab"));
    return [
      entryDetails(book, index),
      isPlayed(was) && dealerPart(),
      h(
        "div.actions",
        {},
        once("chip.evening-danger", t("evening.remove"), remove),
        book.region && once("chip.primary", t("evening.correct"), correct),
      ),
    ];
  });
}

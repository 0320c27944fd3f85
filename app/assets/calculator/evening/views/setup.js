// Who plays, and for what. Nothing changes until the button is pressed.

import { Unreachable } from "../../api.js";
import { keyOf, servedRegions } from "../../catalogue.js";
import { h } from "../../dom.js";
import { labelled, t, term } from "../../i18n.js";
import { keptRegion, keptStakes } from "../../kept.js";
import { changedRules, same, SEATS } from "../../model/deal.js";
import { FLAT_AMOUNT } from "../../model/stakes.js";
import { nameText } from "../../model/wording.js";
import { isSlow } from "../../replies.js";
import { together } from "../../store.js";
import { bilingual, failureView, field, largeDisclosure, once } from "../../views/controls.js";
import { regionPicker } from "../../views/region-picker.js";
import { ruleFields } from "../../views/setting.js";
import { stakeFields } from "../../views/stakes.js";
import { act, book, draftAt, dropDraft, newId, now, writeDraft } from "../kept.js";
import { askToLast } from "../lasting.js";
import { eveningsIn } from "../model/book.js";
import { newEvening } from "../model/evening.js";
import {
  knownNames,
  namesProblem,
  settled,
  setupAfter,
  setupOf,
  usualChairs,
} from "../model/setup.js";
import { LONGEST_NAME, MOST_PEOPLE, seatedAfter, tidyName } from "../model/sheet.js";
import { backToSheet } from "../places.js";
import { read, regionOf } from "../reading.js";
import { keepingCard } from "./backup.js";
import { beforeAndAfter, make } from "./changes.js";
import { colourOf, enabledIf, entryTitle, screenOf, storageWarning } from "./parts.js";
import { earlierCard } from "./ranking.js";
import { refusalView } from "./sheet.js";

/** @import {Catalogue} from "../../types.js" */
/** @import {Slot} from "../model/drafts.js" */
/** @import {Evening} from "../model/evening.js" */
/** @import {Setup} from "../model/setup.js" */

/**
 * @typedef {object} Form
 * @property {Evening | null} evening The one that is being changed.
 * @property {Slot} slot
 * @property {Setup} setup
 * @property {(parts: Partial<Setup>) => void} change
 * @property {Catalogue | null} region
 */

const MOST_OFFERED = 12;

export function startScreen() {
  const [last] = book().earlier;
  const slot = { key: "start", owner: last?.id ?? null };
  const offered = last ? setupAfter(last) : ownSetup();
  return screenOf("start", offered && setupCard(null, slot, offered), earlierCard(), keepingCard());
}

/**
 * The calculator's region and stakes.
 * @returns {Setup | undefined}
 */
function ownSetup() {
  const region = keptRegion() ?? servedRegions()[0]?.id;
  if (!region) return undefined;
  return setupOf({ region, ...keptStakes({ key: keyOf(region) }), people: [], deals: [] });
}

/** @param {Evening} evening */
export function settingsScreen(evening) {
  const offered = setupOf(evening.sheet);
  const slot = { key: "settings", owner: [evening.id, offered] };
  return screenOf("settings", setupCard(evening, slot, offered));
}

/**
 * @param {Evening | null} evening
 * @param {Slot} slot
 * @param {Setup} offered
 */
function setupCard(evening, slot, offered) {
  /** @type {Setup} */
  const setup = draftAt(slot) ?? offered;
  /** @type {Form} */
  const form = {
    evening,
    slot,
    setup,
    change: (parts) => writeDraft(slot, { ...setup, ...parts }),
    region: regionOf(setup.region),
  };
  const title = evening ? t("evening.settings") : t("evening.start_title");
  return h(
    "section.card.evening-setup",
    { "aria-label": title },
    h("h2", {}, title),
    h("p.hint", {}, evening?.ids.length ? t("evening.settings_hint") : t("evening.start_hint")),
    storageWarning(),
    "damaged" in book() && h("p.failure", {}, t("evening.damaged")),
    namesPart(form),
    field(t("regions"), regionButton(form, offered)),
    stakesPart(form),
    verdict(form),
  );
}

/** @param {Form} form */
function namesPart({ evening, setup, change, region }) {
  const begun = Boolean(evening?.ids.length);
  const chairs = evening && begun ? seatedAfter(evening.sheet, 0).length : usualChairs(region);
  const count = Math.max(chairs, setup.names.length);
  const names = Array.from({ length: count }, (_, at) => setup.names[at] ?? "");
  /** @type {(at: number, name: string) => void} */
  const setName = (at, name) => change({ names: Object.assign([...names], { [at]: name }) });

  /** @param {KeyboardEvent & {target: HTMLElement}} event */
  function onkeydown({ key, isComposing, target }) {
    if (key !== "Enter" || isComposing) return;
    const next = target.parentElement?.nextElementSibling?.querySelector("input");
    if (next) next.focus();
    else target.blur();
  }

  /** @type {(name: string, at: number) => Node} */
  function box(name, at) {
    const label = t("evening.name_label", { number: at + 1 });
    const place = at < chairs ? term("wind", SEATS[at]) : t("evening.waiting");
    return h(
      "div",
      { class: [colourOf(at)] },
      h("span", { "aria-hidden": true }, begun ? at + 1 : place),
      h("input", {
        "aria-label": label,
        placeholder: [t("evening.name_first"), label][at] ?? t("evening.name_optional"),
        maxlength: LONGEST_NAME,
        autocomplete: "off",
        enterkeyhint: "next",
        value: name,
        oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
          setName(at, target.value),
        onkeydown,
      }),
      !begun &&
        h(
          "button.close",
          { onclick: () => setName(at, ""), "aria-label": t("take_back", { what: name || label }) },
          "×",
        ),
    );
  }

  // Once deals are recorded, a box stands for its person, and an emptied one is not for another.
  const free = names.findIndex((name, at) => !name && !(begun && evening?.sheet.people[at]));
  /** @param {string} name */
  const offer = (name) => once("chip", name, () => setName(free < 0 ? count : free, name));
  const others = knownNames(eveningsIn(book())).filter(
    (name) => !names.map(tidyName).includes(name),
  );
  return [
    h("div.evening-names", {}, names.map(box)),
    count < MOST_PEOPLE &&
      h(
        "div.chips.evening-known",
        {},
        others.slice(0, MOST_OFFERED).map(offer),
        free < 0 && once("chip", t("evening.one_more"), () => setName(count, "")),
      ),
  ];
}

/**
 * @param {Form} form
 * @param {Setup} offered
 */
function regionButton({ setup, change, region }, offered) {
  const key = keyOf(setup.region);
  /** @param {Setup["region"]} sent */
  function choose(sent) {
    if (keyOf(sent) === key) return;
    const { rules } =
      keyOf(sent) === keyOf(offered.region) ? offered : keptStakes({ key: keyOf(sent) });
    change(setupOf({ region: sent, base: setup.base, rules, people: setup.names, deals: [] }));
  }
  return h(
    "button.pill.region",
    {
      "aria-label": labelled(t("regions"), region ? nameText(region) : t("loading")),
      "aria-haspopup": "dialog",
      "data-chosen": region?.id,
      onclick: () => regionPicker(key, choose),
    },
    h("span", {}, region ? bilingual(region) : t("loading")),
  );
}

/** @param {Form} form */
function stakesPart({ setup: { base, rules }, change, region }) {
  if (!region) return null;
  const count = changedRules({ rules }, region).filter(
    ({ rule }) => rule.id !== FLAT_AMOUNT,
  ).length;
  const summary = [t("rules"), count > 0 && h("span.tag", {}, t("rules_changed", { count }))];
  // The names say how many play.
  const offered = { ...region, rules: region.rules.filter(({ id }) => id !== "player_count") };
  /** @type {(id: string, value: any) => void} */
  const onchange = (id, value) =>
    change(id === "base" ? { base: value } : { rules: { ...rules, [id]: value } });
  return [
    h("div", {}, stakeFields(region, { base, rules }, onchange)),
    largeDisclosure("evening-rules", summary, () => ruleFields(offered, rules, onchange)),
  ];
}

/** @param {Form} form */
function verdict({ evening, slot, setup, region }) {
  const problem = namesProblem(setup, evening);
  const outcome = settled(setup, evening, region);
  // A name changes no money, so typing one asks the service nothing.
  const standIns = setup.names.map((name, at) => tidyName(name) && String(at + 1));
  const checked = !problem && read(settled({ ...setup, names: standIns }, evening, region).sheet);
  const { standing, failure } = checked || {};
  const current = evening && read(evening.sheet);
  const isOffline = failure instanceof Unreachable || isSlow();
  const ready = region && checked && (standing?.next || isOffline);

  /** @param {import("../model/standing.js").Standing} each */
  const money = ({ rows }) => rows.map(({ settlement }) => settlement?.totals);
  const reprices =
    current && standing?.transfers && !same(money(standing), money(current.standing));

  function leave() {
    dropDraft(slot);
    backToSheet();
  }

  function save() {
    if (evening) {
      const say = () => t("evening.settings_saved");
      return make({
        evening,
        action: { type: "revise", of: evening, ...outcome },
        say,
        done: leave,
      });
    }
    together(() => {
      act({ type: "carry_on", evening: newEvening(newId(), outcome.sheet), now: now() });
      dropDraft(slot);
    });
    askToLast();
  }

  const broken = standing?.broken;
  return h(
    "div.part",
    {},
    reprices && h("p.evening-warning", {}, t("evening.reprices_all")),
    reprices && beforeAndAfter(current, read(outcome.sheet)),
    broken && [
      h(
        "p.evening-warning",
        {},
        t("evening.breaks", { title: entryTitle(outcome.sheet, broken.index) }),
      ),
      refusalView(region, broken.errors),
    ],
    failure && failureView(region, failure),
    h("p.hint", { "aria-live": "polite" }, problem && problemText(problem)),
    h(
      "div.evening-buttons",
      {},
      evening && once("chip", t("evening.cancel"), leave),
      once(
        "chip.primary",
        evening ? t("evening.save") : t("evening.start"),
        save,
        enabledIf(ready),
      ),
    ),
  );
}

/** @param {NonNullable<ReturnType<typeof namesProblem>>} problem */
function problemText({ about, name }) {
  if (about === "twice") return t("evening.name_twice", { name });
  return about === "needed" ? t("evening.name_needed", { name }) : t("evening.name_two");
}

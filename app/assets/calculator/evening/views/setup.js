// Who plays, and for what. The region is the table's, and is chosen as it is there.

import { notify } from "../../actions.js";
import { Unreachable } from "../../api.js";
import { keyOf } from "../../catalogue.js";
import { h } from "../../dom.js";
import { t, term } from "../../i18n.js";
import { keepChanges } from "../../kept.js";
import { changedRules, same, SEATS } from "../../model/deal.js";
import { set } from "../../model/edits.js";
import { labelOf } from "../../model/wording.js";
import { chooseRegion } from "../../opening.js";
import { asking, state, update } from "../../store.js";
import { failureView, field, largeDisclosure, numberInput } from "../../views/controls.js";
import { openScreen } from "../../views/dialog.js";
import { regionButton } from "../../views/region-picker.js";
import { ruleFields } from "../../views/setting.js";
import { book, revise, turnTo } from "../book.js";
import { LONGEST_NAME, renamed, tidyName, without } from "../model/sheet.js";
import { faultyIndex, requestOf } from "../standing.js";
import { alignTable } from "../table.js";
import { beforeAndAfter } from "./consequences.js";
import { openEvening } from "./own.js";
import { entryTitle, once, screenOf, storageWarning } from "./parts.js";

const check = asking();

// `was` is the evening being changed. The rest is what was typed: `rules` by region, and any `base`.
const blank = () => ({ was: null, names: null, rules: new Map() });
let form = blank();

/** Change the evening's names or stakes. `asTable` starts from the table's region, base and rules. */
export async function openSetup({ asTable = false } = {}) {
  const was = book.sheet;
  form = { ...blank(), was, names: was.people };
  if (!asTable) {
    if (state.region.key !== keyOf(was.region) && !(await chooseRegion(was.region))) return;
    form.base = was.base;
    form.rules.set(state.region.key, was.rules ?? {});
  }
  openScreen(settingsScreen);
}

const settingsScreen = (now) => screenOf("settings", setupCard(now, form.was));

export function setupScreen(now) {
  if (form.was) form = blank();
  return setupCard(now, null);
}

function namesTyped(was) {
  const names = form.names ?? book.earlier[0]?.sheet.people ?? [];
  // Once a deal is recorded, nobody joins or leaves.
  return was?.deals.length ? names : SEATS.map((_, at) => names[at] ?? "");
}

function stakesTyped({ region, deal }) {
  const { base } = "base" in form ? form : deal;
  return stakesOf({ base, rules: form.rules.get(region.key) ?? deal.rules });
}

const stakesOf = ({ base, rules = {} }) => ({ base, rules: without(rules, ["player_count"]) });

function sheetFrom(now, was) {
  const people = namesTyped(was).map(tidyName).filter(Boolean);
  const rename = (name) => people[was.people.indexOf(name)] ?? name;
  const deals = was?.deals.map((entry) => renamed(entry, now.region, rename)) ?? [];
  return { region: now.region.sent, ...stakesTyped(now), people, deals };
}

function namesProblem({ people }, was) {
  const twice = people.find((name, at) => people.indexOf(name) !== at);
  if (twice) return t("evening.name_twice", { name: twice });
  if (was?.deals.length && people.length < was.people.length) return t("evening.name_each");
  return people.length < 2 ? t("evening.name_two") : null;
}

function setupCard(now, was) {
  const title = was ? t("evening.settings") : t("evening.start_title");
  const sheet = sheetFrom(now, was);
  return h(
    "section.card.evening-setup",
    { "aria-label": title },
    h("h2", {}, title),
    h("p.hint", {}, was?.deals.length ? t("evening.settings_hint") : t("evening.start_hint")),
    storageWarning(),
    book.hasDamaged && h("p.failure", {}, t("evening.damaged")),
    h("div.evening-names", {}, namesTyped(was).map(nameBox(was))),
    field(t("regions"), regionButton(now)),
    stakesFields(now),
    verdict(now.region, sheet, was),
  );
}

const nameBox = (was) => (name, at, names) => {
  function oninput({ target }) {
    form.names = names.map((each, place) => (place === at ? target.value : each));
    update();
  }
  function onkeydown({ key, isComposing, target }) {
    if (key !== "Enter" || isComposing) return;
    const next = target.parentElement.nextElementSibling?.querySelector("input");
    if (next) next.focus();
    else target.blur();
  }
  const label = t("evening.name_label", { number: at + 1 });
  const optional = at > 1 && !was?.deals.length;
  return h(
    "label",
    { class: [`evening-person-${at}`] },
    h("span", { "aria-hidden": true }, term("wind", SEATS[at])),
    h("input", {
      "aria-label": label,
      placeholder: optional ? t("evening.name_optional") : at ? label : t("evening.name_first"),
      maxlength: LONGEST_NAME,
      autocomplete: "off",
      enterkeyhint: "next",
      value: name,
      oninput,
      onkeydown,
    }),
  );
};

function stakesFields(now) {
  const { region } = now;
  const { base, rules } = stakesTyped(now);
  function changeRule(id, value) {
    const next = { ...rules };
    set(next, id, value);
    form.rules.set(region.key, next);
    update();
  }
  function onchange(value) {
    form.base = value;
    update();
  }
  const label = labelOf(region, "base");
  const count = changedRules({ rules }, region).length;
  const summary = [t("rules"), count > 0 && h("span.tag", {}, t("rules_changed", { count }))];
  // The names say how many play.
  const offered = { ...region, rules: region.rules.filter(({ id }) => id !== "player_count") };
  return [
    field(label, numberInput({ label, value: base, fallback: 1, decimals: true, onchange })),
    largeDisclosure("evening-rules", summary, () => ruleFields(offered, rules, changeRule)),
  ];
}

function verdict(region, sheet, was) {
  const problem = namesProblem(sheet, was);
  // The names are left out while they can change no money, so that typing one asks nothing.
  const people = was?.deals.length ? was.people : SEATS.slice(0, sheet.people.length);
  const reply = check(problem ? null : requestOf({ ...sheet, people, deals: was?.deals }));
  const { answer, failure } = reply ?? {};
  const broken = failure ? faultyIndex(failure) : null;
  const refused = failure && broken === null && !(failure instanceof Unreachable);
  const rows = answer?.deals ?? [];
  const totalsIn = (each) => each.map(({ totals }) => totals);
  const reprices = answer && was && !same(totalsIn(rows), totalsIn(book.standing.rows));

  async function save() {
    if (!(was ? revise(was, sheet) : turnTo(sheet))) {
      if (was) openEvening();
      return;
    }
    keepChanges(region, stakesOf(was ?? state.deal), sheet);
    form = blank();
    openEvening();
    await alignTable();
    if (was) notify(() => t("evening.settings_saved"));
  }

  return h(
    "div.part",
    {},
    reprices && h("p.evening-warning", {}, t("evening.reprices_all")),
    reprices && beforeAndAfter(was, book.standing, { rows }),
    broken !== null &&
      h("p.evening-warning", {}, t("evening.breaks", { title: entryTitle(was, broken) })),
    failure && failureView(region, failure),
    h("p.hint", { "aria-live": "polite" }, problem),
    h(
      "div.evening-buttons",
      {},
      was && once("chip", t("evening.cancel"), openEvening),
      once("chip.primary", was ? t("evening.save") : t("evening.start"), save, {
        disabled: problem || refused || !reply ? "" : undefined,
      }),
    ),
  );
}

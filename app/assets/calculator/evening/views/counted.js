// The questions of a counted deal. Each view is given {draft, table, act, refusal}: `act` turns a
// change to the draft into a handler. A question shows once those before it are answered.

import { h } from "../../dom.js";
import { t, term } from "../../i18n.js";
import { set } from "../../model/edits.js";
import { copiesOf } from "../../model/tiles.js";
import { plain, unitOf } from "../../model/wording.js";
import { disclosure, field, numberInput, segments, toggle } from "../../views/controls.js";
import { settingControl } from "../../views/setting.js";
import {
  asksBirds,
  asksSpecial,
  checkedAtDraw,
  dropWins,
  fieldOf,
  newWin,
  playsOn,
  setExhausted,
  settlingLosers,
  setWay,
  setWinner,
  stillIn,
  toggleOtherWinner,
} from "../model/counted.js";
import { gangsCard } from "./gangs.js";
import { choice, once, personOptions, question } from "./parts.js";

const KEYS = 11; // with the box for any other number, two rows of six
const WILD_COPIES = 4;
const SELF = null; // in place of a discarder

const upTo = (low, high) => Array.from({ length: high - low + 1 }, (_, step) => low + step);
const numbered = (numbers) => numbers.map((id) => ({ id, label: String(id) }));

export function endingButtons({ draft, table, act }) {
  const ending = draft.wins.length ? "won" : "draw";
  const choose = act((id) => {
    if (id === ending) return;
    dropWins(draft, table, 0);
    setExhausted(draft, table, id === "draw");
    if (id === "won") draft.wins.push(newWin(table));
  });
  const options = ["won", "draw"].map((id) => ({ id, label: term("ending", id) }));
  return segments(t("ending"), options, (id) => id === ending, choose);
}

export function countedCards(given, header) {
  const { draft } = given;
  return [
    h(
      "section.card",
      { "aria-label": t("ending") },
      header,
      h(
        "div",
        {},
        draft.wins.map((_, turn) => winPart(given, turn)),
      ),
      whatNext(given),
      h(
        "div",
        {},
        checkedAtDraw(draft, given.table).map((name) => readiness(given, name)),
      ),
      losersPart(given),
      piaoPart(given),
    ),
    gangsCard(given),
    seldomCard(given),
  ];
}

function winPart(given, turn) {
  const { draft, table, act } = given;
  const win = draft.wins[turn];
  const [winner] = win.winners;
  const title = t("win_number", { number: turn + 1 });
  // Whoever a later win names is that win's to give up.
  const free = (name) => !draft.wins.some((other) => other !== win && other.winners.includes(name));
  const candidates = personOptions(stillIn(draft, table, turn)).map((option) => ({
    ...option,
    disabled: !free(option.id),
  }));
  const remove = act(() => dropWins(draft, table, turn));
  return h(
    "div",
    { role: "group", "aria-label": title, class: [turn > 0 && "part"] },
    draft.wins.length > 1 &&
      h(
        "header",
        {},
        h("h3", {}, title),
        turn === draft.wins.length - 1 &&
          once("close", "×", remove, { "aria-label": t("win_remove") }),
      ),
    choice(
      term("evening.ask", "winner"),
      candidates,
      winner,
      act((name) => name !== winner && setWinner(draft, table, win, name)),
    ),
    winner && wayPart(given, win, candidates),
    h("div", {}, win.win_type && win.winners.map((name) => countPart(given, name))),
    winner && asksSpecial(table, win) && specialPart(given, win),
    wantsTile(given, win, turn)
      ? winningTilePart(given, win)
      : winner && asksBirds(table, win) && birdsPart(given, win),
  );
}

function wayPart({ draft, table, act }, win, candidates) {
  const { winTypes, rule } = table;
  const taken = winTypes.filter((type) => type !== "self_draw");
  const others = candidates.filter(({ id }) => id !== win.winners[0]);
  const options = [
    ...(winTypes.includes("self_draw") ? [{ id: SELF, label: term("win_type", "self_draw") }] : []),
    ...(taken.length ? personOptions(others.map(({ id }) => id)) : []),
  ];
  const choose = act((from) => {
    if (from === SELF) setWay(draft, table, win, "self_draw");
    else setWay(draft, table, win, win.discarder ? win.win_type : taken[0], from);
  });
  const robbed = win.win_type === "rob_gang";
  const rob = act(() => setWay(draft, table, win, robbed ? "discard" : "rob_gang", win.discarder));
  const alsoWins = ({ id: name }) =>
    toggle(
      t("evening.also_wins", { name }),
      win.winners.includes(name),
      act(() => toggleOtherWinner(draft, table, win, name)),
    );
  const mayClaim = ({ id, disabled }) => id !== win.discarder && !disabled;
  const label =
    taken.join() === "rob_gang" ? t("evening.robbed_from") : term("evening.ask", "from");
  return [
    choice(label, options, win.win_type && (win.discarder ?? SELF), choose),
    win.discarder &&
      h(
        "div.chips",
        {},
        taken.length > 1 && toggle(term("win_type", "rob_gang"), robbed, rob),
        rule("multiple_winners") && others.filter(mayClaim).map(alsoWins),
      ),
  ];
}

// "12" passes through "1", which is a key, and must stay in the box while it does.
let typedInto = null;

/** The likeliest numbers as keys, and a box for any other. `lead` are keys that come first. */
function fanKeys({ rule }, label, fan, choose, lead = []) {
  const low = lead.length ? 0 : rule("min_fan");
  const keys = upTo(low, Math.max(low, Math.min(rule("max_fan") || Infinity, low + KEYS - 1)));
  const options = [...lead, ...numbered(keys)];
  const onKey = typedInto !== label && options.some(({ id }) => id === fan);
  const from = (box) => (value) => {
    typedInto = box;
    choose(value);
  };
  const box = numberInput({
    label: t("evening.other_number"),
    value: onKey ? undefined : fan,
    fallback: t("evening.other"),
    onchange: from(label),
  });
  return h(
    "div.evening-keys",
    {},
    segments(label, options, (id) => id === fan, from(null)),
    box,
  );
}

function countPart({ draft, table, act }, name) {
  const { region } = table;
  const player = draft.players[name];
  const label = t("evening.how_many", { name, unit: unitOf(region) });
  const setter = (id) => act((value) => set(player, id, value));
  const copies = region.wild_tiles.reduce((sum, tile) => sum + copiesOf(tile), 0) || WILD_COPIES;
  function wilds(id) {
    const setting = fieldOf(region, "player", id);
    const chosen = player[id] ?? setting?.default ?? undefined;
    return setting && choice(setting.label, numbered(upTo(0, copies)), chosen, setter(id));
  }
  return h(
    "div",
    { role: "group", "aria-label": name },
    question(label, player.fan === undefined, fanKeys(table, label, player.fan, setter("fan"))),
    wilds("wilds_held"),
    wilds("wilds_discarded"),
  );
}

function specialPart({ table, act }, win) {
  const options = [{ id: null, label: t("evening.plain_draw") }, ...table.specials];
  const choose = act((id) => (win.special = id));
  return choice(term("evening.ask", "special"), options, win.special, choose);
}

function controlFor({ table, act }, setting, record, more = {}) {
  const onchange = act((value) => set(record, setting.id, value));
  const { region, deal } = table;
  return settingControl({ region, deal, setting, sent: record[setting.id], onchange, ...more });
}

function birdsPart(given, win) {
  const { table, act } = given;
  const setting = fieldOf(table.region, "win", "birds");
  const count = table.rule("bird_count");
  const none = win.birds?.length === 0;
  const allows = (_, picked) => picked.length < count;
  const sayNone = act(() => set(win, "birds", none ? undefined : []));
  return question(
    [setting.label, h("small", {}, t("evening.birds_hint", { count }))],
    !win.birds,
    h(
      "div.chips",
      {},
      controlFor(given, setting, win, { allows }),
      toggle(t("doubt.no_birds"), none, sayNone),
      lastTileChip(given, win),
    ),
  );
}

function lastTileChip({ table, act }, win) {
  const setting = fieldOf(table.region, "win", "last_tile");
  const flip = act(() => {
    set(win, "last_tile", !win.last_tile || undefined);
    delete win.winning_tile;
  });
  return setting && toggle(setting.label, Boolean(win.last_tile), flip);
}

/** Whether the service wants this win's tile, as it does where the last tile is every bird. */
function wantsTile({ refusal }, win, turn) {
  const missing = ({ pointer }) => pointer.endsWith(`/wins/${turn}/winning_tile`);
  return Boolean(win.winning_tile || refusal?.errors.some(missing));
}

function winningTilePart(given, win) {
  const setting = { id: "winning_tile", type: "tile", label: t("need.last_tile") };
  const controls = [controlFor(given, setting, win), lastTileChip(given, win)];
  return question(setting.label, !win.winning_tile, h("div.chips", {}, controls));
}

/** Where play goes on after a win. */
function whatNext({ draft, table, act }) {
  const last = draft.wins.at(-1);
  if (!last?.win_type || !last.winners.length || !playsOn(draft, table)) return null;
  const options = [
    { id: "won", label: t("win_add") },
    { id: "draw", label: t("then_draw") },
  ];
  const choose = act((id) => {
    if (id === "draw" && draft.wall_exhausted) return;
    setExhausted(draft, table, id === "draw");
    if (id === "won") draft.wins.push(newWin(table));
  });
  const chosen = draft.wall_exhausted ? "draw" : undefined;
  return h("div.part", {}, choice(term("evening.ask", "next"), options, chosen, choose));
}

function readiness({ draft, table, act }, name) {
  const player = draft.players[name];
  const no = { id: false, label: t("not_ready") };
  if (!table.drawPaysByFan) {
    const options = [{ id: true, label: t("ready") }, no];
    const choose = act((ready) => (player.ready = ready));
    return choice(t("evening.is_ready", { name }), options, player.ready, choose);
  }
  const label = t("evening.best_wait", { name, unit: unitOf(table.region) });
  const told = player.ready === false ? false : player.fan;
  const choose = act((fan) => {
    set(player, "ready", fan === false ? false : undefined);
    set(player, "fan", fan === false ? undefined : fan);
  });
  return question(label, told === undefined, fanKeys(table, label, told, choose, [no]));
}

function losersPart({ draft, table, act }) {
  const losers = settlingLosers(draft, table);
  if (!losers.length || !draft.wins[0].win_type) return null;
  const unit = unitOf(table.region);
  function box(name) {
    const player = draft.players[name];
    const label = t("evening.how_many", { name, unit });
    const onchange = act((fan) => set(player, "fan", fan));
    return h("label", {}, h("span", {}, name), numberInput({ label, value: player.fan, onchange }));
  }
  const counted = losers.filter((name) => "fan" in draft.players[name]).length;
  return question(
    [t("evening.losers", { unit }), h("small", {}, t("evening.losers_hint"))],
    counted > 0 && counted < losers.length,
    h("div.evening-boxes", {}, losers.map(box)),
  );
}

function piaoPart({ draft: { context, wins }, table, act }) {
  if (!table.playsPiao || !wins[0]?.win_type) return null;
  const { piao } = context;
  const options = [{ id: null, label: t("evening.nobody") }, ...personOptions(table.people)];
  const isChosen = (name) => (name === null ? piao?.length === 0 : Boolean(piao?.includes(name)));
  const choose = act((name) => {
    context.piao = table.people.filter(
      (each) => name !== null && isChosen(each) !== (each === name),
    );
  });
  const label = term("evening.ask", "piao");
  return question(label, !piao, segments(label, options, isChosen, choose));
}

/** What few deals have: someone who pays for all, and opening wins. */
function seldomCard(given) {
  const { draft, table, act } = given;
  const { region } = table;
  const liable = fieldOf(region, "win", "liable");
  function liablePart(win, turn) {
    if (!win.winners.length) return null;
    const label =
      draft.wins.length > 1
        ? `${liable.label} · ${t("win_number", { number: turn + 1 })}`
        : liable.label;
    const others = stillIn(draft, table, turn + 1);
    const options = [{ id: null, label: t("evening.nobody") }, ...personOptions(others)];
    return choice(
      label,
      options,
      win.liable ?? null,
      act((name) => set(win, "liable", name ?? undefined)),
    );
  }
  const [opening, dice] = ["opening_wins", "opening_dice"].map((id) =>
    fieldOf(region, "player", id),
  );
  function openingPart(name) {
    const player = draft.players[name];
    const thrown = dice && (player.opening_wins || player.opening_dice);
    return h(
      "div",
      { role: "group", "aria-label": name },
      question(name, false, controlFor(given, opening, player)),
      thrown && field(dice.label, controlFor(given, dice, player), plain(region, dice.description)),
    );
  }
  const claims = Object.values(draft.players).filter((player) => player.opening_wins).length;
  const payers = draft.wins.map((win) => win.liable).filter(Boolean);
  const tag = (words) => h("span.tag", {}, words);
  const hasWinner = draft.wins.some((win) => win.winners.length);
  return (
    Boolean(opening || hasWinner) &&
    h(
      "section.card.evening-folded",
      {},
      opening &&
        disclosure([opening.label, claims > 0 && tag(claims)], table.people.map(openingPart)),
      hasWinner && disclosure([liable.label, payers.map(tag)], draft.wins.map(liablePart)),
    )
  );
}

// A deal that the table has counted for itself, while it is being entered.
//
// A draft is an entry in which every person has a record. This knows what a region's money depends
// on, from its catalogue, and so what to ask. The money itself is the service's.

import { isGang, MELD_SIZES, ruleValue, turnsUpBirds, WIN_TYPES } from "../../model/deal.js";
import { set } from "../../model/edits.js";
import { without } from "./sheet.js";

const OF_A_WINNER = ["fan", "wilds_held", "wilds_discarded"];

export const fieldOf = (region, place, wanted) =>
  region.fields[place].find(({ id }) => id === wanted);

/** What matters at a table: `sheet` under the catalogue `region`. */
export function tableOf({ people, rules = {} }, region) {
  const deal = { rules };
  const rule = (id) => ruleValue(deal, region, id);
  const amounts = (id) => ({ ...ruleValue({ rules: {} }, region, id), ...rules[id] });
  const pays = (kind) => region.payment_kinds.some(({ id }) => id === kind);
  const earns = (type) => isGang({ type }) && amounts("gang_money")[type] > 0;
  const specials = fieldOf(region, "win", "special")?.choices ?? [];
  return {
    people,
    region,
    deal,
    rule,
    winTypes: WIN_TYPES.filter((type) => rule("win_types").includes(type)),
    gangTypes: Object.keys(MELD_SIZES).filter((id) => rule("meld_types").includes(id) && earns(id)),
    // Any other special is only worth 番, which the table has counted.
    specials: specials.filter(({ id }) => id in amounts("multipliers")),
    playsPiao: pays("piao") && rule("piao_stake") > 0,
    losersSettle: pays("fan_difference"),
    drawPays: pays("not_ready"),
    drawPaysByFan: pays("not_ready") && rule("ready_money") === undefined,
  };
}

export function newWin({ winTypes }) {
  return { winners: [], ...(winTypes.join() === "self_draw" && { win_type: "self_draw" }) };
}

export function draftOf(entry, { people }) {
  const { players = {}, wins = [], context = {}, ...rest } = structuredClone(entry);
  const record = (name) => ({ melds: [], ...(Object.hasOwn(players, name) && players[name]) });
  const records = people.map((name) => [name, record(name)]);
  return { ...rest, players: Object.fromEntries(records), wins, context };
}

/** A recorded deal has had its questions answered: what it leaves out was "none". */
export function answeredDraftOf(entry, table) {
  const draft = draftOf(entry, table);
  if (table.playsPiao) draft.context.piao ??= [];
  for (const win of draft.wins) {
    if (asksSpecial(table, win)) win.special ??= null;
    if (asksBirds(table, win)) win.birds ??= [];
  }
  for (const { gang } of table.region.plays_on ? gangsOf(draft) : []) gang.after_wins ??= 0;
  return draft;
}

export function entryOf({ players, wins, context, ...rest }) {
  const records = Object.entries(players)
    .map(([name, player]) => [name, player.melds.length ? player : without(player, ["melds"])])
    .filter(([, player]) => Object.keys(player).length);
  return structuredClone({
    ...(records.length && { players: Object.fromEntries(records) }),
    ...(wins.length && { wins }),
    ...(Object.keys(context).length && { context }),
    ...rest,
  });
}

/** Those who have not won before this turn: by default, at all. */
export function stillIn(draft, { people }, turn = draft.wins.length) {
  const out = draft.wins.slice(0, turn).flatMap((win) => win.winners);
  return people.filter((name) => !out.includes(name));
}

export const gangsOf = (draft) =>
  Object.entries(draft.players).flatMap(([owner, { melds }]) =>
    melds.map((gang) => ({ owner, gang })),
  );

export const asksSpecial = (table, win) =>
  table.specials.length > 0 && win.win_type === "self_draw";

// Where the last tile is every bird, the service asks for that tile instead.
export const asksBirds = (table, win) =>
  turnsUpBirds(table.deal, table.region, win) && !(win.last_tile && win.winning_tile);

export const asksDiscarder = (table, gang) =>
  gang.type === "ming_gang" && table.rule("gang_discarder_pays");

export const playsOn = (draft, table) => table.region.plays_on && stillIn(draft, table).length > 1;

/** How many wins may have come before one of this person's gangs. */
export function winsBefore(draft, table, owner) {
  const own = draft.wins.findIndex((win) => win.winners.includes(owner));
  return table.region.plays_on ? (own < 0 ? draft.wins.length : own) : 0;
}

/** Whether this gang may have led to a losing discard (杠上炮), and would then earn nothing. */
export function mayHaveLost(draft, table, { owner, gang }) {
  const win = draft.wins[gang.after_wins];
  const lost = win?.win_type === "discard" && win.discarder === owner;
  return table.region.plays_on && lost && !gang.paid;
}

/** Those whose `ready`, or best wait, a draw pays by. */
export const checkedAtDraw = (draft, table) =>
  draft.wall_exhausted && table.drawPays ? stillIn(draft, table) : [];

export const settlingLosers = (draft, table) =>
  table.losersSettle && draft.wins[0]?.winners.length && stillIn(draft, table).length > 1
    ? stillIn(draft, table)
    : [];

/**
 * What is still to be answered, in the form's order, each as {about, name}. The service would take
 * a deal without the `doubts`, and its money would likely be wrong.
 */
export function unanswered(draft, table) {
  const needs = [];
  const doubts = [];
  const need = (missing, about, name) => missing && needs.push({ about, name });
  const doubt = (missing, about, name) => missing && doubts.push({ about, name });
  const said = (name, key) => key in draft.players[name];
  const countsWilds = fieldOf(table.region, "player", "wilds_held");
  for (const win of draft.wins) {
    need(!win.winners.length, "winner");
    need(!win.win_type, "from");
    for (const name of win.winners) {
      need(!said(name, "fan"), "fan", name);
      need(countsWilds && !said(name, "wilds_held"), "wilds", name);
    }
    doubt(asksSpecial(table, win) && !("special" in win), "special");
    doubt(asksBirds(table, win) && !win.birds, "birds");
  }
  need(playsOn(draft, table) && !draft.wall_exhausted, "next");
  for (const name of checkedAtDraw(draft, table)) {
    const told = table.drawPaysByFan ? draft.players[name].ready === false : said(name, "ready");
    need(!told && !said(name, "fan"), "ready", name);
  }
  const losers = settlingLosers(draft, table);
  const uncounted = losers.filter((name) => !said(name, "fan"));
  need(uncounted.length > 0 && uncounted.length < losers.length, "loser", uncounted[0]);
  doubt(table.playsPiao && draft.wins.length && !draft.context.piao, "piao");
  for (const { owner, gang } of gangsOf(draft)) {
    need(!gang.type, "gang", owner);
    need(asksDiscarder(table, gang) && !gang.discarder, "gang_from", owner);
    need(winsBefore(draft, table, owner) > 0 && !("after_wins" in gang), "gang_when", owner);
    doubt(
      mayHaveLost(draft, table, { owner, gang }) && !("skip_payment" in gang),
      "gang_lost",
      owner,
    );
  }
  return { needs, doubts };
}

function forget(draft, name, keys = [...OF_A_WINNER, "ready"]) {
  for (const key of keys) delete draft.players[name][key];
}

/** What was counted for a win goes with it, when its winner was a slip of the thumb. */
export function setWinner(draft, table, win, name) {
  const [old] = win.winners;
  const counted = OF_A_WINNER.map((key) => [key, old && draft.players[old][key]]);
  for (const each of [...win.winners, name]) forget(draft, each);
  for (const [key, value] of counted) set(draft.players[name], key, value);
  win.winners = [name];
  if (win.liable === name) delete win.liable;
  if (win.discarder === name) setWay(draft, table, win, undefined);
  afterWinsChanged(draft, table);
}

export function toggleOtherWinner(draft, table, win, name) {
  forget(draft, name);
  const others = win.winners.filter((other) => other !== name);
  win.winners = win.winners.includes(name) ? others : [...others, name];
  afterWinsChanged(draft, table);
}

/** Say how a win was won. What was answered for another way to win is asked again. */
export function setWay(draft, table, win, type, discarder) {
  const dropped = win.winners.slice(1).filter((name) => !discarder || name === discarder);
  for (const name of dropped) toggleOtherWinner(draft, table, win, name);
  set(win, "win_type", type);
  set(win, "discarder", discarder);
  if (!asksSpecial(table, win)) delete win.special;
  if (!asksBirds(table, win)) delete win.birds;
}

/** Keep only the first `count` wins. */
export function dropWins(draft, table, count) {
  for (const win of draft.wins.splice(count)) for (const name of win.winners) forget(draft, name);
  afterWinsChanged(draft, table);
}

export function setExhausted(draft, table, exhausted) {
  set(draft, "wall_exhausted", exhausted || undefined);
  for (const name of stillIn(draft, table)) forget(draft, name);
}

function afterWinsChanged(draft, table) {
  if (draft.wall_exhausted && stillIn(draft, table).length < 2) setExhausted(draft, table, false);
  for (const { owner, gang } of gangsOf(draft)) {
    if (gang.after_wins > winsBefore(draft, table, owner)) delete gang.after_wins;
  }
}

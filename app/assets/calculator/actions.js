// What a player can do. Each action ends in one update of the store.

import { fetchRegion, fetchRegions, readTiles } from "./api.js";
import { Failure, listed, otherLanguage, setLanguage, t } from "./i18n.js";
import { carryOver } from "./model/carry-over.js";
import { changedRules, newDeal, seatsShown } from "./model/deal.js";
import { replaceHand } from "./model/edits.js";
import { dealFrom } from "./model/from-request.js";
import { fragmentFor, requestIn } from "./model/link.js";
import { requestFor } from "./model/to-request.js";
import { state, update } from "./store.js";

const UNDO_STEPS = 200;
const ADDRESS_DELAY_MS = 300; // Safari refuses to rewrite the address too often

let latestLoad = 0;
let addressTimer;

export async function start() {
  await load(async () => {
    const regions = await fetchRegions();
    const region = await fetchRegion(regions[0].id);
    // With a link to open, the empty table is not drawn first: a tap on it would be lost.
    return () => Object.assign(state, { regions, region, deal: newDeal(), seat: "east" });
  });
  if (!state.deal) return;
  window.addEventListener("hashchange", openLink);
  await openLink();
  update({});
}

/** Change a copy of the deal. `change` may return more of the state to set. */
export function edit(change) {
  const deal = structuredClone(state.deal);
  commit({ deal, ...change(deal, state.region) });
}

function commit(changes) {
  const { region, deal, seat } = state;
  show({ past: [...state.past.slice(-UNDO_STEPS), { region, deal, seat }], ...changes });
}

function show(changes) {
  const { deal, seat } = { ...state, ...changes };
  const seats = seatsShown(deal);
  update({
    mode: "hand",
    notice: null,
    pasteFailure: null,
    copied: null,
    ...changes,
    seat: seats.includes(seat) ? seat : seats[0],
  });
  clearTimeout(addressTimer);
  const from = location.hash;
  addressTimer = setTimeout(() => {
    if (location.hash === from) history.replaceState(null, "", shareLink());
  }, ADDRESS_DELAY_MS);
}

export function shareLink() {
  return new URL(fragmentFor(requestFor(state.deal, state.region)), location.href).href;
}

export function undo() {
  if (state.past.length) show({ ...state.past.at(-1), past: state.past.slice(0, -1) });
}

/** The next deal at the same table: the stake, the house rules and the round stay. */
export function nextDeal() {
  const { base, rules, context } = state.deal;
  const round = context.round_wind ? { round_wind: context.round_wind } : {};
  commit({ deal: { ...newDeal(), base, rules, context: round } });
}

/** Run `prepare`, and then the function that it returns, unless a later load has begun. */
async function load(prepare, fail = (failure) => warn(failure.say)) {
  const mine = ++latestLoad;
  try {
    const finish = await prepare();
    if (mine === latestLoad) finish();
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    if (mine === latestLoad) fail(failure);
  }
}

const warn = (say) => update({ notice: { say, alarming: true } });

export function chooseRegion(id) {
  return load(async () => {
    const region = await fetchRegion(id);
    return () => {
      if (region.id === state.region.id) return;
      const { deal, dropped } = carryOver(state.deal, state.region, region);
      const say = () => t("notice.dropped", { names: listed(dropped) });
      commit({ region, deal, notice: dropped.length ? { say, undoable: true } : null });
    };
  });
}

export function openExample({ path, request }) {
  return load(() => opening({ path, body: request }));
}

async function openLink() {
  if (!location.hash) return;
  await load(
    () => opening(requestIn(location.hash)),
    (failure) => {
      commit({ deal: newDeal() }); // the deal that was on show would be taken for the link's
      clearTimeout(addressTimer); // the link stays in the address, to be mended or tried again
      warn(() => t("link.failed", { reason: failure.say() }));
    },
  );
}

async function opening(request) {
  const region = await fetchRegion(request.body.region);
  const deal = await dealFrom(request, region, readTiles);
  return () => {
    const old = state.deal;
    const ownStake = old.base !== undefined && old.base !== deal.base;
    const replaced = ownStake || changedRules(old, state.region).length > 0;
    const notice = replaced ? { say: () => t("notice.replaced"), undoable: true } : null;
    commit({ region, deal, seat: deal.wins[0]?.winners[0], notice });
  };
}

export function switchLanguage() {
  const wanted = otherLanguage();
  return load(async () => {
    const ids = new Set([state, ...state.past].map(({ region }) => region.id));
    const [regions, ...catalogues] = await Promise.all([
      fetchRegions(wanted),
      ...[...ids].map((id) => fetchRegion(id, wanted)),
    ]);
    const reworded = (region) => catalogues.find(({ id }) => id === region.id);
    return () => {
      setLanguage(wanted);
      const past = state.past.map((step) => ({ ...step, region: reworded(step.region) }));
      update({ regions, region: reworded(state.region), past, pasteFailure: null, copied: null });
    };
  });
}

/** Replace the chosen seat's hand with written tiles. Says whether they were taken. */
export async function paste(text) {
  const { deal, seat } = state;
  try {
    const tiles = await readTiles(text);
    if (deal !== state.deal) throw new Failure(() => t("paste.overtaken"));
    edit((copy, region) => replaceHand(copy, region, seat, tiles));
    return true;
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    update({ pasteFailure: failure });
    return false;
  }
}

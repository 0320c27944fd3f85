// What needs the service before it can reach the table: a region, an example or a link.

import { replaceDeal } from "./actions.js";
import { followDeal } from "./address.js";
import { readHand, Unreachable } from "./api.js";
import { fetchRegion, fetchRegions, inLanguage } from "./catalogue.js";
import { features } from "./features.js";
import { Failure, listed, t } from "./i18n.js";
import { keepRegion, keptRegion, keptStakes } from "./kept.js";
import { carryOver } from "./model/carry-over.js";
import { changedRules, isBlank, newDeal, same } from "./model/deal.js";
import { dealFrom, rulesFrom } from "./model/from-request.js";
import { regionIn, requestIn } from "./model/link.js";
import { failureText } from "./model/wording.js";
import { retryLater } from "./outage.js";
import { state, update } from "./store.js";

let latest = 0;

/**
 * Run `prepare`, and then the function that it returns, unless a later load has begun. Says whether
 * it got that far. A failure changes nothing and is told in the words of `explain`. An outage is
 * tried again for as long as its notice stands.
 */
async function load(prepare, explain = (reason) => reason) {
  const mine = ++latest;
  if (state.deal) update({ loading: true });
  try {
    const finish = await prepare();
    if (mine !== latest) return false;
    state.loading = false;
    finish();
    return true;
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    if (mine !== latest) return false;
    const retry = failure instanceof Unreachable;
    const say = () => explain(failureText(state.region, failure));
    const notice = { say, alarming: true, retry };
    update({ loading: false, notice });
    if (retry) retryLater(() => state.notice === notice && load(prepare, explain));
    return false;
  }
}

/** What `attempt` gives, or the failure that it ends in. Only an outage is thrown on. */
async function orFailure(attempt) {
  try {
    return await attempt();
  } catch (failure) {
    if (!(failure instanceof Failure) || failure instanceof Unreachable) throw failure;
    return failure;
  }
}

/** Set the first table: the deal in the address, or else the player's own. */
export function openFirst(started) {
  return load(async () => {
    const address = location.hash;
    const [regions, linked] = await Promise.all([
      fetchRegions(),
      orFailure(async () => address && (await linkedIn(address))),
    ]);
    const first = linked.deal ? linked : await ownTable(regions);
    return () => {
      const moved = location.hash !== address;
      const notice = linked instanceof Failure ? linkNotice(linked) : first.notice;
      update({ regions, ...first, notice: notice ?? null });
      window.addEventListener("hashchange", openAddress);
      started();
      if (moved || linked.feature) openAddress();
    };
  });
}

function linkNotice(failure) {
  const say = () => t("link.failed", { reason: failureText(state.region, failure) });
  return { say, alarming: true };
}

/** An empty table in the region last chosen. */
async function ownTable(regions) {
  const kept = await orFailure(() => fetchRegion(keptRegion() ?? regions[0].id));
  const gone = kept instanceof Failure;
  const region = gone ? await fetchRegion(regions[0].id) : kept;
  const { notice, ...stakes } = await ownStakes(region);
  return {
    region,
    deal: { ...newDeal(), ...stakes },
    seat: "east",
    notice: gone ? { say: () => t("notice.region_gone"), alarming: true } : notice,
  };
}

/** The kept base and house rules, and a notice if the region no longer takes those rules. */
async function ownStakes(region) {
  const { base, rules: kept } = keptStakes(region);
  const rules = await orFailure(() => rulesFrom(kept, region, readHand));
  if (!(rules instanceof Failure)) return { base, rules, notice: null };
  return { base, rules: {}, notice: { say: () => t("notice.rules_gone"), alarming: true } };
}

/** Take the deal to a region: its id, or a document. Says whether that worked. */
export function chooseRegion(sent) {
  return load(async () => {
    const region = await fetchRegion(sent);
    const own = await ownStakes(region);
    return () => {
      keepRegion(region);
      const { region: from, deal: old, origin, serial } = state;
      if (region.key === from.key) return update({ notice: null });
      if (origin === "example") {
        const deal = { ...newDeal(), base: own.base, rules: own.rules };
        return replaceDeal({ region, deal, notice: own.notice });
      }
      const { deal, dropped } = carryOver(old, from, region);
      // House rules that came with a link are not kept, so they are lost too.
      const lent = !same(old.rules, keptStakes(from).rules);
      const names = () => {
        const left = inLanguage(from);
        const rules = lent ? changedRules(old, left).map(({ rule }) => rule.label) : [];
        return [...new Set([...rules, ...dropped(left)])];
      };
      const say = () => t("notice.dropped", { names: listed(names()) });
      const notice = names().length ? { say, undoable: true } : own.notice;
      return replaceDeal({ region, deal: { ...deal, rules: own.rules }, origin, serial, notice });
    };
  });
}

/**
 * Put a request, {path, body}, on the table. `origin` becomes the state's, until another deal takes
 * this one's place. Says whether that worked.
 */
export function openRequest(request, origin = null) {
  return load(async () => replacing(await dealIn(request), origin));
}

export function openExample({ path, request }) {
  return openRequest({ path, body: { ...request, region: state.region.sent } }, "example");
}

async function dealIn(request) {
  const region = await fetchRegion(regionIn(request));
  const deal = await dealFrom(request, region, readHand);
  return { region, deal, seat: deal.wins[0]?.winners[0] ?? Object.keys(deal.players)[0] };
}

async function linkedIn(address) {
  const request = requestIn(address);
  const feature = features.find(({ links = {} }) => Object.hasOwn(links, request.path));
  return feature ? { feature, request } : { ...(await dealIn(request)), origin: "link" };
}

function replacing(table, origin) {
  return () => {
    const { deal, region } = state;
    const ownBase = deal.base !== undefined && deal.base !== table.deal.base;
    const ownRules = changedRules(deal, region).length > 0 && !same(deal.rules, table.deal.rules);
    const lost = state.origin !== "example" && !same(deal, table.deal);
    let say = null;
    if (lost && !isBlank(deal)) say = () => t("notice.deal_replaced");
    else if (lost && (ownBase || ownRules)) say = () => t("notice.stakes_replaced");
    replaceDeal({ ...table, origin, screen: null, notice: say && { say, undoable: true } });
  };
}

/** The address changed: a link was opened in this tab, or the player went Back or Forward. */
async function openAddress() {
  const address = location.hash;
  const prepare = async () => {
    if (!address) return replacing(await ownTable(state.regions), null);
    const { feature, request, ...table } = await linkedIn(address);
    if (!feature) return replacing(table, "link");
    await feature.links[request.path](request.body);
    return () => update({ notice: state.notice?.retry ? null : state.notice });
  };
  const explain = (reason) =>
    isBlank(state.deal) ? t("link.failed", { reason }) : t("link.failed_deal_kept", { reason });
  const opened = await load(prepare, explain);
  // A link that may yet open stays in the address.
  if (!opened && location.hash === address && !state.loading && !state.notice?.retry) followDeal();
}

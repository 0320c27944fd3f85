// What needs the service before it can reach the calculator's desk: a region, an example or a link.

/** @import { Catalogue, Example, Sent, Stakes } from "./types.js" */
/** @import { Opening } from "./model/desk.js" */
/** @import { Linked } from "./model/link.js" */

import { addressHasMoved, CALCULATOR, followAddress, route, showInAddress } from "./address.js";
import { readHand, Unreachable } from "./api.js";
import { fetchRegion, fetchRegions } from "./catalogue.js";
import {
  actOn,
  closeDesk,
  deskCalled,
  linkOf,
  MAIN,
  noteDesks,
  placeDesk,
  restoreDesks,
  viewOf,
} from "./desks.js";
import { FIRST_REGION } from "./edition.js";
import { Failure, t } from "./i18n.js";
import { keptRegion, keptStakes } from "./kept.js";
import { isBlank } from "./model/deal.js";
import { isUntouched, newDesk } from "./model/desk.js";
import { dealFrom, rulesFrom } from "./model/from-request.js";
import { regionIn, requestIn } from "./model/link.js";
import { asPlayed, withHouseRules } from "./model/region.js";
import { failureText } from "./model/wording.js";
import { dismiss, notice, notify } from "./notices.js";
import { retryLater } from "./outage.js";
import { cell, follow, redraw, together } from "./store.js";

/** @typedef {{opening: Opening, warning?: () => string}} Prepared */

/** The load that is under way, if any. A later one takes its place. */
const loading = cell(/** @type {object | null} */ (null));

export const isLoading = () => loading.state !== null;

/**
 * Put what `prepare` gives on the calculator's desk, unless a later load has begun. Says whether it did. A failure
 * changes nothing and is told in the words of `explain`. An outage is tried again for as long as its
 * notice stands.
 * @param {() => Promise<Prepared>} prepare
 * @param {(reason: string) => string} explain
 * @returns {Promise<boolean>}
 */
async function load(prepare, explain = (reason) => reason) {
  const mine = {};
  loading.dispatch(mine);
  const prepared = await orFailure(prepare);
  if (loading.state !== mine) return false;
  together(() => {
    loading.dispatch(null);
    if (prepared instanceof Failure) {
      const retry = prepared instanceof Unreachable;
      notify(() => explain(failureText(null, prepared)), { alarming: true, retry });
      const told = notice();
      const isWanted = () => notice() === told || !deskCalled(MAIN);
      if (retry) retryLater(() => !isLoading() && isWanted() && load(prepare, explain));
      return;
    }
    const { opening, warning } = prepared;
    if (viewOf(MAIN)) actOn(MAIN, { type: "open", opening });
    else placeDesk(MAIN, newDesk(opening));
    if (warning) notify(warning, { alarming: true });
    else if (notice()?.retry || route().screen === CALCULATOR) dismiss();
  });
  return !(prepared instanceof Failure);
}

/**
 * What `attempt` gives, or the failure that it ends in.
 * @type {<T>(attempt: () => Promise<T>) => Promise<T | Failure>}
 */
async function orFailure(attempt) {
  try {
    return await attempt();
  } catch (failure) {
    if (failure instanceof Failure) return failure;
    throw failure;
  }
}

/**
 * The same, but an outage is thrown on.
 * @type {<T>(attempt: () => Promise<T>) => Promise<T | Failure>}
 */
async function orRefusal(attempt) {
  const outcome = await orFailure(attempt);
  if (outcome instanceof Unreachable) throw outcome;
  return outcome;
}

/**
 * An empty desk in the region last chosen.
 * @returns {Promise<Prepared>}
 */
async function ownTable() {
  const kept = await orRefusal(() => fetchRegion(keptRegion() ?? FIRST_REGION));
  const region = kept instanceof Failure ? await fetchRegion(FIRST_REGION) : kept;
  const { own, warning } = await ownStakes(region);
  const opening = { region: region.sent, own };
  return { opening, warning: kept === region ? warning : () => t("notice.region_gone") };
}

/**
 * The kept base and house rules, with a warning if the region no longer takes those rules.
 * @type {(region: Catalogue) => Promise<{own: Stakes, warning?: () => string}>}
 */
async function ownStakes(region) {
  const { base, rules: kept } = keptStakes(region);
  const rules = await orRefusal(() => rulesFrom(kept, region, readHand));
  if (!(rules instanceof Failure)) return { own: { base, rules } };
  return { own: { base, rules: {} }, warning: () => t("notice.rules_gone") };
}

/** @type {(request: Linked, origin?: Opening["origin"]) => Promise<Prepared>} */
async function dealIn(request, origin) {
  const region = await fetchRegion(regionIn(request));
  // What a seat may state depends on the house rules. If they are refused, the desk says why.
  const rules = await rulesFrom(request.body.rules ?? {}, region, readHand);
  const played = await orRefusal(() => fetchRegion(withHouseRules(rules, region)));
  const [deal, { own }] = await Promise.all([
    dealFrom(request, played instanceof Failure ? region : asPlayed(region, played), readHand),
    ownStakes(region),
  ]);
  return { opening: { region: region.sent, own, deal, origin } };
}

/** @type {(example: Example, region: Sent) => Promise<boolean>} */
export const openExample = ({ path, request }, region) =>
  load(() => dealIn({ path, body: { ...request, region } }, "example"));

/** An empty calculator, in the region and for the stakes that the browser keeps. */
export const openOwnTable = () => load(ownTable);

/** Open the deal in the address. With none there, or with no deal to fall back on, an empty desk. */
function openAddress() {
  const address = route().screen === CALCULATOR ? location.hash : "";
  const old = deskCalled(MAIN)?.deal;
  /** @param {string} reason */
  function explain(reason) {
    if (!address) return reason;
    return old && !isBlank(old)
      ? t("link.failed_deal_kept", { reason })
      : t("link.failed", { reason });
  }
  async function prepare() {
    if (!address) return ownTable();
    const linked = await orRefusal(async () => dealIn(requestIn(address), "link"));
    if (!(linked instanceof Failure)) return linked;
    if (old) throw linked;
    return { ...(await ownTable()), warning: () => explain(failureText(null, linked)) };
  }
  load(prepare, explain);
}

/**
 * Take the calculator's deal to a region. Says whether that worked at once. Until it has, the desk
 * shows no money, and in an outage the page keeps trying.
 * @type {(sent: Sent) => Promise<boolean>}
 */
export async function chooseRegion(sent) {
  actOn(MAIN, { type: "want", region: sent });
  const arrival = await orFailure(async () => {
    const to = await fetchRegion(sent);
    return { to, ...(await ownStakes(to)) };
  });
  const isWanted = () => deskCalled(MAIN)?.wanted === sent;
  if (!isWanted()) return false;
  if (arrival instanceof Failure) {
    const retry = arrival instanceof Unreachable;
    if (retry) retryLater(() => isWanted() && chooseRegion(sent));
    else actOn(MAIN, { type: "want", region: null });
    notify(() => failureText(null, arrival), { alarming: true, retry });
    return false;
  }
  const { to, own, warning } = arrival;
  together(() => {
    actOn(MAIN, { type: "move", to, own });
    if (warning) notify(warning, { alarming: true });
    else if (notice()?.retry) dismiss();
  });
  return true;
}

/**
 * The calculator's address follows its deal, and the desks are noted with it for a reload. A link that
 * may yet open stays in the address meanwhile, and must not be noted as the old deal's.
 */
function keepAddress() {
  if (addressHasMoved()) return;
  if (route().screen === CALCULATOR) {
    const desk = viewOf(MAIN);
    if (!desk || isLoading() || (notice()?.retry && !desk.wanted)) return;
    showInAddress(!location.hash && isUntouched(desk) ? "" : linkOf(desk));
  }
  noteDesks();
}

/** Have the list of regions ready for the picker. */
async function listRegions() {
  if ((await orFailure(fetchRegions)) instanceof Unreachable) retryLater(listRegions);
  else redraw();
}

/** Set out the first desks: those that the tab had, the deal in the address, or an empty one. */
export async function openFirst() {
  restoreDesks();
  followAddress(openAddress);
  follow(keepAddress);
  listRegions();
  const restored = deskCalled(MAIN);
  if (!restored) return openAddress();
  const region = await orFailure(() => fetchRegion(restored.region));
  if (region instanceof Failure) {
    if (region instanceof Unreachable) return;
    closeDesk(MAIN);
    openAddress();
  } else if (restored.wanted) chooseRegion(restored.wanted);
}

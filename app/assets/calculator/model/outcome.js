// What the service makes of a deal. The result card, the bar and the copied command are all drawn
// from this one value, so they cannot disagree.

/** @import { Ask, Catalogue, Deal, Hints, Reply, Request, Seat, Settlement, Wait, Worth } from "../types.js" */
/** @import { Failure } from "../i18n.js" */
/** @import { Need } from "./needs.js" */

import { isOneHand, tilesMissing } from "./deal.js";
import { needIn, unfinishedWin } from "./needs.js";
import {
  circumstances,
  declaresReady,
  handRequest,
  pricesRequest,
  requestFor,
  waysToWin,
} from "./to-request.js";

/** @typedef {Wait & {worths: (Worth & {way: string})[]}} PricedWait */

/**
 * `request` is the one whose `answer` is on show.
 * @typedef {{request: Request, answer: any}} Exchange
 * @typedef {{seat: Seat, turn: number}} Winner `turn` is an index of the deal's wins.
 *
 * @typedef {Exchange & Winner & {kind: "waits", waits: PricedWait[], specialWaits: Wait[],
 *   declares: boolean, reason?: {detail: string}, hints: Reply<Hints>}} Waiting A hand that is one
 *   tile short. With `declares`, its worths take it as declared ready.
 * @typedef {Exchange & Winner & {kind: "full", hints: Hints}} FullHand One with no tile marked as won on.
 * @typedef {Exchange & {kind: "money", settlement: Settlement, hints: Reply<Hints>}} Money
 *
 * @typedef {Waiting | FullHand | Money
 *   | {kind: "need", need: Need}
 *   | {kind: "working", request: Request}
 *   | {kind: "failure", request: Request, failure: Failure}
 *   | {kind: "moving"}} Outcome The last is that of a desk whose new region has not come yet.
 */

/** @type {(deal: Deal, region: Catalogue, ask: Ask) => Outcome} */
export function outcomeOf(deal, region, ask) {
  /** @type {(request: Request, next: (exchange: Exchange) => Outcome) => Outcome} */
  function answered(request, next) {
    const reply = ask(request);
    if (!reply) return { kind: "working", request };
    if (reply.failure) return { kind: "failure", request, failure: reply.failure };
    return next({ request, answer: reply.answer });
  }

  /** @type {(winner: Winner, exchange: Exchange) => Outcome} */
  function waiting(winner, exchange) {
    const { reason, special_waits: specialWaits = [] } = exchange.answer;
    /** @type {Wait[]} */
    const waits = exchange.answer.waits;
    const win = deal.wins[winner.turn];
    const hints = waits.length ? null : ask(handRequest("/v1/hints", deal, region, winner.seat));
    const ways = waysToWin(win);
    /** @type {(shown: Exchange, worths: any[], declares: boolean) => Outcome} */
    const priced = (shown, worths, declares) => ({
      kind: "waits",
      ...winner,
      ...shown,
      declares,
      reason,
      specialWaits,
      hints,
      waits: waits.map((wait, index) => ({
        ...wait,
        worths: ways.map((way, at) => ({ way, ...worthIn(worths[index * ways.length + at]) })),
      })),
    });
    /** @type {(declares: boolean) => Outcome} */
    const asListed = (declares) =>
      priced(
        exchange,
        waits.flatMap((wait) => [wait.self_draw, wait.discard]),
        declares,
      );
    if (!waits.length) return asListed(false);

    // /v1/waits knows of no last tile or the like, and takes the hand as declared ready. A declaration
    // is assumed here only where no win is possible without one: elsewhere it would add to the money.
    const isPlain = !Object.keys(circumstances(region, win)).length && win.win_type !== "rob_gang";
    const isUndeclared = declaresReady(region) && !deal.players[winner.seat].declared_ready;
    const tiles = waits.map(({ tile }) => tile);
    /** @type {(declares: boolean) => Outcome} */
    function asDescribed(declares) {
      if (isPlain && (declares || !isUndeclared)) return asListed(declares);
      const request = pricesRequest(deal, region, { ...winner, declares }, tiles);
      return answered(request, (prices) => {
        /** @type {Worth[]} */
        const worths = prices.answer.results;
        const mustDeclare =
          !declares && worths.some((worth) => worth.reason?.code === "not_declared_ready");
        return mustDeclare ? asDescribed(true) : priced(prices, worths, declares);
      });
    }
    return asDescribed(false);
  }

  /** @type {(exchange: Exchange) => Outcome} */
  function money(exchange) {
    const { answer } = exchange;
    const settlement = { ...answer, claims: answer.claims ?? [answer] };
    const last = deal.wins[0]?.winning_tile;
    const isNearMiss =
      isOneHand(deal) && !answer.valid && last && !tilesMissing(deal.players[answer.seat], region);
    const hints = isNearMiss
      ? ask(handRequest("/v1/hints", deal, region, answer.seat, [last]))
      : null;
    return {
      kind: "money",
      ...exchange,
      settlement,
      hints,
    };
  }

  const need = needIn(deal, region);
  if (need) return { kind: "need", need };
  const winner = unfinishedWin(deal, region);
  if (!winner) return answered(requestFor(deal, region), money);
  /** @param {string} path */
  const about = (path) => handRequest(path, deal, region, winner.seat);
  if (tilesMissing(deal.players[winner.seat], region) >= 0) {
    return answered(about("/v1/waits"), (exchange) => waiting(winner, exchange));
  }
  return answered(about("/v1/hints"), (exchange) => ({
    kind: "full",
    ...winner,
    ...exchange,
    hints: exchange.answer,
  }));
}

/**
 * One result of a batch may be a refusal, which is a reason why that way does not win.
 * @type {(result: Worth & {error?: any}) => Worth}
 */
const worthIn = ({ error, ...worth }) =>
  error ? { ...worth, valid: false, reason: error.errors?.[0] ?? error } : worth;

/**
 * The seats that have still to say something: as the page needs, or the service asks or insists.
 * @type {(outcome: Outcome) => Seat[]}
 */
export function seatsAskedFor(outcome) {
  if (outcome.kind === "need") return outcome.need.of === "statements" ? outcome.need.seats : [];
  const missing =
    outcome.kind === "failure" &&
    outcome.failure.errors?.filter(({ code }) => code === "missing_field");
  const remarks = outcome.kind === "money" ? outcome.settlement.questions : missing || [];
  const aSeat = /^\/(?:players|others)\/(\w+)(?:\/(?:hand|fan|ready|counts.*))?$/;
  return [...new Set(remarks.flatMap(({ pointer }) => aSeat.exec(pointer)?.[1] ?? []))];
}

/** @param {PricedWait} wait */
export const canWin = ({ worths }) => worths.some(({ valid }) => valid);

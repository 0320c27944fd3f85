// From a deal to a request: {path, body}.

import { DEALER, isOneHand, seatsShown, tilesMissing } from "./deal.js";
import { written } from "./tiles.js";

/** The request that says all of the deal, finished or not. A share link holds this. */
export function requestFor(deal, region) {
  return isOneHand(deal) ? scoreRequest(deal, region) : settleRequest(deal, region);
}

/** Whether a win still needs its tile. The dealer's opening hand has none that came last. */
export function awaitsTile(deal, region, win) {
  const opening = win.first_turn && win.win_type === "self_draw" && win.winners[0] === DEALER;
  return !win.winning_tile && !(opening && tilesMissing(deal.players[DEALER], region) === -1);
}

export function waitsRequest(deal, region, seat) {
  const player = deal.players[seat];
  // A meld's fields may speak of the rest of the deal, which this request leaves out.
  const melds = isOneHand(deal)
    ? player.melds
    : player.melds.map((meld) => ({ type: meld.type, tiles: meld.tiles }));
  const [tiles, fields] = playerParts({ ...player, melds }, region);
  // These two say how a deal went, so /v1/waits does not take them.
  delete fields.declared_ready;
  delete fields.ready;
  const context = { seat, ...fields, ...tableContext(deal, region) };
  return { path: "/v1/waits", body: body(deal, region, { ...tiles, context }) };
}

function scoreRequest(deal, region) {
  const { winners, winning_tile, ...how } = withTilesWritten(deal.wins[0], region.fields.win);
  const [seat] = winners;
  const [tiles, fields] = playerParts(deal.players[seat], region);
  const context = { seat, ...how, ...fields, ...tableContext(deal, region) };
  const parts = { ...tiles, winning_tile, context, explain: true };
  return { path: "/v1/score", body: body(deal, region, parts) };
}

function settleRequest(deal, region) {
  const players = seatsShown(deal).map((seat) => [
    seat,
    Object.assign(...playerParts(deal.players[seat], region)),
  ]);
  const parts = {
    players: Object.fromEntries(players),
    wins: unlessEmpty(deal.wins.map((win) => withTilesWritten(win, region.fields.win))),
    wall_exhausted: deal.wall_exhausted,
    context: unlessEmpty(tableContext(deal, region)),
    explain: true,
  };
  return { path: "/v1/settle", body: body(deal, region, parts) };
}

function body(deal, region, parts) {
  const rules = unlessEmpty(withTilesWritten(deal.rules, region.rules));
  return { region: region.id, base: deal.base, ...parts, rules };
}

const tableContext = (deal, region) => withTilesWritten(deal.context, region.fields.deal);

/** A player's tiles, and their other fields. */
function playerParts({ hand, melds, flowers, ...fields }, region) {
  const tiles = {
    hand: unlessEmpty(written(hand)),
    melds: unlessEmpty(melds.map((meld) => ({ ...meld, tiles: written(meld.tiles) }))),
    flowers: unlessEmpty(written(flowers)),
  };
  return [tiles, withTilesWritten(fields, region.fields.player)];
}

function withTilesWritten(values, settings) {
  const copy = { ...values };
  for (const { id, type } of settings) {
    if (type === "tiles" && id in copy) copy[id] = written(copy[id]);
  }
  return copy;
}

// JSON leaves out what is undefined.
const unlessEmpty = (value) => (Object.keys(value).length ? value : undefined);

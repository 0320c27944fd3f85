// From a request, as a link or an example holds it, to a deal.
//
// Whatever the page has no control for is refused by name: to drop it could change the money, and
// to send it unseen would hide why the money is what it is. The service judges everything else.

import { Failure, t } from "../i18n.js";
import { DEALER, MELD_SIZES, meldTiles, newPlayer, newWin, SEATS, WIN_TYPES } from "./deal.js";
import { setWinningTileApart } from "./edits.js";

export async function dealFrom({ path, body }, region, readTiles) {
  const read = readers(region, readTiles);
  const shared = { region: read.any, explain: read.any, base: read.number, rules: read.rules };
  const route = ROUTES.get(path) ?? refuse("path");
  const {
    base,
    rules = {},
    ...sent
  } = await record({ ...shared, ...route.fields(read) })(body, "");
  const deal = { base, rules, ...route.deal(sent, region) };

  for (const seat of deal.wins.flatMap((win) => win.winners)) deal.players[seat] ??= {};
  if (!Object.keys(deal.players).length) deal.players[DEALER] = {};
  for (const seat of Object.keys(deal.players)) {
    deal.players[seat] = { ...newPlayer(), ...deal.players[seat] };
    setWinningTileApart(deal, region, seat);
  }
  return deal;
}

const ROUTES = new Map([
  [
    "/v1/score",
    {
      fields: (read) => ({
        ...read.held,
        winning_tile: read.tile,
        context: record({ seat: read.seat, ...read.how, ...read.player, ...read.deal }),
      }),
      deal(sent, region) {
        const { seat, win_type, discarder } = sent.context ?? {};
        if (!seat) refuse("/context/seat");
        if (!win_type) refuse("/context/win_type");
        const { winning_tile } = sent;
        const how = { win_type, discarder, ...only(sent.context, region.fields.win) };
        return oneHand(sent, region, { winners: [seat], winning_tile, ...how });
      },
    },
  ],
  [
    "/v1/waits",
    {
      fields: (read) => ({
        ...read.held,
        context: record({ seat: read.seat, ...read.player, ...read.deal }),
      }),
      deal: (sent, region) => oneHand(sent, region, newWin([sent.context?.seat ?? DEALER])),
    },
  ],
  [
    "/v1/settle",
    {
      fields: (read) => ({
        players: record(each(SEATS, record({ ...read.held, ...read.player }))),
        wins: list(
          record({ winners: list(read.seat), winning_tile: read.tile, ...read.how }, [
            "winners",
            "win_type",
          ]),
        ),
        wall_exhausted: read.boolean,
        context: record(read.deal),
      }),
      deal: ({ players = {}, wins = [], context = {}, wall_exhausted }) => ({
        players,
        wins,
        context,
        wall_exhausted: wall_exhausted || undefined,
      }),
    },
  ],
]);

function oneHand({ hand = [], melds = [], flowers = [], context = {} }, region, win) {
  const player = { hand, melds, flowers, ...only(context, region.fields.player) };
  return {
    context: only(context, region.fields.deal),
    players: { [win.winners[0]]: player },
    wins: [win],
  };
}

// A reader takes a value and its JSON pointer, and gives what the deal keeps.

function readers(region, readTiles) {
  const boolean = checked((value) => typeof value === "boolean");
  // Text in a number's place is a half-typed number, which is shown and which the service refuses.
  const number = checked((value) => Number.isFinite(value) || (typeof value === "string" && value));
  const seat = oneOf(SEATS);
  const tiles = (value) => readTiles(value);

  async function tile(value, at) {
    const found = await tiles(value);
    return found.length === 1 ? found[0] : refuse(at);
  }

  function setting({ type, choices = [] }) {
    const ids = choices.map(({ id }) => id);
    const byType = { boolean, integer: number, seat, seats: list(seat), tile, tiles };
    return { ...byType, choice: oneOf(ids), amounts: record(each(ids, number)) }[type];
  }

  const settings = (all) => Object.fromEntries(all.map((one) => [one.id, setting(one)]));

  async function meld(value, at) {
    if (!isRecord(value)) {
      const bare = await tiles(value);
      if (bare.length !== 3) refuse(at);
      return { type: bare[0] === bare[2] ? "peng" : "chi", tiles: bare };
    }
    const fields = { type: oneOf(Object.keys(MELD_SIZES)), tiles, ...settings(region.fields.meld) };
    const sent = await record(fields, ["type", "tiles"])(value, at);
    if (!sent.tiles.length) refuse(`${at}/tiles`);
    const namedOnce = sent.type !== "chi" && sent.tiles.length === 1;
    return namedOnce ? { ...sent, tiles: meldTiles(sent.type, sent.tiles[0]) } : sent;
  }

  return {
    any: (value) => value,
    boolean,
    number,
    seat,
    tile,
    held: { hand: tiles, melds: list(meld), flowers: tiles },
    how: { win_type: oneOf(WIN_TYPES), discarder: seat, ...settings(region.fields.win) },
    player: settings(region.fields.player),
    deal: settings(region.fields.deal),
    rules: record(settings(region.rules)),
  };
}

function record(fields, required = []) {
  return async (value, at) => {
    if (!isRecord(value)) refuse(at);
    for (const key of required) if ((value[key] ?? null) === null) refuse(`${at}/${key}`);
    const sent = Object.entries(value).filter(([, item]) => item !== null);
    const read = sent.map(async ([key, item]) => {
      if (!Object.hasOwn(fields, key)) refuse(`${at}/${key}`);
      return [key, await fields[key](item, `${at}/${key}`)];
    });
    return Object.fromEntries(await Promise.all(read));
  };
}

function list(reader) {
  const LONGEST = 8; // more than any list of seats, melds or wins
  return (value, at) => {
    if (!Array.isArray(value) || value.length > LONGEST) refuse(at);
    return Promise.all(value.map(async (item, index) => reader(item, `${at}/${index}`)));
  };
}

const checked = (test) => (value, at) => (test(value) ? value : refuse(at));
const oneOf = (choices) => checked((value) => choices.includes(value));
const each = (keys, reader) => Object.fromEntries(keys.map((key) => [key, reader]));
const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

function only(values, settings) {
  const ids = settings.map(({ id }) => id);
  return Object.fromEntries(Object.entries(values).filter(([key]) => ids.includes(key)));
}

function refuse(pointer) {
  throw new Failure(() => t("link.unshowable", { pointer }));
}

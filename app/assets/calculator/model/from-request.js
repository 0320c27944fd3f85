// From a request, as a link or an example holds it, to a deal.
//
// Whatever the page has no control for is refused by name: to drop it could change the money, and
// to send it unseen would hide why the money is what it is. The service judges everything else.

/** @import { Catalogue, Deal, Player, ReadHand, Seat, Setting, Values, Win } from "../types.js" */
/** @import { Linked } from "./link.js" */

import { Failure, t } from "../i18n.js";
import {
  DEALER,
  isRecord,
  MELD_SIZES,
  meldTiles,
  MIXED_GANG,
  newPlayer,
  newWin,
  OWN_OF_A_WIN,
  lastWinOf,
  SEATS,
  WIN_TYPES,
} from "./deal.js";
import { meldFrom, setWinningTileApart } from "./hand.js";
import { openFlags } from "./statements.js";
import { readCompact, sorted } from "./tiles.js";

/** @typedef {(written: unknown) => Promise<ReadHand>} HandReader */
/** @typedef {(value: any, at: string) => any} Reader From a value and its pointer to what is kept. */
/** @typedef {Record<string, Reader>} Readers */
/**
 * @typedef {object} Route
 * @property {(read: ReturnType<typeof readers>) => Readers} fields
 * @property {(sent: Values, region: Catalogue) => Omit<Deal, "rules">} deal
 */

/** @type {(rules: unknown, region: Catalogue, readHand: HandReader) => Promise<Values>} */
export const rulesFrom = (rules, region, readHand) =>
  readers(region, readHand).rules(rules, "/rules");

/** @type {(request: Linked, region: Catalogue, readHand: HandReader) => Promise<Deal>} */
export async function dealFrom({ path, body, seen }, region, readHand) {
  const read = readers(region, readHand);
  const shared = { region: read.any, explain: read.any, base: read.number, rules: read.rules };
  const route = ROUTES.get(path) ?? refuse("path");
  const {
    base,
    rules = {},
    ...sent
  } = await record({ ...shared, ...route.fields(read) })(body, "");
  /** @type {Deal} */
  const deal = { base, rules, ...route.deal(sent, region) };
  deal.seen = seen ? await read.tiles(seen, "seen") : sent.seen;

  for (const seat of deal.wins.flatMap((win) => win.winners)) deal.players[seat] ??= unread();
  if (!Object.keys(deal.players).length) deal.players[DEALER] = unread();
  for (const seat of Object.keys(deal.players)) {
    unpackHand(deal, region, seat);
    setWinningTileApart(deal, region, seat);
    const written = (body.players ?? body.others)?.[seat];
    for (const id of openFlags(deal, region, seat)) {
      if (written && written[id] !== null) deal.players[seat][id] = false;
    }
  }
  return deal;
}

const unread = () => /** @type {Player} */ ({});

/**
 * A hand in one string brings its own melds, and perhaps the winning tile.
 * @type {(deal: Deal, region: Catalogue, seat: Seat) => void}
 */
function unpackHand(deal, region, seat) {
  /** @type {Values & {hand?: ReadHand}} */
  const { hand: read = { tiles: [], melds: [] }, ...sent } = /** @type {Values} */ (
    deal.players[seat]
  );
  const player = { ...newPlayer(), ...sent, hand: sorted(read.tiles) };
  player.melds = [...player.melds, ...read.melds.map((meld) => meldFrom(deal, region, seat, meld))];
  player.flowers = sorted([...player.flowers, ...(read.flowers ?? [])]);
  deal.players[seat] = player;
  if (!read.winning_tile) return;
  const win = lastWinOf(deal, seat) ?? refuse("winning_tile");
  win.winning_tile ??= read.winning_tile;
  if (win.winning_tile !== read.winning_tile) refuse("winning_tile");
}

/** @type {Route} */
const HAND_ALONE = {
  fields: (read) => ({
    ...read.held,
    others: read.players,
    seen: read.tiles,
    context: record({ seat: read.seat, ...read.player, ...read.deal }),
  }),
  deal: (sent, region) => oneHand(sent, region, newWin([sent.context?.seat ?? DEALER])),
};

/** @type {Map<string, Route>} */
const ROUTES = new Map([
  [
    "/v1/score",
    {
      fields: (read) => ({
        ...read.held,
        others: read.players,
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
  ["/v1/waits", HAND_ALONE],
  ["/v1/hints", HAND_ALONE],
  [
    "/v1/settle",
    {
      fields: (read) => ({
        players: read.players,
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

/** @type {(sent: Values, region: Catalogue, win: Win) => Omit<Deal, "rules">} */
function oneHand({ hand, melds = [], flowers = [], context = {}, others = {} }, region, win) {
  if (win.winners[0] in others) refuse(`/others/${win.winners[0]}`);
  const player = { hand, melds, flowers, ...only(context, region.fields.player) };
  return {
    context: only(context, region.fields.deal),
    players: { ...others, [win.winners[0]]: player },
    wins: [win],
  };
}

/**
 * @param {Catalogue} region
 * @param {HandReader} readHand
 */
function readers(region, readHand) {
  const boolean = checked((value) => typeof value === "boolean");
  // Text in a number's place is a half-typed number, which is shown and which the service refuses.
  const number = checked((value) => Number.isFinite(value) || (typeof value === "string" && value));
  const seat = oneOf(SEATS);

  /** @type {(value: any, at: string) => Promise<any>} */
  async function tileList(value, at) {
    const read = await readHand(value);
    return read.melds.length || read.winning_tile || read.flowers?.length ? refuse(at) : read.tiles;
  }

  /** @type {(value: any, at: string) => Promise<any>} */
  const tiles = async (value, at) => sorted(await tileList(value, at));

  /** @type {(value: any, at: string) => Promise<any>} */
  async function tile(value, at) {
    const found = await tiles(value, at);
    return found.length === 1 ? found[0] : refuse(at);
  }

  /** @type {(setting: Setting) => Reader} */
  function setting({ id, type, choices = [] }) {
    const ids = choices.map((choice) => choice.id);
    /** @type {Readers} */
    const byType = {
      boolean,
      integer: number,
      money: number,
      numbers: (value, at) => (typeof value === "string" ? value : list(number, 64)(value, at)),
      amounts: record(each(ids, number)),
      choice: oneOf(id === "special" ? [...ids, ""] : ids),
      choices: list(oneOf(ids), ids.length),
      seat,
      seats: list(seat),
      tile,
      tiles,
      tile_list: tileList,
    };
    return byType[type];
  }

  /** @type {(all: Setting[]) => Readers} */
  const settings = (all) => Object.fromEntries(all.map((one) => [one.id, setting(one)]));

  /** @type {(value: any, at: string) => Promise<any>} */
  async function meld(value, at) {
    if (typeof value === "string" && !readCompact(value)) {
      const read = await readHand(`[${value}]`);
      const [{ type, tiles: held, offset } = {}, ...more] = read.melds;
      return type && !offset && !more.length && !read.tiles.length
        ? { type, tiles: held }
        : refuse(at);
    }
    if (!isRecord(value)) {
      const bare = await tiles(value, at);
      if (bare.length !== 3) refuse(at);
      return { type: bare[0] === bare[2] ? "peng" : "chi", tiles: bare };
    }
    const fields = {
      type: oneOf([...Object.keys(MELD_SIZES), MIXED_GANG]),
      tiles,
      ...settings(region.fields.meld),
    };
    const sent = await record(fields, ["type"])(value, at);
    sent.tiles ??= [];
    const namedOnce = !["chi", MIXED_GANG].includes(sent.type) && sent.tiles.length === 1;
    return namedOnce ? { ...sent, tiles: meldTiles(sent.type, sent.tiles[0]) } : sent;
  }

  const held = { hand: readHand, melds: list(meld), flowers: tiles };
  const stated = [...region.stated.loser, ...region.stated.draw].filter(({ within }) => !within);
  const player = settings(region.fields.player);
  const ofAWinner = region.fields.win.filter(({ id }) => OWN_OF_A_WIN.includes(id));
  return {
    any: (/** @type {unknown} */ value) => value,
    boolean,
    number,
    seat,
    tile,
    tiles,
    held,
    players: record(
      each(SEATS, record({ ...held, ...settings([...stated, ...ofAWinner]), ...player })),
    ),
    how: { win_type: oneOf(WIN_TYPES), discarder: seat, ...settings(region.fields.win) },
    player,
    deal: settings(region.fields.deal),
    rules: record(settings(region.rules)),
  };
}

/** @type {(fields: Readers, required?: string[]) => Reader} */
function record(fields, required = []) {
  return async (value, at) => {
    if (!isRecord(value)) refuse(at);
    for (const key of required) if ((value[key] ?? null) === null) refuse(`${at}/${key}`);
    // Null means left out, but in the links of release 1.1 a null `special` says that none is claimed.
    /** @param {[string, unknown]} entry */
    const isSent = ([key, item]) => item !== null || (key === "special" && key in fields);
    const sent = Object.entries(value).filter(isSent);
    const read = sent.map(async ([key, item]) => {
      if (!Object.hasOwn(fields, key)) refuse(`${at}/${key}`);
      return [key, item === null ? "" : await fields[key](item, `${at}/${key}`)];
    });
    return Object.fromEntries(await Promise.all(read));
  };
}

// No list of seats, melds or wins is as long as 8.
/** @type {(reader: Reader, longest?: number) => Reader} */
function list(reader, longest = 8) {
  return (value, at) => {
    if (!Array.isArray(value) || value.length > longest) refuse(at);
    return Promise.all(value.map(async (item, index) => reader(item, `${at}/${index}`)));
  };
}

/** @type {(test: (value: unknown) => unknown) => Reader} */
const checked = (test) => (value, at) => (test(value) ? value : refuse(at));
/** @param {unknown[]} choices */
const oneOf = (choices) => checked((value) => choices.includes(value));
/** @type {(keys: string[], reader: Reader) => Readers} */
const each = (keys, reader) => Object.fromEntries(keys.map((key) => [key, reader]));

/** @type {(values: Values, settings: Setting[]) => Values} */
function only(values, settings) {
  const ids = settings.map(({ id }) => id);
  return Object.fromEntries(Object.entries(values).filter(([key]) => ids.includes(key)));
}

/** @type {(pointer: string) => never} */
function refuse(pointer) {
  throw new Failure(() => t("link.unshowable", { pointer }));
}

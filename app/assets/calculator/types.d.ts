// The types that the page's modules share. Those of the service follow openapi.yaml.

import type { Failure } from "./i18n.js";

/** A tile's code, such as "5m". */
export type Tile = string;
/** "east", "south", "west" or "north". */
export type Seat = string;
/** A setting's value. Its type is only known at run time, from the catalogue. */
export type Value = any;
/** Values by the ids of their settings. */
export type Values = Record<string, Value>;
/** A text in each language. */
export type Words = Record<string, string>;

// Elements

export type Child = Node | string | number | false | null | undefined | Child[];
export type Handler = (event: any) => void;
export interface Attributes {
  class?: unknown[];
  [event: `on${string}`]: Handler | null | undefined;
  [name: string]: unknown;
}

// Asking the service

export interface Request {
  path: string;
  body?: any;
  /** The body's media type, where it is sent as it is. */
  type?: string;
}
export interface Fault {
  pointer: string;
  code?: string;
  detail: string;
}
/** Null while it is awaited. */
export type Reply<T = any> =
  { answer: T; failure?: undefined } | { answer?: undefined; failure: Failure } | null;
export type Ask = (request: Request) => Reply;

// Catalogues

export type RegionDocument = Record<string, any>;
/** A region as it goes into a request: its id, or a whole document. */
export type Sent = string | RegionDocument;

export interface Named {
  name: string;
  name_en?: string;
}
export interface RegionSummary extends Named {
  id: string;
  summary: string;
  aliases?: string[];
  area?: string;
}
export interface Choice {
  id: string;
  label: string;
  needs_tiles?: boolean;
  win_types?: string[];
}
export interface Setting {
  id: string;
  label: string;
  description?: string;
  type: string;
  default?: Value;
  required?: boolean;
  usual?: boolean;
  minimum?: number;
  maximum?: number;
  choices?: Choice[];
  /** What a boolean is called when it is false. */
  label_off?: string;
  /** Where a stated value goes, if not on the player. */
  within?: "counts" | "win" | "deal";
  /** When a form waits for it, though the service lets it be left out. */
  ask_when?: "always" | "discarder_has_gang" | "after_a_win";
  /** The id of a boolean that the seat must have stated, for this to count. */
  only_if?: string;
  /** The types of meld that answer it. */
  shown_by?: string[];
}
export interface Fan extends Named {
  id: string;
  value: number;
  usual_value: number;
  description: string;
  pattern?: string | null;
}
export interface Example {
  id: string;
  title: string;
  path: string;
  request: Values;
}
export interface Catalogue extends RegionSummary {
  unit: string;
  tiles: Tile[];
  sets: number;
  meld_types: string[];
  plays_on: boolean;
  wild_tiles: Tile[];
  wild_field: string | null;
  turned_up: string | null;
  /** Beside flowers, the kinds that every deal sets aside. */
  set_aside: Tile[];
  /** For each tile that may be turned up, what that makes wild and lets a seat set aside. */
  turned_up_kinds?: Record<Tile, { wild: Tile[]; set_aside: Tile[] }>;
  /** The families of tiles that make a mixed gang. */
  mixed_gangs: Tile[][];
  warnings?: Fault[];
  fans: Fan[];
  rules: Setting[];
  fields: Record<"deal" | "player" | "win" | "meld", Setting[]>;
  /** What each kind of seat may state in place of tiles. */
  stated: Record<"winner" | "loser" | "draw", Setting[]> & { melds: string[] };
  payment_kinds: Choice[];
  labels: Record<string, string>;
  rulings: string[];
  examples: Example[];

  // The page's own:
  sent: Sent;
  /** Tells it from every other region. */
  key: string;
  /** The tiles that have a key: also those that a house rule takes out. */
  keypad: Tile[];
  /** The same catalogue in each language. */
  translations: Record<string, Catalogue>;
}

// A deal as it is being entered: see model/deal.js

export interface Meld extends Values {
  type: string;
  tiles: Tile[];
}
export interface Player extends Values {
  hand: Tile[];
  melds: Meld[];
  flowers: Tile[];
}
export interface Win extends Values {
  winners: Seat[];
  win_type: string;
  winning_tile?: Tile;
  discarder?: Seat;
}
export interface Stakes {
  /** Text is a half-typed number, which the service refuses. */
  base?: number | string;
  rules: Values;
}
export interface Deal extends Stakes {
  context: Values;
  players: Record<Seat, Player>;
  wins: Win[];
  wall_exhausted?: boolean;
  /** The discards that were tapped in the hints. */
  seen?: Tile[];
}
/** Written tiles, as /v1/tiles reads them. */
export interface ReadHand {
  tiles: Tile[];
  melds: { type: string; tiles: Tile[]; offset?: number | null }[];
  winning_tile?: Tile | null;
  flowers?: Tile[];
}

// Answers

export interface FanLine extends Named {
  id: string;
  value: number;
  count: number;
  groups: number[];
}
export interface Worth {
  valid: boolean;
  reason: { code?: string; detail: string } | null;
  fans: FanLine[];
  total_fan: number;
  capped_fan: number;
  multiplier: (Named & { factor: number }) | null;
}
export interface Group {
  type: string;
  tiles: Tile[];
  concealed: boolean;
  winning: boolean;
  reads_as?: Tile[];
}
export interface Reading {
  form: string;
  wait: string | null;
  groups: Group[];
  winning_tile: Tile | null;
  wild_tile: Tile | null;
}
export interface Claim extends Worth {
  seat: Seat;
  decomposition: Reading | null;
  tallies?: (Named & { total: number; fans: FanLine[] })[];
  uncounted?: (Named & { why: string; by: string | null })[];
  specials?: { special: string }[];
  birds?: { tile: Tile; hits: Seat[] }[];
}
export interface Payment {
  payer: Seat;
  payee: Seat;
  amount: number;
  kind: string;
  formula: string;
  /** Those that count for this payment alone. */
  fans?: FanLine[];
  tile?: Tile;
}
export interface Loser {
  seat: Seat;
  fans: FanLine[];
  total_fan: number;
}
/** Something left out that could change the money. */
export interface Question extends Fault {
  code: string;
  seat?: Seat;
}
/** The answer of /v1/settle. The page gives that of /v1/score the same shape. */
export interface Settlement {
  claims: Claim[];
  questions: Question[];
  payments: Payment[];
  totals: Record<Seat, number>;
  totals_by_kind: Record<string, Record<Seat, number>>;
  next_dealer: Seat | null;
  cancelled?: Payment[];
  ready?: Record<Seat, boolean>;
  losers?: Loser[];
}
export interface Useful {
  tile: Tile;
  remaining: number;
}
export interface Wait extends Useful {
  self_draw: Worth;
  discard: Worth;
  specials?: { special: string }[];
}
export interface Distance {
  shanten: number | null;
  useful?: Useful[];
  can_win?: boolean;
  reason?: { detail: string };
}
export interface Hints extends Distance {
  discards?: (Distance & { tile: Tile })[];
}

// Tile codes, as the API writes them: "1m" to "9s", "1z" to "7z", "1f" to "8f".

/** @import { Tile } from "../types.js" */

import { t, term } from "../i18n.js";

const SUITS = "mpszf";

/** @param {Tile} tile */
export const rankOf = (tile) => Number(tile[0]);
/** @param {Tile} tile */
export const suitOf = (tile) => tile[1];
/** @param {Tile} tile */
export const isFlower = (tile) => suitOf(tile) === "f";
/** @param {Tile} tile */
export const isSuited = (tile) => "mps".includes(suitOf(tile));
/** @param {Tile} tile */
export const copiesOf = (tile) => (isFlower(tile) ? 1 : 4);
/** @type {(tiles: unknown[], tile: Tile) => number} */
export const count = (tiles, tile) => tiles.filter((other) => other === tile).length;

/** @param {unknown} value */
export function isTile(value) {
  return typeof value === "string" && /^([1-9][mps]|[1-7]z|[1-8]f)$/.test(value);
}

/** @param {Tile[]} tiles */
export function sorted(tiles) {
  /** @param {Tile} tile */
  const place = (tile) => SUITS.indexOf(suitOf(tile)) * 10 + rankOf(tile);
  return [...tiles].sort((one, other) => place(one) - place(other));
}

/**
 * A list of tiles for each suit that has any.
 * @param {Tile[]} tiles
 */
export function bySuit(tiles) {
  const suits = [...SUITS].map((suit) => sorted(tiles).filter((tile) => suitOf(tile) === suit));
  return suits.filter((suit) => suit.length);
}

/**
 * The compact notation, such as "123m55z".
 * @param {Tile[]} tiles
 */
export function written(tiles) {
  return bySuit(tiles)
    .map((suit) => suit.map(rankOf).join("") + suitOf(suit[0]))
    .join("");
}

/**
 * The tiles that `written` wrote, or null for any other text.
 * @param {unknown} text
 */
export function readCompact(text) {
  if (typeof text !== "string" || !/^(\d{1,18}[a-z]){0,5}$/.test(text)) return null;
  const runs = [...text.matchAll(/(\d+)(\D)/g)];
  const tiles = runs.flatMap(([, ranks, suit]) => [...ranks].map((rank) => rank + suit));
  return tiles.every(isTile) ? tiles : null;
}

/** @param {Tile} tile */
export function tileName(tile) {
  if (!isSuited(tile)) return term("tile", tile);
  return t("tile_name", { rank: term("rank", rankOf(tile)), suit: term("suit", suitOf(tile)) });
}

// Evenings added up, person by person.

import { totalsOf } from "./standing.js";

/** @import {Sheet} from "./sheet.js" */
/** @import {Standing} from "./standing.js" */

/**
 * @typedef {object} Score
 * @property {string} name
 * @property {number} total
 * @property {number} deals Those that they sat at the table for.
 * @property {number} wins
 * @property {number} discards Their discards that another won on.
 */

const CENTS = 100; // amounts have two decimals at most, and are added as whole numbers

/**
 * Each person's score in one evening, or undefined unless every entry counts.
 * @param {Sheet} sheet
 * @param {Standing} standing
 * @returns {Score[] | undefined}
 */
export function resultOf({ people, deals }, standing) {
  if (!standing.transfers) return undefined;
  const played = standing.rows.filter(({ settlement }) => settlement);
  const winners = played.flatMap(({ settlement, seats }) => {
    /** @type {{valid: boolean, seat: string}[]} */
    const claims = settlement?.claims ?? [];
    return claims.filter(({ valid }) => valid).map(({ seat }) => seats[seat]);
  });
  const wins = deals.flatMap((entry) => entry.wins ?? []);
  const totals = totalsOf(people, standing);
  return people.map((name, at) => ({
    name,
    total: totals[at],
    deals: played.filter(({ seats }) => Object.values(seats).includes(name)).length,
    wins: winners.filter((winner) => winner === name).length,
    discards: wins.filter(({ discarder }) => discarder === name).length,
  }));
}

/**
 * The highest total first. Equal totals share a `rank`. Someone who neither played nor paid in an
 * evening was not there.
 * @param {Score[][]} results
 */
export function ranking(results) {
  const scores = results.flat().filter(({ total, deals }) => total !== 0 || deals > 0);
  const lines = [...new Set(scores.map(({ name }) => name))].map((name) => {
    const own = scores.filter((score) => score.name === name);
    /** @param {(score: Score) => number} read */
    const sum = (read) => own.reduce((soFar, score) => soFar + read(score), 0);
    return {
      name,
      total: sum(({ total }) => Math.round(total * CENTS)) / CENTS,
      evenings: own.length,
      deals: sum(({ deals }) => deals),
      wins: sum(({ wins }) => wins),
      discards: sum(({ discards }) => discards),
    };
  });
  lines.sort((one, other) => other.total - one.total);
  return lines.map((line) => ({
    rank: lines.findIndex(({ total }) => total === line.total) + 1,
    ...line,
  }));
}

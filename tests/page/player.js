// A player at one desk, without a browser: the same actions that the views send.

import { readHand } from "../../app/assets/calculator/api.js";
import { said } from "../../app/assets/calculator/i18n.js";
import { newDesk, update } from "../../app/assets/calculator/model/desk.js";
import { dealFrom } from "../../app/assets/calculator/model/from-request.js";
import { outcomeOf } from "../../app/assets/calculator/model/outcome.js";
import { asPlayed, withHouseRules } from "../../app/assets/calculator/model/region.js";
import { written } from "../../app/assets/calculator/model/tiles.js";
import { catalogue, settled } from "./support.js";

export const NO_STAKES = { rules: {} };

/** The catalogue under a desk's house rules, or the usual one where the service refuses them. */
export async function regionOf(desk) {
  const usual = await catalogue(desk.region);
  const played = await catalogue(withHouseRules(desk.deal.rules, usual)).catch(() => usual);
  return asPlayed(usual, played);
}

export const outcomeFor = (deal, region) => settled((ask) => outcomeOf(deal, region, ask));

/** What puts a request on a desk. */
export async function opening(request, origin, own = NO_STAKES) {
  const region = await catalogue(request.body.region);
  return { region: region.sent, own, origin, deal: await dealFrom(request, region, readHand) };
}

export class Player {
  constructor(region, own = NO_STAKES) {
    this.desk = newDesk({ region, own });
  }

  async act(...actions) {
    for (const action of actions) this.desk = update(this.desk, action, await regionOf(this.desk));
  }

  async open(path, body, origin) {
    const request = { path, body: { region: this.desk.region, ...body } };
    await this.act({ type: "open", opening: await opening(request, origin, this.desk.own) });
  }

  /** Only the first tile is tapped in `mode`, as on the page. */
  async tap(tiles, mode) {
    if (mode) await this.act({ type: "point", mode });
    for (const tile of (await readHand(tiles)).tiles) await this.act({ type: "tap", tile });
  }

  async paste(text) {
    await this.act({ type: "paste", read: await readHand(text) });
  }

  async outcome() {
    return outcomeFor(this.desk.deal, await regionOf(this.desk));
  }

  async totals() {
    const outcome = await this.outcome();
    return outcome.kind === "money" ? Object.values(outcome.settlement.totals) : outcome;
  }

  get notice() {
    return this.desk.notice ? said(this.desk.notice.words) : "";
  }

  /** A seat's tiles in one line: its melds, its hand and its flowers. */
  held(seat = this.desk.seat) {
    const { hand, melds, flowers } = this.desk.deal.players[seat];
    const exposed = melds.map(({ type, tiles }) => `${type}:${written(tiles)}`);
    return [...exposed, written(hand), written(flowers)].filter(Boolean).join(" ");
  }
}

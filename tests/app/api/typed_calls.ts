// Never run, only compiled. test_typescript.py adds a call for each of the description's examples.
import createClient from "openapi-fetch";

import type { paths } from "./suanfan.js";

const client = createClient<paths>();
const region = "quanzhou";
const context = { seat: "south", win_type: "self_draw" } as const;

export async function whatIsAnsweredCanBeSentBack(): Promise<number | undefined> {
  const read = (await client.POST("/v1/tiles", { body: { tiles: "[碰中] 123m" } })).data;
  if (!read) return;
  const hand = { hand: read.tiles, melds: read.melds, winning_tile: read.winning_tile };
  const { data, error } = await client.POST("/v1/score", { body: { region, ...hand, context } });
  if (error) throw new Error(error.errors?.[0]?.pointer ?? error.detail);
  await client.POST("/v1/settle", { body: { region, rules: data.rules } });
  return data.totals.south;
}

export async function houseRulesAreTyped() {
  const rules = { min_fan: 3, fan_values: { zi_mo: 2 }, a_switch_of_a_document: true };
  await client.POST("/v1/settle", { body: { region, rules } });
  // @ts-expect-error A number is meant.
  await client.POST("/v1/settle", { body: { region, rules: { min_fan: true } } });
}

await client.GET("/healthz");
await client.GET("/v1/patterns");
await client.GET("/v1/regions", { params: { header: { "Accept-Language": "zh" } } });
await client.GET("/v1/regions/{id}", { params: { path: { id: region } } });

// Every call to the service. Paths are resolved against the page, so any mount prefix works.

import { Failure, language, t } from "./i18n.js";
import { isTile, sorted } from "./model/tiles.js";

const PATIENCE_MS = 15_000;

/** The service could not be asked, so the same request may work later. */
export class Unreachable extends Failure {}

/** The service refused the request, for these `errors`: each {pointer, detail}. */
export class Refusal extends Failure {
  constructor(errors) {
    super(() => errors.map((error) => error.detail).join(" "));
    this.errors = errors;
  }
}

export const urlOf = (path) => new URL(`.${path}`, location.href).href;

export async function call({ path, body }, spoken = language()) {
  const headers = { "Accept-Language": spoken };
  if (body) headers["Content-Type"] = "application/json";
  let reply, answer;
  try {
    reply = await fetch(urlOf(path), {
      method: body ? "POST" : "GET",
      headers,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout?.(PATIENCE_MS),
    });
    answer = await reply.json();
  } catch {
    throw new Unreachable(() => t("unreachable"));
  }
  if (reply.ok) return answer;
  if (reply.status >= 500 || !answer?.detail) throw new Unreachable(() => t("unreachable"));
  throw new Refusal(answer.errors ?? [{ pointer: "", detail: answer.detail }]);
}

/** Tile codes from any notation. Only the service reads notation, so there is one parser. */
export async function readTiles(written) {
  const items = [written].flat();
  if (written === "") return [];
  if (items.every(isTile)) return sorted(items);
  return (await call({ path: "/v1/tiles", body: { tiles: written } })).tiles;
}

export async function fetchRegions(spoken) {
  return (await call({ path: "/v1/regions" }, spoken)).regions;
}

/** A region's catalogue, with the defaults that are written tiles read into codes. */
export async function fetchRegion(name, spoken) {
  const region = await call({ path: `/v1/regions/${encodeURIComponent(name)}` }, spoken);
  for (const setting of [region.rules, ...Object.values(region.fields)].flat()) {
    if (setting.type === "tiles") setting.default = await readTiles(setting.default ?? "");
  }
  return region;
}

// A browser may clear a site's storage by itself, as Safari does after a week without a visit.

import { cell } from "../store.js";

const promised = cell(false);

/** Whether the browser has promised to keep what the page stores. */
export const isLasting = () => promised.state;

// Plain http has no `navigator.storage`.
export async function checkLasting() {
  if (await navigator.storage?.persisted?.()) promised.dispatch(true);
}

/** Firefox asks the player, so this waits until there is something to keep. */
export async function askToLast() {
  if (await navigator.storage?.persist?.()) promised.dispatch(true);
}

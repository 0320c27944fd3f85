// What the page has to tell the player, apart from what a desk says of its own deal.

/** @import { Words } from "./types.js" */

import { inBoth } from "./i18n.js";
import { cell } from "./store.js";

/**
 * @typedef {object} NoticeOptions
 * @property {boolean} [alarming]
 * @property {boolean} [retry] It tells of an outage, and the page keeps trying while it stands.
 * @property {() => void} [undo]
 */

const shown = cell(/** @type {(NoticeOptions & {words: Words}) | null} */ (null));

export const notice = () => shown.state;

/**
 * `say` is run in each language, so that the notice follows a switch.
 * @type {(say: () => string, options?: NoticeOptions) => void}
 */
export const notify = (say, options = {}) => shown.dispatch({ ...options, words: inBoth(say) });

export function dismiss() {
  if (shown.state) shown.dispatch(null);
}

// What a desk says of a change that the player may not have meant. Undo is offered beside it.

/** @import { Words } from "../types.js" */
/** @import { Action } from "./desk.js" */

import { inBoth } from "../i18n.js";

/**
 * @typedef {object} Notice
 * @property {Words} words
 * @property {boolean} [alarming]
 * @property {{label: Words, action: Action}} [offer] What else the player may have meant.
 */

/** @type {(say: () => string, more?: Omit<Notice, "words">) => Notice} */
export const telling = (say, more = {}) => ({ words: inBoth(say), ...more });

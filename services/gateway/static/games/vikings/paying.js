/** Purchases, and the drafts in which a player names the tokens that pay for one. */

import { chosen, offered, offering } from "../../shell/kit.js";
import { without } from "./pieces.js";

/** @import { Scene } from "../../shell/types.js" */
/** @import { Saga, View } from "./types.js" */

/**
 * Whether the purchase is settled, and its tokens are being named.
 * @param {Scene<View>} scene
 */
export function isPaying({ drafts }) {
  const draft = drafts.at(-1)?.command;
  return Boolean(draft?.tokens) && draft?.item !== null;
}

/**
 * Light something that can be bought, or mark it as the one that is being paid for.
 * @param {HTMLElement} element
 * @param {"buy" | "upgrade"} type
 * @param {{item?: string | number}} fields
 * @param {Saga} saga
 */
export function forSale(element, type, fields, saga) {
  if (isPaying(saga)) return chosen(element, Boolean(offered(saga.drafts, type, fields)));
  return offering(element, offered(saga.options, type, fields), saga.table);
}

/**
 * The option that pays with one more token from here.
 * @param {number | string} holder A building's number, or a resource for a loose token.
 * @param {Saga} saga
 */
export function spending(holder, { options, drafts }) {
  const named = drafts.at(-1)?.command.tokens;
  return options.find(({ command }) => without(command.tokens, named)[0] === holder);
}

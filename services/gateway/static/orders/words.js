/** What orders have done, in words. */

/** @import { Report } from "./types.js" */

export const RESTING =
  "Your standing orders have answered many times in a row, and rest until you make a move yourself.";

/** @param {Report} report */
export function told({ what, label, why }) {
  return {
    answered: `Your order “${why}” answered: ${label}.`,
    played: `Your queued move was played: ${label}.`,
    dropped: `“${label}” was not played. ${why}`,
    lapsed: `${label} have lapsed. ${why}`,
  }[what];
}

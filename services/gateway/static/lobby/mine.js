/** This person's games: the account's, and those whose tokens the browser holds. */

import { call } from "../shell/api.js";
import { kept, seatedTables } from "../shell/memory.js";

const MOST_TOKENS = 600;

/** @returns {Promise<import("./types.js").MyGames>} */
export function myGames() {
  const seats = seatedTables().map((table) => ({ table, token: kept(table).token }));
  return call("/account/games", { body: { seats: seats.slice(0, MOST_TOKENS) } });
}

/**
 * The address of the door, where the browser sees the seed's hash and then makes its nonce.
 * @param {import("./types.js").Offer} offer
 */
export function doorOf({ table, invite, seat }) {
  return `/tables/${table.id}#invite=${invite}${seat === null ? "" : `&take=${seat}`}`;
}

/** A position's address: `?at=41`, and once the game has ended, `&as=` a seat or `public`. */

import { refuse } from "./notices.js";

/** @import { Replay } from "./replay.js" */

/** Safari refuses more than 100 changes of address in 30 seconds. */
const SETTLE_MS = 350;

/**
 * The query that names a position. It never holds a token or an invite.
 * @param {number | undefined} seq
 * @param {string | undefined} eyes
 */
export function queryOf(seq, eyes) {
  if (seq === undefined) return "";
  return `?at=${seq}${eyes && eyes !== "all" ? `&as=${eyes}` : ""}`;
}

export class Address {
  /** @type {string | undefined} Until it is set, the address is the visitor's, and is left alone. */
  #query;
  #timer = 0;

  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
  }

  /** Go where the address says. */
  open() {
    const { replay } = this;
    const asked = new URLSearchParams(location.search);
    const [at, eyes] = [asked.get("at"), asked.get("as")];
    this.#query = location.search;
    if (at === null) return;
    if (!/^\d+$/.test(at) || Number(at) > replay.last) {
      return refuse(new Error(`That link names no move of this game: its last is ${replay.last}.`));
    }
    const allowed = ["all", "public", ...replay.play.frame.players.keys()].map(String);
    if (replay.eyes && eyes !== null && allowed.includes(eyes)) replay.lookAs(eyes);
    replay.go(Number(at));
  }

  /** Keep the address at the position shown, with no new entry in the browser's history. */
  follow() {
    const { destination, last, eyes } = this.replay;
    const query = queryOf(destination < last ? destination : undefined, eyes);
    if (this.#query === undefined || query === this.#query) return;
    this.#query = query;
    this.#timer ||= setTimeout(() => {
      this.#timer = 0;
      history.replaceState(null, "", location.pathname + this.#query + location.hash);
    }, SETTLE_MS);
  }
}

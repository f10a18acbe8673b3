/** One of the public lists: open tables, games in progress, or finished ones. */

import { call } from "../shell/api.js";
import { find } from "../shell/dom.js";
import { counted } from "../shell/words.js";
import { row, show } from "./rows.js";

/** @import { Card } from "../lobby/types.js" */

const STEP = 20;
const LARGEST_PAGE = 50;

export class Listing {
  /**
   * @param {string} selector
   * @param {Card["status"]} status
   * @param {number} wanted How many rows to show at first.
   * @param {import("./rows.js").Names} names
   */
  constructor(selector, status, wanted, names) {
    this.section = find(selector);
    this.status = status;
    this.wanted = wanted;
    this.names = names;
  }

  /** @returns {Promise<string | undefined>} How many there are, in words, if there are any. */
  async refresh() {
    const found = await this.#read().catch(() => undefined);
    if (!found) return undefined;
    const { cards, next } = found;
    const more = () => {
      this.wanted += STEP;
      this.refresh();
    };
    if (this.status === "playing") cards.sort((a, b) => (b.watchers ?? 0) - (a.watchers ?? 0));
    show(
      this.section,
      cards.map((card) => this.#row(card)),
      Boolean(next) && more,
    );
    if (cards.length === 0) return undefined;
    return next ? `${cards.length}+ games` : counted(cards.length, "game");
  }

  async #read() {
    /** @type {Card[]} */
    const cards = [];
    let next = "";
    do {
      const limit = Math.min(LARGEST_PAGE, this.wanted - cards.length);
      const page = await call(`/tables?status=${this.status}&limit=${limit}&before=${next}`);
      cards.push(...page.tables);
      next = page.next;
    } while (next && cards.length < this.wanted);
    return { cards, next };
  }

  /** @param {Card} card */
  #row(card) {
    if (card.status !== "open") return row(card, this.names);
    const free = card.players.filter((player) => !player).length;
    const state = `${free} of ${counted(card.players.length, "seat")} free`;
    return row(card, this.names, { state, href: `/tables/${card.id}#invite=` });
  }
}

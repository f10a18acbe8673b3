/** On a table's page, once it no longer waits for the player: a link to the next that does. */

import { fill, find, h } from "../shell/dom.js";
import { isAwaited } from "../shell/words.js";
import { myGames } from "./mine.js";

export class NextGame {
  #link = h("a", { id: "next-game", class: "button primary", hidden: true });
  #idle = false;
  #asked = 0;

  /** @param {import("../shell/play.js").Play} play */
  constructor(play) {
    this.play = play;
    find("#prompt-actions").before(this.#link);
    document.addEventListener("visibilitychange", () => document.hidden || this.#look());
  }

  draw() {
    const { frame, token } = this.play;
    const idle = Boolean(token) && !isAwaited(frame, frame.seat);
    if (idle === this.#idle) return;
    this.#idle = idle;
    this.#link.hidden = true;
    this.#look();
  }

  async #look() {
    const asked = ++this.#asked;
    const mine = this.#idle && (await myGames().catch(() => undefined));
    if (!mine || asked !== this.#asked) return;
    const waiting = mine.games.filter(
      ({ need, table }) => need && table.id !== this.play.frame.table,
    );
    const wasHidden = this.#link.hidden;
    this.#link.hidden = waiting.length === 0;
    if (waiting.length > 0) this.#link.href = `/tables/${waiting[0].table.id}`;
    fill(this.#link, "Next game", waiting.length > 1 && ` (${waiting.length})`);
    if (this.#link.hidden !== wasHidden) this.play.onChange();
  }
}

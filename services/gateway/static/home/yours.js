/** "Your games": what waits for you, the seats that you are offered, and then the rest. */

import { doorOf, myGames } from "../lobby/mine.js";
import { call } from "../shell/api.js";
import { find, h } from "../shell/dom.js";
import { SESSION, forget, kept } from "../shell/memory.js";
import { reasonOf } from "../shell/notices.js";
import { span } from "../shell/words.js";
import { row, show } from "./rows.js";

/** @import { MyGame, MyGames, Offer } from "../lobby/types.js" */

const NEEDS = { move: "Your turn.", vote: "Your vote is needed.", dispute: "A move is disputed." };
const FINISHED_AT_FIRST = 3;
const STEP = 20;

export class Yours {
  #section = find("#yours");
  #problem = find("#yours-problem");
  #finished = FINISHED_AT_FIRST;

  /** @param {import("./rows.js").Names} names */
  constructor(names) {
    this.names = names;
  }

  async refresh() {
    try {
      this.#draw(await myGames());
      this.#problem.hidden = true;
    } catch (error) {
      this.#complain("Your games cannot be listed just now.", error);
    }
  }

  /** @param {MyGames} mine */
  #draw(mine) {
    const [waiting, running, finished] = ["waiting", "running", "finished"].map((name) =>
      mine.games.filter(({ group }) => group === name),
    );
    const more = () => {
      this.#finished += STEP;
      this.#draw(mine);
    };
    const rows = [
      ...waiting.map((game) => this.#game(game)),
      ...mine.offers.map((offer) => this.#offer(offer)),
      ...[...running, ...finished.slice(0, this.#finished)].map((game) => this.#game(game)),
      ...mine.missing.map((table) => this.#missing(table)),
    ];
    show(this.#section, rows, finished.length > this.#finished && more);
    document.title = waiting.length > 0 ? `(${waiting.length}) Meadhall` : "Meadhall";
  }

  /** @param {MyGame} game */
  #game({ table, seat, role, group, need }) {
    const left = need?.deadline && Math.max(0, Date.parse(need.deadline) - Date.now()) / 1000;
    const when = need?.late
      ? "overdue"
      : typeof left === "number"
        ? `${span(left)} left`
        : undefined;
    let state = need ? NEEDS[need.what] : undefined;
    if (group === "finished" && table.status !== "finished") state = "You have left this game.";
    else if (role && group === "running") state = `You are the ${role}.`;
    return row(table, this.names, { seat, state, when, urgent: Boolean(need) });
  }

  /** @param {Offer} offer */
  #offer(offer) {
    const { table, rematch_of: earlier } = offer;
    const decline = () =>
      call(earlier ? `/tables/${earlier}/rematch` : `/account/invitations/${table.id}`, {
        method: "DELETE",
        token: earlier ? (kept(earlier).token ?? SESSION) : undefined,
      }).then(
        () => this.refresh(),
        (error) => this.#complain("That could not be declined.", error),
      );
    return row(table, this.names, {
      state: earlier ? "A rematch is offered." : "You are invited.",
      href: doorOf(offer),
      urgent: true,
      action: h("button", { "data-key": `decline ${table.id}`, onclick: decline }, "Decline"),
    });
  }

  /**
   * A seat is forgotten only when its holder says so: the table may be back after a restore.
   * @param {string} table
   */
  #missing(table) {
    const onclick = () => {
      forget(table);
      this.refresh();
    };
    return h(
      "li",
      { class: "row quiet" },
      "One of your games is not on this server.",
      h("button", { onclick }, "Forget it"),
    );
  }

  /**
   * @param {string} what
   * @param {unknown} error
   */
  #complain(what, error) {
    this.#problem.textContent = `${what} ${reasonOf(error)}`;
    this.#problem.hidden = false;
  }
}

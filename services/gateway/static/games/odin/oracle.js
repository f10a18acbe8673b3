/** The board's questions to the rules. Each is asked once for a position. */

/** @import { Command, Option, Preview } from "../../shell/types.js" */
/** @import { Table, View } from "./types.js" */

/** @typedef {{result?: Preview<View>, refusal?: string}} Verdict A legal move may have neither. */

/** The move may be legal, but its result would show something hidden. */
const NOT_SHOWN = "TBL-2.4";
/** The board shows which. */
const WHICH_PIECE = /^Piece \d+ of the plan: /;

export class Oracle {
  /** @type {Map<string, Promise<any>>} */
  #answers = new Map();

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  forget() {
    this.#answers.clear();
  }

  /**
   * @param {Command} command
   * @returns {Promise<Verdict>}
   */
  judge(command) {
    return this.#once(["preview", command], () =>
      this.table.preview(command).then(
        (result) => {
          if (!result.refusal) return { result };
          const { rule, reason } = result.refusal;
          return rule === NOT_SHOWN ? {} : { refusal: reason.replace(WHICH_PIECE, "") };
        },
        (error) => ({ refusal: error.message }),
      ),
    );
  }

  /**
   * @param {Command} draft
   * @returns {Promise<Option[]>} None, if it leads nowhere.
   */
  narrow(draft) {
    return this.#once(["narrow", draft], () => this.table.narrow(draft).catch(() => []));
  }

  /**
   * @param {unknown} question
   * @param {() => Promise<any>} ask
   */
  #once(question, ask) {
    const key = JSON.stringify(question);
    const answer = this.#answers.get(key) ?? ask();
    this.#answers.set(key, answer);
    return answer;
  }
}

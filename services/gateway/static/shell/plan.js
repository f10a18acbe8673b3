/** The seat's private plan, kept on the server so that it follows the seat to any device. */

import { insist } from "./api.js";
import { refuse } from "./notices.js";

/** @import { Plan } from "./types.js" */

export class PlanKeeper {
  /** @type {{plan: Plan} | undefined} The latest plan that has not been sent. */
  #unsent;
  #sending = Promise.resolve();

  /**
   * @param {string} table
   * @param {string | undefined} token
   */
  constructor(table, token) {
    this.path = `/tables/${table}/plan`;
    this.token = token;
  }

  /** @returns {Promise<Plan>} */
  async read() {
    await this.#sending;
    return this.token ? (await insist(this.path, { token: this.token })).plan : null;
  }

  /**
   * One request is out at a time, so that an older plan never overtakes a newer one.
   * @param {Plan} plan
   */
  keep(plan) {
    this.#unsent = { plan };
    this.#sending = this.#sending.then(async () => {
      const body = this.#unsent;
      this.#unsent = undefined;
      if (body) await insist(this.path, { token: this.token, method: "PUT", body }).catch(refuse);
    });
    return this.#sending;
  }
}

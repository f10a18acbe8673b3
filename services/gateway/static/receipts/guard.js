/** Watching a table's chain, and warning if it ever contradicts what this browser kept. */

import { Problem, call } from "../shell/api.js";
import { classes, fill, find, h } from "../shell/dom.js";
import { keep, kept } from "../shell/memory.js";
import { contradictionIn, eventIn } from "./contradiction.js";
import { receiptsButton } from "./download.js";
import { keepAsEvidence, shelf, shelved } from "./shelf.js";

/** @import { Commit, Frame } from "../shell/types.js" */
/** @import { Contradiction } from "./contradiction.js" */

export class Guard {
  /** @type {Commit[]} The log as this page has been told it. */
  #heard = [];
  #caughtUp = false;
  #connected = true;
  /** Checks run one at a time, so that the last word is the latest. */
  #checks = Promise.resolve();
  /** @type {Set<string>} The hashes of receipts that the whole log was found to contradict. */
  #reported = new Set();
  #said = "";
  #strip = h("div", { id: "contradiction", role: "alert", hidden: true });

  /** @param {string} table */
  constructor(table) {
    this.table = table;
    find(".notices").append(this.#strip);
    shelf.addEventListener("change", () => this.#check(false));
    document.addEventListener("visibilitychange", () => document.hidden || this.#check(true));
  }

  /**
   * @param {number} after
   * @param {Commit[]} commits
   * @param {Frame | null} frame `null` while there are more commits to come.
   */
  hear(after, commits, frame) {
    this.#heard.splice(after, Infinity, ...commits);
    if (!frame) return;
    const first = !this.#caughtUp;
    this.#caughtUp = true;
    if (first && frame.seat !== null && !kept(this.table).seedHash) {
      keep(this.table, { seedHash: eventIn(this.#heard[0], "table_opened")?.seed_hash });
    }
    if (first || frame.status === "finished") this.#check(false, true);
    else if (frame.seat !== null || this.#said) this.#check(false);
  }

  /**
   * A socket resumes without repeating old commits, and not at all if the chain has got shorter.
   * @param {boolean} connected
   */
  link(connected) {
    if (!connected || !this.#connected) this.#check(true);
    this.#connected = connected;
  }

  /**
   * @param {boolean} ask Whether what the page has heard may no longer be what the server says.
   * @param {boolean} [whole] Whether the page has heard all there is.
   */
  #check(ask, whole = false) {
    if (!this.#caughtUp) return;
    this.#checks = this.#checks.then(async () => {
      try {
        if (await this.#inDoubt(ask, whole)) await this.#examine();
      } catch (error) {
        // A server that is away is asked again when the socket is back.
        if (!(error instanceof Problem)) reportError(error);
      }
    });
  }

  /**
   * A cheap look, which may be wrong: a reply, or another tab, can be ahead of this page's socket.
   * @param {boolean} ask
   * @param {boolean} whole
   */
  async #inDoubt(ask, whole) {
    const all = await shelved(this.table);
    const records = all.filter(({ receipt }) => !this.#reported.has(receipt.hash));
    if (ask) {
      const latest = records.at(-1)?.receipt;
      if (!latest) return false;
      return (await this.#page(latest.seq - 1)).commits[0]?.hash !== latest.hash;
    }
    const due = records.filter(({ receipt }) => whole || receipt.seq <= this.#heard.length);
    const promised = whole ? kept(this.table).seedHash : undefined;
    return Boolean(await contradictionIn(this.#heard, due, promised));
  }

  /** The log includes every acknowledged commit, so it must bear out the receipts read before it. */
  async #examine() {
    const records = await shelved(this.table);
    /** @type {Commit[]} */
    const log = [];
    for (let more = true; more;) {
      const page = await this.#page(log.length);
      log.push(...page.commits);
      more = page.more && page.commits.length > 0;
    }
    const found = await contradictionIn(log, records, kept(this.table).seedHash);
    if (!found) return;
    for (const { receipt } of found.records) this.#reported.add(receipt.hash);
    await keepAsEvidence(found.records);
    const outdated = this.#heard.some(({ seq, hash }) => log[seq - 1]?.hash !== hash);
    this.#warn(found, records.length > 0, outdated);
  }

  /**
   * @param {number} after
   * @returns {Promise<{commits: Commit[], more: boolean}>}
   */
  async #page(after) {
    try {
      return await call(`/tables/${this.table}/log?after=${after}`);
    } catch (error) {
      const gone = error instanceof Problem && error.status === 404 && error.explained;
      if (gone) return { commits: [], more: false };
      throw error;
    }
  }

  /**
   * A restore is told once. Anything else is told again at every visit.
   * @param {Contradiction} contradiction
   * @param {boolean} hasReceipts
   * @param {boolean} outdated Whether this page shows a history that the server has dropped.
   */
  #warn({ text, restore }, hasReceipts, outdated) {
    if (text === this.#said || (restore && restore === kept(this.table).restore && !outdated))
      return;
    this.#said = text;
    const dismiss = () => {
      this.#strip.hidden = true;
      if (restore) keep(this.table, { restore });
    };
    this.#strip.className = classes("notice", { explained: restore });
    fill(
      this.#strip,
      h(
        "div",
        {},
        h("p", {}, !restore && h("strong", {}, "Warning. "), text),
        h(
          "div",
          { class: "row" },
          hasReceipts && receiptsButton(this.table),
          outdated && h("button", { onclick: () => location.reload() }, "Reload"),
        ),
      ),
      h("button", { class: "plain", "aria-label": "Dismiss", onclick: dismiss }, "×"),
    );
    this.#strip.hidden = false;
  }
}

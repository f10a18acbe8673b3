/** A seat's or an account's contacts, with the ways to add one. */

import { call } from "../shell/api.js";
import { fill, h, keepingFocus } from "../shell/dom.js";
import { reasonOf } from "../shell/notices.js";
import { addingForm } from "./adding.js";
import { contactRow } from "./contact.js";
import { tabSwitch } from "./tab.js";

/** @import { NewContact, Notices } from "./types.js" */

const LOOK_MS = 1500;

export class NoticePanel {
  #list = h("ul", { class: "contacts", "aria-label": "Where notices go" });
  #problem = h("p", { class: "problem", role: "alert", hidden: true });
  #said = h("p", { class: "unseen", role: "status" });
  /** @type {Map<string, {element: HTMLElement, drawn: string}>} */
  #rows = new Map();
  /** Counts requests, so that a slow answer cannot undo a later one. */
  #asked = 0;
  #timer = 0;

  /**
   * @param {string} path
   * @param {string | undefined} token
   * @param {Notices} notices
   * @param {import("../shell/account.js").Account | null} account Its address is suggested.
   */
  constructor(path, token, notices, account) {
    const email = account?.email ?? account?.unconfirmed_email ?? "";
    this.path = path;
    this.token = token;
    this.element = h(
      "div",
      { class: "notify" },
      this.#list,
      addingForm(notices, email, (make) => this.#add(make)),
      this.#problem,
      tabSwitch(),
      this.#said,
    );
    this.#draw(notices);
  }

  /** @param {() => Promise<NewContact>} make */
  #add(make) {
    return this.#showingProblem(async () => {
      const { timeZone: zone } = Intl.DateTimeFormat().resolvedOptions();
      await call(this.path, { token: this.token, body: { ...(await make()), zone } });
      await this.#ask("");
    });
  }

  /**
   * @param {string} tail
   * @param {{method?: "PUT" | "DELETE", body?: unknown}} request
   */
  async #ask(tail, request = {}) {
    const number = ++this.#asked;
    const notices = await call(this.path + tail, { token: this.token, ...request });
    if (number === this.#asked) this.#draw(notices);
  }

  /**
   * @param {() => Promise<void>} act
   * @returns {Promise<boolean>} Whether it worked.
   */
  async #showingProblem(act) {
    this.#problem.hidden = true;
    try {
      await act();
    } catch (error) {
      this.#problem.textContent = reasonOf(error);
      this.#problem.hidden = false;
      this.#problem.scrollIntoView({ block: "nearest" });
    }
    return Boolean(this.#problem.hidden);
  }

  /** @param {Notices} notices */
  #draw({ contacts }) {
    const before = this.#rows;
    this.#rows = new Map();
    for (const contact of contacts) {
      const [old, drawn] = [before.get(contact.id), JSON.stringify(contact)];
      if (old?.drawn === drawn) {
        this.#rows.set(contact.id, old);
        continue;
      }
      const unfolded = Boolean(old?.element.querySelector("details[open]"));
      const element = contactRow(contact, unfolded, (tail, request) =>
        this.#showingProblem(() => this.#ask(`/${contact.id}${tail}`, request)),
      );
      if (old) this.#said.textContent = element.querySelector(".status")?.textContent ?? "";
      this.#rows.set(contact.id, { element, drawn });
    }
    const rows = [...this.#rows.values()].map(({ element }) => element);
    const shown = [...this.#list.children];
    if (rows.length !== shown.length || rows.some((row, n) => row !== shown[n])) {
      keepingFocus(this.#list, () => fill(this.#list, rows));
    }
    if (contacts.some(({ status, confirmed }) => status === "sending" || !confirmed)) this.#watch();
  }

  /** A test's outcome and a confirmation arrive by other ways than this page. */
  #watch() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (!this.element.isConnected) return;
      if (document.hidden) this.#watch();
      else this.#ask("").catch(() => this.#watch());
    }, LOOK_MS);
  }
}

/** Private notes, saved as they are typed and merged with what another tab or device has saved. */

import { Problem, insist } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { reasonOf } from "../shell/notices.js";
import { merged } from "./merge.js";

/** @import { Notes } from "./types.js" */

const NOTES_LIMIT = 5000;
const PAUSE_MS = 500;

export class Notepad {
  /** @type {Notes} What the server last had. */
  #saved = { text: "", version: 0 };
  #syncing = Promise.resolve();
  #timer = 0;
  #status = h("p", { class: "quiet" });
  #field = h("textarea", {
    "aria-label": "Your notes",
    placeholder: "Only you can read these, also after the game.",
    maxlength: NOTES_LIMIT,
    oninput: () => this.#typed(),
    onblur: () => this.#queue(() => this.#save()),
  });
  root = h("div", { class: "notes", hidden: true }, this.#field, this.#status);

  /**
   * @param {string} table
   * @param {string | undefined} token
   */
  constructor(table, token) {
    this.path = `/tables/${table}/notes`;
    this.token = token;
    const refresh = () => this.root.hidden || this.refresh();
    addEventListener("focus", refresh);
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.#queue(() => this.#save()) : refresh(),
    );
    addEventListener("beforeunload", (event) => this.#unsaved() && event.preventDefault());
  }

  refresh() {
    this.#queue(async () => {
      await this.#read();
      await this.#save();
    });
  }

  #typed() {
    this.#status.textContent = "Saving…";
    this.#timer ||= setTimeout(() => {
      this.#timer = 0;
      this.#queue(() => this.#save());
    }, PAUSE_MS);
  }

  /** @param {() => Promise<void>} step */
  #queue(step) {
    this.#syncing = this.#syncing.then(step).catch((error) => {
      this.#status.textContent = `Not saved. ${reasonOf(error)}`;
    });
  }

  async #read() {
    /** @type {Notes} */
    const stored = await insist(this.path, { token: this.token });
    const { value, selectionStart } = this.#field;
    const text = merged(this.#saved.text, value, stored.text);
    this.#saved = stored;
    if (text === value) return;
    this.#field.value = text;
    const caret = selectionStart + (text.startsWith(value) ? 0 : text.length - value.length);
    this.#field.setSelectionRange(caret, caret);
  }

  async #save() {
    const delayed = () => (this.#status.textContent = "Not saved yet. Trying again…");
    while (this.#unsaved()) {
      const body = { text: this.#field.value, version: this.#saved.version };
      try {
        this.#saved = await insist(this.path, { token: this.token, method: "PUT", body }, delayed);
      } catch (error) {
        if (!(error instanceof Problem && error.status === 409)) throw error;
        await this.#read();
        continue;
      }
      if (this.#timer) return;
    }
    this.#status.textContent = this.#saved.text && "Saved. Only you can read these.";
  }

  #unsaved() {
    return this.#field.value !== this.#saved.text;
  }
}

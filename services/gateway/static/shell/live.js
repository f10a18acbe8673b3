/** The live socket, which resumes where it stopped whenever it is lost. */

import { API, backoff } from "./api.js";

/** @import { Update } from "./types.js" */

export class Live {
  #seq = 0;
  #tries = 0;
  #timer = 0;
  #open = new AbortController();
  /** @type {WebSocket | undefined} */
  #socket;

  /**
   * @param {string} table
   * @param {string | undefined} token
   * @param {(update: Update) => void} onUpdate
   * @param {(connected: boolean) => void} onLink
   */
  constructor(table, token, onUpdate, onLink) {
    this.url = `${location.origin.replace(/^http/, "ws")}${API}/tables/${table}/live`;
    this.protocols = token ? ["meadhall", `bearer.${token}`] : ["meadhall"];
    this.onUpdate = onUpdate;
    this.onLink = onLink;
    // A phone that slept or changed network may hold a dead socket and never be told.
    const { signal } = this.#open;
    const wake = () => document.hidden || this.#connect();
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", () => this.#connect(), { signal });
    this.#connect();
  }

  close() {
    this.#open.abort();
    this.#drop();
  }

  #connect() {
    this.#drop();
    const socket = new WebSocket(`${this.url}?after=${this.#seq}`, this.protocols);
    socket.onmessage = ({ data }) => {
      /** @type {Update} */
      const update = JSON.parse(data);
      if (update.after !== this.#seq) return this.#lost();
      this.#seq = update.seq;
      this.#tries = 0;
      this.onLink(true);
      this.onUpdate(update);
    };
    socket.onclose = () => this.#lost();
    this.#socket = socket;
  }

  #lost() {
    this.#drop();
    this.onLink(false);
    this.#timer = setTimeout(() => this.#connect(), backoff(this.#tries++));
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }
}

/** The live socket, which resumes where it stopped whenever it is lost. */

import { API, Problem, backoff, call } from "./api.js";

/** @import { Update } from "./types.js" */

/**
 * @typedef {object} Listeners
 * @property {(update: Update) => void} onUpdate
 * @property {(connected: boolean) => void} onLink
 * @property {(why: Problem) => void} onEnded The token has ended, and the socket stays closed.
 * @property {(build: string) => void} onBuild Which the gateway serves, on each connection.
 * @property {{query(): string, receive(news: any): void}} extras What is asked for besides updates.
 */

const POLICY_VIOLATION = 1008;
const HISTORY_CHANGED = 4409;
const HANDSHAKE_MS = 15_000;

export class Live {
  #seq = 0;
  #hash = "";
  #tries = 0;
  #timer = 0;
  #open = new AbortController();
  /** @type {WebSocket | undefined} */
  #socket;

  /**
   * @param {string} table
   * @param {string | undefined} token
   * @param {Listeners} listeners
   */
  constructor(table, token, listeners) {
    this.url = `${location.origin.replace(/^http/, "ws")}${API}/tables/${table}/live`;
    this.protocols = token ? ["meadhall", `bearer.${token}`] : ["meadhall"];
    this.table = table;
    this.token = token;
    this.listeners = listeners;
    // A phone that slept or changed network may hold a dead socket and never be told.
    const { signal } = this.#open;
    const wake = () => document.hidden || this.#connect();
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", () => this.#connect(), { signal });
    this.#connect();
  }

  #connect() {
    this.#drop();
    const { onUpdate, onLink, onBuild, extras } = this.listeners;
    const url = `${this.url}?after=${this.#seq}&hash=${this.#hash}&build=true&${extras.query()}`;
    const socket = new WebSocket(url, this.protocols);
    let heard = false;
    socket.onmessage = ({ data }) => {
      heard = true;
      const news = JSON.parse(data);
      if (news.type === "build") return onBuild(news.build);
      if (news.type) return extras.receive(news);
      /** @type {Update} */
      const update = news;
      if (update.after !== this.#seq) return this.#lost();
      this.#seq = update.seq;
      this.#hash = update.commits.at(-1)?.hash ?? this.#hash;
      this.#tries = 0;
      onLink(true);
      onUpdate(update);
    };
    socket.onclose = ({ code }) => {
      if (code === HISTORY_CHANGED) return location.reload();
      if (this.token && code === POLICY_VIOLATION) return this.#turnedOut();
      this.#lost();
      if (this.token && !heard) this.#checkToken();
    };
    this.#socket = socket;
  }

  /** The token has most likely ended, so no socket tries it before that is known. */
  async #turnedOut() {
    this.#drop();
    this.listeners.onLink(false);
    await this.#checkToken();
    if (!this.#open.signal.aborted && !this.#socket) this.#lost();
  }

  /** A browser is not told why a socket was refused, so a plain request asks. */
  async #checkToken() {
    try {
      await call(`/tables/${this.table}`, { token: this.token });
    } catch (error) {
      if (!(error instanceof Problem && [401, 403].includes(error.status))) return;
      if (this.#open.signal.aborted) return;
      this.#open.abort();
      this.#drop();
      this.listeners.onEnded(error);
    }
  }

  #lost() {
    this.#drop();
    this.listeners.onLink(false);
    this.#timer = setTimeout(() => this.#connect(), backoff(this.#tries++));
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    hangUp(this.#socket);
    this.#socket = undefined;
  }
}

/**
 * Closing a socket during its handshake is an error, so it may finish that first. But not for ever:
 * a browser holds back the next socket to a server until then.
 * @param {WebSocket} socket
 */
function hangUp(socket) {
  if (socket.readyState !== socket.CONNECTING) return socket.close();
  socket.onopen = () => socket.close();
  setTimeout(socket.onopen, HANDSHAKE_MS);
}

/** Looking back: the slider, its step buttons and the arrow keys. */

import { call } from "./api.js";
import { find } from "./dom.js";
import { refuse } from "./notices.js";

/** @import { Frame } from "./types.js" */

export class Replay {
  /** @type {Frame | undefined} The earlier position that is shown, if one is. */
  frame;
  /** @type {number | undefined} */
  #wanted;
  #fetching = false;
  #first = 0;
  #last = 0;
  #over = false;
  #slider = /** @type {HTMLInputElement} */ (find("#slider"));

  /**
   * @param {string} table
   * @param {string | undefined} token
   * @param {() => void} onChange
   */
  constructor(table, token, onChange) {
    this.table = table;
    this.token = token;
    this.onChange = onChange;
    this.#slider.addEventListener("input", () => this.go(this.#slider.valueAsNumber));
    find("#step-back").addEventListener("click", () => this.#step(-1));
    find("#step-on").addEventListener("click", () => this.#step(1));
    addEventListener("keydown", (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const taken =
        event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
      if (by && !taken && !event.defaultPrevented && !event.altKey && !event.metaKey)
        this.#step(by);
    });
  }

  /**
   * @param {number} first The commit that started the game.
   * @param {Frame} latest
   */
  draw(first, latest) {
    this.#first = first;
    this.#last = latest.seq;
    this.#over = latest.status === "finished";
    find("#replay").hidden = first > latest.seq;
    const seq = this.#wanted ?? latest.seq;
    Object.assign(this.#slider, { min: Math.min(first, seq), max: latest.seq, value: seq });
    find("#position").textContent = `${seq} / ${latest.seq}`;
    find("#step-back").ariaDisabled = String(seq <= first);
    find("#step-on").ariaDisabled = String(seq >= latest.seq);
  }

  /** @param {number} seq */
  go(seq) {
    const within = Math.max(seq, this.#first);
    if (within >= this.#last) return this.leave();
    this.#wanted = within;
    this.onChange();
    if (!this.#fetching) this.#fetch();
  }

  leave() {
    this.#wanted = this.frame = undefined;
    this.onChange();
  }

  /** @param {number} by */
  #step(by) {
    this.go((this.#wanted ?? this.#last) + by);
  }

  /** One request at a time, always for the newest wish, so that scrubbing never queues up. */
  async #fetch() {
    this.#fetching = true;
    try {
      while (this.#wanted !== undefined && this.#wanted !== this.frame?.seq) {
        const path = `/tables/${this.table}/frames/${this.#wanted}${this.#over ? "?as=all" : ""}`;
        const frame = await call(path, { token: this.token });
        if (this.#wanted !== undefined) this.frame = frame;
        this.onChange();
      }
    } catch (error) {
      refuse(error);
      this.leave();
    }
    this.#fetching = false;
  }
}

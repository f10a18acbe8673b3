/** Looking back: which position is shown, through whose eyes, and playing on from it. */

import { insist } from "./api.js";
import { refuse } from "./notices.js";

/** @import { Play } from "./play.js" */
/** @import { Frame } from "./types.js" */

const MS_A_MOVE = 1400;

export class Replay {
  /** @type {Frame | undefined} The earlier position that is shown, if one is. */
  frame;
  /** The commit that started the game. */
  first = Infinity;
  playing = false;
  speed = 1;
  /** @type {Frame | undefined} */
  #before;
  /** @type {number | undefined} */
  #wanted;
  #eyes = "all";
  /** @type {Map<string, Frame>} The last frames fetched, by path: a step needs only one more. */
  #fetched = new Map();
  #fetching = false;
  #timer = 0;

  /**
   * @param {Play} play
   * @param {() => void} onChange
   */
  constructor(play, onChange) {
    this.play = play;
    this.onChange = onChange;
  }

  get last() {
    return this.play.frame.seq;
  }

  /** The `seq` on the board, whether it is replayed or the present. */
  get position() {
    return this.frame?.seq ?? this.last;
  }

  /** The `seq` that is on its way to the board, or else is on it. */
  get destination() {
    return this.#wanted ?? this.position;
  }

  /** The frame before the one on the board, if the viewer came there through the replay. */
  get before() {
    return this.#before?.seq === this.position - 1 ? this.#before : undefined;
  }

  /** A seat, `public` or `all`. Until the end there is no choice: the token decides. */
  get eyes() {
    return this.play.frame.status === "finished" ? this.#eyes : undefined;
  }

  /** @param {string} eyes */
  lookAs(eyes) {
    this.#eyes = eyes;
    this.#seek(this.destination);
  }

  /** @param {number} seq */
  go(seq) {
    this.playing = false;
    this.#seek(seq);
  }

  /** @param {number} by */
  step(by) {
    this.go(this.destination + by);
  }

  leave() {
    this.playing = false;
    this.#wanted = this.frame = this.#before = undefined;
    this.onChange();
  }

  /** @param {number} [from] By default where the replay stands, or its start if that is its end. */
  start(from = this.destination < this.last ? this.destination : this.first) {
    this.playing = true;
    this.#seek(from);
  }

  pause() {
    this.playing = false;
    this.onChange();
  }

  toggle() {
    if (this.playing) this.pause();
    else this.start();
  }

  /** @param {number} seq */
  #seek(seq) {
    clearTimeout(this.#timer);
    if (this.first > this.last) return this.leave();
    this.#wanted = Math.min(Math.max(seq, this.first), this.last);
    this.onChange();
    if (!this.#fetching) this.#fetch();
  }

  /** One position at a time, always the newest wish, so that scrubbing never queues up. */
  async #fetch() {
    this.#fetching = true;
    try {
      while (this.#wanted !== undefined) {
        const [seq, eyes] = [this.#wanted, this.eyes];
        const [frame, before] = await this.#around(seq);
        if (this.#wanted === undefined || eyes !== this.eyes) continue;
        [this.frame, this.#before] = [seq < this.last ? frame : undefined, before];
        if (this.#wanted === seq) this.#arrive();
        this.onChange();
      }
    } catch (error) {
      refuse(error);
      this.leave();
    }
    this.#fetching = false;
  }

  #arrive() {
    this.#wanted = undefined;
    this.playing &&= this.position < this.last;
    const next = () => this.playing && this.#seek(this.position + 1);
    if (this.playing) this.#timer = setTimeout(next, MS_A_MOVE / this.speed);
  }

  /**
   * The frame at `seq`, and the one before it, unless that is before the game.
   * @param {number} seq
   */
  async #around(seq) {
    const { token, frame } = this.play;
    // The last frame of a finished game hides nothing, so nor may the one that it is compared with.
    const eyes = this.eyes && seq === this.last ? "all" : this.eyes;
    const paths = [seq, seq - 1]
      .filter((each) => each >= this.first)
      .map((each) => `/tables/${frame.table}/frames/${each}${eyes ? `?as=${eyes}` : ""}`);
    /** @type {Frame[]} */
    const frames = await Promise.all(
      paths.map((path) => this.#fetched.get(path) ?? insist(path, { token })),
    );
    this.#fetched = new Map(paths.map((path, place) => [path, frames[place]]));
    return frames;
  }
}

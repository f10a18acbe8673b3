/** The log. It keeps every commit, but only a stretch of them is in the page at once. */

import { fill, find, h } from "./dom.js";
import { appendCommit } from "./loglines.js";
import { roundsOf } from "./rounds.js";

/** @import { Play } from "./play.js" */
/** @import { Round } from "./rounds.js" */
/** @import { Commit } from "./types.js" */

const NEAR_THE_END = 48;
/** How many commits are drawn at a time. */
const STRETCH = 200;
/** How many are drawn on each side of a position jumped to: fewer, since scrubbing jumps often. */
const AROUND = 30;

export class Log {
  /** @type {Commit[]} From the first on, so commit `seq` is at `seq - 1`. */
  commits = [];
  /** @type {Round[]} */
  rounds = [];
  /** The commit that started the game. */
  start = Infinity;
  #root = find("#log");
  /** The commits past `after`, up to `until`, are in the page. */
  #drawn = { after: 0, until: 0 };
  /** @type {number | undefined} */
  #marked;
  /** @type {number | undefined} */
  #since;
  /** How far it was scrolled when its end was last in view. */
  #endSeenAt = 0;

  /**
   * @param {Play} play
   * @param {(seq: number) => void} onJump
   */
  constructor(play, onJump) {
    this.play = play;
    this.#root.addEventListener("click", ({ target }) => {
      const line = target instanceof Element && target.closest(".line > button")?.parentElement;
      if (line) onJump(Number(line.dataset.seq));
    });
    // A panel that opens beside the log takes some of its height, and must not hide its end.
    new ResizeObserver(() => {
      if (this.#marked === undefined && this.#followsItsEnd()) this.#scrollToEnd();
    }).observe(this.#root);
    this.#root.addEventListener("scroll", () => {
      if (this.#showsItsEnd()) this.#endSeenAt = this.#root.scrollTop;
      else if (!this.#followsItsEnd()) this.#endSeenAt = Infinity;
    });
  }

  /**
   * @param {Commit[]} commits
   * @param {[number, number][]} undone The ranges undone so far, which may reach back before these.
   */
  add(commits, undone = []) {
    const { after, until } = this.#drawn;
    const atEnd = until === this.commits.length;
    const following = atEnd && (this.#marked ?? until) === until && this.#followsItsEnd();
    this.commits = this.commits.concat(commits.filter(({ seq }) => seq > this.commits.length));
    const struck = this.#strike(undone);
    const last = this.commits.length;
    const started = commits.find(({ events }) =>
      events.some(({ type }) => type === "game_started"),
    );
    if (started) this.start = started.seq;
    this.rounds = roundsOf(this.commits, this.start);
    const overlong = last - after > 2 * STRETCH;
    if (following && overlong) this.#draw(last - STRETCH, last);
    else if (!atEnd) struck && this.#draw(after, until);
    else if (struck || overlong) this.#draw(after, Math.min(last, until + STRETCH));
    else this.#extend(last);
    // Only once the panels around it are drawn, because they may take some of its height.
    if (following) queueMicrotask(() => this.#marked ?? this.#scrollToEnd());
  }

  /** @param {Commit[]} commits */
  replace(commits) {
    [this.commits, this.#marked] = [[], undefined];
    this.#draw(0, 0);
    this.add(commits);
  }

  /**
   * Mark the commit that is being replayed, or none, and bring it into view.
   * @param {number | undefined} seq
   */
  mark(seq) {
    if (seq === this.#marked) return;
    this.#marked = seq;
    const root = this.#root;
    const wanted = seq ?? this.commits.length;
    if (wanted <= this.#drawn.after || wanted > this.#drawn.until) {
      const length = seq === undefined ? STRETCH : 2 * AROUND;
      const until = Math.min(Math.max(wanted + AROUND, length), this.commits.length);
      this.#draw(until - length, until);
    }
    const [line] = this.#markCurrent();
    const shown = line?.closest("details:not([open])") ?? line;
    if (seq === undefined) this.#scrollToEnd();
    else if (shown instanceof HTMLElement) {
      const down = shown.offsetTop - root.scrollTop;
      if (down < 0 || down > root.clientHeight - NEAR_THE_END)
        root.scrollTop = shown.offsetTop - root.clientHeight / 2;
    }
  }

  /**
   * Rule a line under the viewer's last move, or under none.
   * @param {number | undefined} seq
   */
  markSince(seq) {
    const following = this.#followsItsEnd();
    this.#since = seq;
    if (seq === undefined) this.#root.querySelector(".since-mark")?.remove();
    else this.#draw(this.#drawn.after, this.#drawn.until);
    if (following) this.#scrollToEnd();
  }

  #showsItsEnd() {
    const { scrollHeight, scrollTop, clientHeight } = this.#root;
    return scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
  }

  /** Only scrolling up leaves the end. The log growing, or its panel shrinking, does not. */
  #followsItsEnd() {
    return this.#showsItsEnd() || this.#root.scrollTop >= this.#endSeenAt - 1;
  }

  #scrollToEnd() {
    this.#root.scrollTop = this.#root.scrollHeight;
    this.#endSeenAt = this.#root.scrollTop;
  }

  /**
   * @param {[number, number][]} undone
   * @returns {boolean} Whether any commit was not yet known to be undone.
   */
  #strike(undone) {
    const fresh = undone
      .flatMap(([first, last]) => this.commits.slice(first - 1, last))
      .filter((commit) => commit.move && !commit.undone);
    for (const commit of fresh) commit.undone = true;
    return fresh.length > 0;
  }

  /**
   * @param {number} after
   * @param {number} until
   */
  #draw(after, until) {
    const root = this.#root;
    const { scrollTop } = root;
    this.#drawn = { after: Math.max(after, 0), until: Math.max(after, 0) };
    fill(root, after > 0 && this.#more("Show earlier moves", after - STRETCH, until, after + 1));
    this.#extend(Math.min(until, this.commits.length));
    if (until < this.commits.length)
      root.append(this.#more("Show later moves", after, until + STRETCH, until));
    root.scrollTop = scrollTop;
    this.#markCurrent();
  }

  /** @param {number} until */
  #extend(until) {
    for (const commit of this.commits.slice(this.#drawn.until, until)) {
      if (commit.seq - 1 === this.#since)
        this.#root.append(h("p", { class: "since-mark" }, "Since your last move"));
      appendCommit(this.#root, commit, this.play.frame);
    }
    this.#drawn.until = until;
  }

  /**
   * A button that draws a longer stretch, and leaves the reader at the edge of the old one.
   * @param {string} label
   * @param {number} after
   * @param {number} until
   * @param {number} edge
   */
  #more(label, after, until, edge) {
    const root = this.#root;
    const onclick = () => {
      const below = root.scrollHeight - root.scrollTop;
      const upwards = after < this.#drawn.after;
      this.#draw(after, Math.max(until, this.#drawn.until));
      if (upwards) root.scrollTop = root.scrollHeight - below;
      const line = root.querySelector(`:scope > [data-seq="${edge}"] > button`);
      (line instanceof HTMLElement ? line : root).focus({ preventScroll: true });
    };
    return h("button", { class: "plain more", onclick }, label);
  }

  #markCurrent() {
    const root = this.#root;
    for (const each of root.querySelectorAll(".current")) each.classList.remove("current");
    const lines = [...root.querySelectorAll(`[data-seq="${this.#marked}"]`)];
    for (const line of lines) line.classList.add("current");
    return lines;
  }
}

/** The log: a line for each event, with runs of small detail folded away. */

import { ruleUrl } from "./api.js";
import { classes, find, h } from "./dom.js";

/** @import { Commit, LogEvent } from "./types.js" */

const NEAR_THE_END = 48;
const MOST_ANNOUNCED = 12;

export class Log {
  #root = find("#log");
  /** @type {number | undefined} */
  #marked;
  /** The commit that started the game. */
  start = Infinity;

  /**
   * @param {string} game
   * @param {(seq: number) => void} onJump
   */
  constructor(game, onJump) {
    this.game = game;
    this.onJump = onJump;
  }

  /** @param {Commit[]} commits */
  add(commits) {
    const root = this.#root;
    const following = root.scrollHeight - root.scrollTop - root.clientHeight < NEAR_THE_END;
    for (const commit of commits) {
      for (const event of commit.events) {
        if (event.type === "game_started") this.start = commit.seq;
        if (event.weight === "silent") continue;
        const line = this.#line(commit, event);
        if (event.weight === "detail") this.#fold(line, event.text);
        else root.append(line);
      }
    }
    // Only once the panels around it are drawn, because they may take some of its height.
    if (following) queueMicrotask(() => (root.scrollTop = root.scrollHeight));
  }

  /** @param {Commit[]} commits */
  replace(commits) {
    this.#root.replaceChildren();
    this.add(commits);
  }

  /**
   * Have a screen reader say what has just happened.
   * @param {Commit[]} commits
   */
  announce(commits) {
    const events = commits
      .flatMap(({ events }) => events)
      .filter(({ weight }) => weight === "heading" || weight === "normal");
    const news = events.slice(-MOST_ANNOUNCED).map(({ text }) => text);
    if (news.length > 0) find("#announcer").textContent = news.join(" ");
  }

  /**
   * Mark the commit that is being replayed, or none.
   * @param {number | undefined} seq
   */
  mark(seq) {
    if (seq === this.#marked) return;
    this.#marked = seq;
    const root = this.#root;
    for (const line of root.querySelectorAll(".current")) line.classList.remove("current");
    const lines = [...root.querySelectorAll(`[data-seq="${seq}"]`)];
    for (const line of lines) line.classList.add("current");
    const shown = lines[0]?.closest("details:not([open])") ?? lines[0];
    if (!(shown instanceof HTMLElement)) root.scrollTop = root.scrollHeight;
    else if (
      shown.offsetTop < root.scrollTop ||
      shown.offsetTop > root.scrollTop + root.clientHeight - NEAR_THE_END
    ) {
      root.scrollTop = shown.offsetTop - root.clientHeight / 2;
    }
  }

  /**
   * @param {Commit} commit
   * @param {LogEvent} event
   */
  #line({ seq, at }, event) {
    const title = `Replay move ${seq}, ${new Date(at).toLocaleString()}`;
    const seat = typeof event.seat === "number" && `var(--seat-${event.seat})`;
    return h(
      "div",
      {
        class: classes(`line ${event.weight}`, { current: seq === this.#marked }),
        "data-seq": seq,
        "--seat": seat,
      },
      h(
        "button",
        { class: "plain", title, onclick: () => this.onJump(seq) },
        event.text,
        event.automatic && h("small", {}, " automatic"),
      ),
      h(
        "a",
        { class: "rule-link", href: ruleUrl(this.game, event.rule), target: "_blank" },
        event.rule,
      ),
    );
  }

  /**
   * @param {HTMLElement} line
   * @param {string} text
   */
  #fold(line, text) {
    const last = this.#root.lastElementChild;
    const run = last?.matches("details")
      ? last
      : this.#root.appendChild(h("details", {}, h("summary", {}, text, h("small"))));
    run.append(line);
    const more = run.childElementCount - 2;
    find("summary small", run).textContent = more ? ` +${more} more` : "";
  }
}

/** For a player who comes back: what has happened since their last move. */

import { insist } from "./api.js";
import { fill, find, h } from "./dom.js";
import { refuse } from "./notices.js";
import { counted, named } from "./words.js";

/** @import { Log } from "./log.js" */
/** @import { Replay } from "./replay.js" */
/** @import { Frame } from "./types.js" */

export class Since {
  #strip = find("#since");
  #text = h("span");
  /** @type {Frame | undefined} At the viewer's last move, while the summary is up. */
  #then;

  /**
   * @param {Replay} replay
   * @param {Log} log
   */
  constructor(replay, log) {
    this.replay = replay;
    this.log = log;
    const onclick = () => {
      replay.start(this.#then?.seq);
      find("#autoplay").focus({ preventScroll: true });
    };
    const dismiss = { class: "plain", "aria-label": "Dismiss the summary" };
    fill(
      this.#strip,
      h("p", {}, h("strong", {}, "Since your last move: "), this.#text),
      h("button", { onclick }, "Replay from there"),
      h("button", { ...dismiss, onclick: () => this.#close() }, "×"),
    );
  }

  /** Put the summary up, if anyone has moved since. */
  async greet() {
    const { frame, token } = this.replay.play;
    const seq = frame.last_move;
    if (!seq || seq === this.#then?.seq || this.#moves(seq).length === 0) return;
    const path = `/tables/${frame.table}/frames/${seq}`;
    this.#then = await insist(path, { token }).catch(refuse);
    this.log.markSince(this.#then?.seq);
    this.draw();
  }

  draw() {
    const { frame } = this.replay.play;
    const then = this.#then;
    if (!then) return;
    if (frame.last_move !== then.seq || frame.status !== "playing") return this.#close();
    const moves = this.#moves(then.seq);
    if (moves.length === 0) return this.#close();
    const movers = [...new Set(moves.flatMap(({ seat }) => seat ?? []))];
    const round = this.log.rounds.findLast(({ seq }) => seq > then.seq);
    const gains = frame.scores.flatMap((score, seat) => {
      const gain = score - then.scores[seat];
      const who = seat === frame.seat ? "you" : named(frame, [seat]);
      return gain ? [`${who} ${gain > 0 ? "+" : "−"}${Math.abs(gain)}`] : [];
    });
    const sentences = [
      `${counted(moves.length, "move")} by ${named(frame, movers)}.`,
      round && `${round.name} has begun.`,
      gains.length > 0 && `Points: ${gains.join(", ")}.`,
    ];
    this.#text.textContent = sentences.filter(Boolean).join(" ");
    this.#strip.hidden = false;
  }

  /**
   * The moves that stand after a commit, by others or by a bot in the viewer's seat.
   * @param {number} seq
   */
  #moves(seq) {
    const mine = this.replay.play.frame.seat;
    return this.log.commits
      .slice(seq)
      .filter(({ move, seat, by_bot, undone }) => move && !undone && (seat !== mine || by_bot));
  }

  #close() {
    this.#then = undefined;
    this.#strip.hidden = true;
    this.log.markSince(undefined);
  }
}

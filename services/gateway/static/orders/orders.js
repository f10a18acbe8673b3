/** Standing orders and the queued move on the table's page. */

import { insist, ruleUrl } from "../shell/api.js";
import { fill, find, h, keepingFocus } from "../shell/dom.js";
import { keep, kept } from "../shell/memory.js";
import { addToMenu, entry } from "../shell/menu.js";
import { refuse } from "../shell/notices.js";
import { openOrders } from "./dialog.js";
import { RESTING, told } from "./words.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Play } from "../shell/play.js" */
/** @import { Replay } from "../shell/replay.js" */
/** @import { Command } from "../shell/types.js" */
/** @import { OwnOrders, Report } from "./types.js" */

export class Orders {
  /** @type {OwnOrders | undefined} */
  own;
  #strip = find("#orders");
  #always = find("#always");
  #queue = find("#queue-move");
  /** The latest commit that has been looked at. */
  #seq = 0;
  /** @type {Promise<unknown>} Requests go one by one, so that no reply overtakes another. */
  #line = Promise.resolve();

  /**
   * @param {Play} play
   * @param {Replay} replay
   */
  constructor(play, replay) {
    this.play = play;
    this.replay = replay;
    this.#always.addEventListener("click", () => openOrders(this, true));
    this.#queue.addEventListener("click", () => {
      if (play.ahead) play.lookAhead(null);
      else this.#lookAhead().catch(refuse);
    });
    addToMenu(
      "you",
      () =>
        this.#playing &&
        entry("Standing orders…", "Have routine questions answered for you.", () =>
          openOrders(this),
        ),
    );
  }

  get #playing() {
    const { status, seat, players } = this.play.frame;
    return status === "playing" && seat !== null && !players[seat]?.forfeited;
  }

  draw() {
    const { frame, ahead, drafts } = this.play;
    const live = this.#playing && !this.replay.frame;
    if (this.#playing && frame.seq > this.#seq) this.#follow();
    this.#always.hidden = !live || !frame.fitting_orders?.length || drafts.length > 0;
    this.#queue.hidden = !live || !frame.may_queue || drafts.length > 0;
    this.#queue.textContent = ahead ? "Not now" : "Queue a move";
    const lines = live && this.own ? this.#lines(this.own) : [];
    if (h("div", {}, lines).textContent === this.#strip.textContent) return;
    keepingFocus(this.#strip, () => fill(this.#strip, live && this.own && this.#lines(this.own)));
  }

  refresh() {
    return this.#request("orders");
  }

  /**
   * @param {string} id
   * @param {boolean} given
   */
  give(id, given) {
    return this.#request(`orders/${encodeURIComponent(id)}`, given ? "PUT" : "DELETE");
  }

  /** A player who has given no orders costs no request for each commit. */
  #follow() {
    const { own, play } = this;
    const first = this.#seq === 0;
    this.#seq = play.frame.seq;
    if (play.ahead) this.#lookAhead(true).catch(() => play.lookAhead(null));
    if (first || own?.queued || own?.standing.some(({ given }) => given) || this.#news().length)
      this.refresh().catch(() => {});
  }

  /** @param {boolean} [again] */
  async #lookAhead(again = false) {
    const { play } = this;
    const turn = await insist(`/tables/${play.frame.table}/queue/options`, { token: play.token });
    if (!play.frame.may_queue || (again && !(play.ahead && play.ahead.seq < turn.seq))) return;
    const queue = (/** @type {Command} */ command) =>
      this.#request("queue", "PUT", { command, seq: turn.seq });
    play.lookAhead({ ...turn, queue });
    if (turn.seq < play.frame.seq) await this.#lookAhead(true);
  }

  /**
   * @param {string} path
   * @param {"PUT" | "DELETE"} [method]
   * @param {unknown} [body]
   * @returns {Promise<OwnOrders>}
   */
  #request(path, method, body) {
    const { play } = this;
    const reply = this.#line.then(async () => {
      const request = { token: play.token, method, body };
      const own = await insist(`/tables/${play.frame.table}/${path}`, request);
      this.own = own;
      this.#noteOwnMove(own);
      // The table may have moved on while this was under way, and before there was cause to ask.
      if (method && own.seq < play.frame.seq) this.refresh().catch(() => {});
      play.onChange();
      return own;
    });
    this.#line = reply.catch(() => {});
    return reply;
  }

  /**
   * Whoever has made a move by hand has seen what came before it.
   * @param {OwnOrders} own
   */
  #noteOwnMove({ seq, reports }) {
    const { last_move: move, table } = this.play.frame;
    if (!move || move > seq || reports.length === 0) return;
    if (reports.some((report) => report.seq === move && !isBad(report))) return;
    if (move - 1 > (kept(table).ordersSeen ?? 0)) keep(table, { ordersSeen: move - 1 });
  }

  #news() {
    const seen = kept(this.play.frame.table).ordersSeen ?? 0;
    return this.own?.reports.filter(({ seq }) => seq > seen) ?? [];
  }

  /** @param {OwnOrders} own */
  #lines({ queued, resting }) {
    const { table, game } = this.play.frame;
    const news = this.#news();
    const latest = news.filter((report) => !isBad(report)).slice(-1);
    const shown = [...news.filter(isBad).slice(-2), ...latest];
    const more = news.length - shown.length;
    const cancel = () => this.#request("queue", "DELETE").catch(refuse);
    const dismiss = () => {
      keep(table, { ordersSeen: Math.max(...news.map(({ seq }) => seq)) });
      this.draw();
    };
    const sentences = shown.flatMap((report) => [
      `${told(report)} `,
      report.rule && h("a", { href: ruleUrl(game, report.rule), target: "_blank" }, report.rule),
      " ",
    ]);
    return [
      news.length > 0 &&
        line(
          [...sentences, more > 0 && `The menu's standing orders list ${more} more.`],
          "OK",
          dismiss,
        ),
      resting && line([RESTING], "Orders…", () => openOrders(this)),
      queued && line([h("strong", {}, "Queued: "), queued.label], "Cancel the move", cancel),
    ];
  }
}

/** @param {Report} report */
function isBad({ what }) {
  return what === "dropped" || what === "lapsed";
}

/**
 * @param {Child[]} words
 * @param {string} label
 * @param {() => unknown} onclick
 */
function line(words, label, onclick) {
  return h("div", {}, h("p", {}, words), h("button", { "data-key": label, onclick }, label));
}

/** The score sheet: a plot of each seat's points over time, and the same as tables. */

import { insist } from "./api.js";
import { classes, fill, find, h, keepingFocus, svg } from "./dom.js";
import { refuse } from "./notices.js";
import { Plot, pointsAt, sample } from "./plot.js";
import { named, spelled } from "./words.js";

/** @import { Log } from "./log.js" */
/** @import { Course } from "./plot.js" */
/** @import { Replay } from "./replay.js" */
/** @import { ScoreSheet } from "./types.js" */

const CATCH_UP_MS = 500;
const NO_MARGIN = { left: 2, right: 2, top: 2, bottom: 2 };

export class Scores {
  #dialog = /** @type {HTMLDialogElement} */ (find("#scores"));
  /** @type {ScoreSheet} */
  #sheet = { seq: 0, history: [] };
  /** @type {Promise<void> | undefined} */
  #reading;
  /** The one that is plotted, or none for the total. */
  #category = "";
  #listed = false;

  /**
   * @param {Replay} replay
   * @param {Log} log
   * @param {(seq: number) => void} onJump
   */
  constructor(replay, log, onJump) {
    this.replay = replay;
    this.log = log;
    this.onJump = onJump;
    addEventListener("resize", () => this.#draw());
  }

  open() {
    this.replay.pause();
    fill(this.#dialog, this.#header(), h("p", {}, "Adding up…"));
    this.#dialog.showModal();
    this.#draw();
    this.follow();
  }

  /** Keep an open sheet up with the game. */
  follow() {
    if (this.#dialog.open && this.#sheet.seq < this.replay.last) this.#catchUp();
  }

  /** The totals, small and bare. */
  async thumbnail() {
    await this.#catchUp();
    if (this.#sheet.history.length === 0) return null;
    const plot = new Plot(this.#course(""), 96, 30, NO_MARGIN);
    plot.element.ariaHidden = "true";
    plot.element.append(...plot.lines(0));
    return plot.element;
  }

  #catchUp() {
    return (this.#reading ??= this.#read()
      .catch(refuse)
      .finally(() => (this.#reading = undefined)));
  }

  /** The scores are a read model, which may lag. */
  async #read() {
    for (;;) {
      const before = this.#sheet.seq;
      this.#sheet = await insist(`/tables/${this.replay.play.frame.table}/scores`);
      if (this.#sheet.seq !== before) this.#draw();
      if (this.#sheet.seq >= this.replay.last) return;
      await new Promise((resume) => setTimeout(resume, CATCH_UP_MS));
    }
  }

  #draw() {
    const dialog = this.#dialog;
    if (!dialog.open || this.#sheet.history.length === 0) return;
    const course = this.#course(this.#category);
    const title = `${spelled(this.#category || "total")} points over time`;
    const { scrollTop } = dialog;
    const width = find("header", dialog).clientWidth;
    keepingFocus(dialog, () =>
      fill(
        dialog,
        this.#header(),
        this.#figure(course, title, width),
        this.#byCategory(),
        this.#overTime(course, title),
      ),
    );
    dialog.scrollTop = scrollTop;
  }

  #header() {
    const close = h(
      "button",
      { "data-key": "close", onclick: () => this.#dialog.close() },
      "Close",
    );
    return h("header", { class: "row apart" }, h("h2", {}, "Scores"), close);
  }

  /**
   * @param {string} category
   * @returns {Course}
   */
  #course(category) {
    const { first, play } = this.replay;
    const { history, seq: last } = this.#sheet;
    const opening = Math.max(
      0,
      history.findLastIndex(({ seq }) => seq <= first),
    );
    const steps = history
      .slice(opening)
      .map(({ seq, totals, categories }) => ({
        seq: Math.max(seq, first),
        points: category ? categories.map((each) => each[category] ?? 0) : totals,
      }))
      .filter(({ points }, place, all) => points.join() !== all[place - 1]?.points.join());
    return { steps, last, rounds: this.log.rounds, undone: play.frame.undone ?? [] };
  }

  /**
   * @param {Course} course
   * @param {string} title
   * @param {number} width
   */
  #figure(course, title, width) {
    const { position } = this.replay;
    const plot = new Plot(course, width, Math.min(260, Math.max(190, width / 2)));
    const [cursor, legend] = [svg("g"), h("figcaption", { class: "row" })];
    const point = (/** @type {number} */ seq) => {
      const points = pointsAt(course, seq);
      fill(cursor, plot.rule(seq, "cursor"));
      fill(
        legend,
        h("span", { class: "quiet" }, `Move ${seq}`),
        this.#names().map((name, seat) =>
          h("span", { class: "score-key" }, sample(seat), name, h("b", {}, points[seat])),
        ),
      );
    };
    const { element } = plot;
    const start = () => point(Math.min(position, course.last));
    element.append(plot.axes(), cursor, ...plot.lines());
    element.role = "img";
    element.ariaLabel = `${title}. The tables below hold the same.`;
    element.addEventListener("pointermove", (event) => point(plot.seqAt(event)));
    element.addEventListener("pointerleave", start);
    element.addEventListener("click", (event) => this.#jump(plot.seqAt(event)));
    start();
    return h("figure", {}, h("h3", {}, title), element, legend);
  }

  /** At the position on the board. A category's name plots it. */
  #byCategory() {
    const { history } = this.#sheet;
    const seq = Math.min(this.replay.position, this.#sheet.seq);
    const { totals, categories } = history.findLast((each) => each.seq <= seq) ?? history[0];
    const all = new Set(history.flatMap((each) => each.categories.flatMap(Object.keys)));
    const rows = [...all, ""].map((category) => {
      const name = spelled(category || "total");
      const onclick = () => {
        this.#category = category;
        this.#draw();
      };
      const pressed = String(category === this.#category);
      const button = h("button", { "aria-pressed": pressed, "data-key": name, onclick }, name);
      const points = category ? categories.map((each) => each[category] ?? 0) : totals;
      return row(button, points, classes("", { total: !category }));
    });
    return this.#table(`By category, at move ${seq}. Choose one to plot it.`, "Category", rows);
  }

  /**
   * @param {Course} course
   * @param {string} title
   */
  #overTime({ steps }, title) {
    const rows = steps.map(({ seq, points }) => {
      const label = `Move ${seq}${this.log.commits[seq - 1]?.undone ? ", undone" : ""}`;
      return row(h("button", { "data-key": label, onclick: () => this.#jump(seq) }, label), points);
    });
    const details = h(
      "details",
      { open: this.#listed, ontoggle: () => (this.#listed = details.open) },
      h("summary", { "data-key": "list" }, "The plot as a table"),
      this.#table(title, "Position", rows),
    );
    return details;
  }

  /**
   * @param {string} caption
   * @param {string} corner
   * @param {HTMLElement[]} rows
   */
  #table(caption, corner, rows) {
    const heads = [corner, ...this.#names()].map((name) => h("th", { scope: "col" }, name));
    const head = h("thead", {}, h("tr", {}, heads));
    const table = h("table", {}, h("caption", {}, caption), head, h("tbody", {}, rows));
    return h("div", { class: "score-table" }, table);
  }

  #names() {
    const { frame } = this.replay.play;
    return frame.players.map((_, seat) => h("bdi", {}, named(frame, [seat])));
  }

  /** @param {number} seq */
  #jump(seq) {
    this.#dialog.close();
    this.onJump(seq);
  }
}

/**
 * @param {HTMLElement} head
 * @param {number[]} points
 * @param {string} [name] Its class.
 */
function row(head, points, name) {
  const cells = points.map((each) => h("td", {}, each));
  return h("tr", { class: name }, h("th", { scope: "row" }, head), cells);
}

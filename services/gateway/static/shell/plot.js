/** Points over time, as a line for each seat. Dashes and marks tell them apart without colour. */

import { svg } from "./dom.js";
import { seatShape } from "./marks.js";

/** @import { Round } from "./rounds.js" */
/**
 * @typedef {object} Course
 * @property {{seq: number, points: number[]}[]} steps Each seat's points, where any changed.
 * @property {number} last
 * @property {Round[]} rounds
 * @property {[number, number][]} undone
 */

const DASHES = ["none", "9 4", "2 4", "11 4 2 4", "5 5", "14 4 2 3 2 4"];
const MARGIN = { left: 36, right: 14, top: 12, bottom: 24 };
const ROOM_FOR_A_ROUND = 64;
const MARKS_A_LINE = 4;

/**
 * A piece of a seat's line, for a legend.
 * @param {number} seat
 */
export function sample(seat) {
  const box = { class: "score-sample", viewBox: "0 -8 48 16", "aria-hidden": "true" };
  return svg("svg", box, series(seat, "M0 0H48", [[24, 0]]));
}

export class Plot {
  /**
   * @param {Course} course
   * @param {number} width In pixels, so that the lettering is never scaled.
   * @param {number} height
   * @param {typeof MARGIN} margin
   */
  constructor(course, width, height, margin = MARGIN) {
    const all = course.steps.flatMap(({ points }) => points);
    this.course = course;
    this.first = course.steps[0].seq;
    this.levels = levelsOver(Math.min(0, ...all), Math.max(1, ...all));
    this.box = { ...margin, right: width - margin.right, bottom: height - margin.bottom };
    this.element = svg("svg", {
      class: "score-plot",
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
    });
  }

  /** @param {number} seq */
  x(seq) {
    const { left, right } = this.box;
    const along = (seq - this.first) / Math.max(1, this.course.last - this.first);
    return left + Math.max(0, along) * (right - left);
  }

  /** @param {number} points */
  y(points) {
    const { top, bottom } = this.box;
    const [low, high] = [this.levels[0], this.levels[this.levels.length - 1]];
    return bottom - ((points - low) / (high - low)) * (bottom - top);
  }

  /**
   * The commit under a pointer.
   * @param {MouseEvent} event
   */
  seqAt({ clientX }) {
    const { left, right } = this.box;
    const along = (clientX - this.element.getBoundingClientRect().left - left) / (right - left);
    return (
      this.first + Math.round(Math.min(Math.max(along, 0), 1) * (this.course.last - this.first))
    );
  }

  /** Gridlines for points and rounds, and a band over each run of undone moves. */
  axes() {
    const { left, right, top, bottom } = this.box;
    const levels = this.levels.flatMap((points) => [
      svg("path", {
        class: points ? "grid" : "grid zero",
        d: `M${left} ${this.y(points)}H${right}`,
      }),
      svg("text", { x: left - 6, y: this.y(points) + 4, "text-anchor": "end" }, points),
    ]);
    let free = 0;
    const rounds = this.course.rounds.flatMap(({ seq, name }) => {
      const x = this.x(seq);
      if (x < free || x > right - ROOM_FOR_A_ROUND / 2) return [];
      free = x + ROOM_FOR_A_ROUND;
      return [this.rule(seq, "grid"), svg("text", { x, y: bottom + 17 }, name)];
    });
    const bands = this.course.undone.map(([first, last]) => {
      const [x, width] = [this.x(first), this.x(last + 1) - this.x(first)];
      const band = { class: "undone", x, width, y: top, height: bottom - top };
      return svg("rect", band, svg("title", {}, "Undone"));
    });
    return svg("g", {}, bands, levels, rounds);
  }

  /**
   * An upright line at a commit.
   * @param {number} seq
   * @param {string} name Its class.
   */
  rule(seq, name) {
    return svg("path", { class: name, d: `M${this.x(seq)} ${this.box.top}V${this.box.bottom}` });
  }

  /** @param {number} marks How many each line has. They are staggered, since lines may coincide. */
  lines(marks = MARKS_A_LINE) {
    const { steps, last } = this.course;
    return steps[0].points.map((start, seat, seats) => {
      const turns = steps.map(({ seq, points }) => `H${this.x(seq)}V${this.y(points[seat])}`);
      const spots = Array.from({ length: marks }, (_, place) => {
        const along = (place + (seat + 1) / (seats.length + 1)) / marks;
        const seq = this.first + along * (last - this.first);
        return [this.x(seq), this.y(pointsAt(this.course, seq)[seat])];
      });
      return series(
        seat,
        `M${this.box.left} ${this.y(start)}${turns.join("")}H${this.x(last)}`,
        spots,
      );
    });
  }
}

/**
 * @param {Course} course
 * @param {number} seq
 */
export function pointsAt({ steps }, seq) {
  return (steps.findLast((step) => step.seq <= seq) ?? steps[0]).points;
}

/**
 * @param {number} seat
 * @param {string} d
 * @param {number[][]} spots
 */
function series(seat, d, spots) {
  return svg(
    "g",
    { class: "score-line", "--seat": `var(--seat-${seat})` },
    svg("path", { class: "trace", d, "stroke-dasharray": DASHES[seat] }),
    spots.map(([x, y]) =>
      svg("g", { transform: `translate(${x} ${y}) scale(0.125)` }, seatShape(seat)),
    ),
  );
}

/**
 * Round numbers, evenly spaced, that reach from `low` to `high`.
 * @param {number} low
 * @param {number} high
 */
function levelsOver(low, high) {
  const rough = Math.max(1, (high - low) / 6);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((each) => each * power >= rough) ?? 10);
  const [from, to] = [Math.floor(low / step), Math.ceil(high / step)];
  return Array.from({ length: to - from + 1 }, (_, place) => (from + place) * step);
}

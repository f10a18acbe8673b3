/** On a narrow screen the log is out of sight, so what others have just done shows for a while. */

import { fill, find, h } from "./dom.js";
import { seatMark } from "./marks.js";
import { named } from "./words.js";

/** @import { Commit, Frame } from "./types.js" */

const MOST_LINES = 3;
const SHOWN_MS = 7000;

let timer = 0;

/**
 * @param {Commit[]} commits
 * @param {Frame} frame
 */
export function showLatest(commits, frame) {
  // The lines would cover the final scores.
  if (frame.status === "finished") return clear();
  /** @type {(seat: number | null, text: string) => Element | false} A move may tell of others too. */
  const mark = (seat, text) =>
    seat !== null && text.startsWith(named(frame, [seat])) && seatMark(seat);
  const lines = commits
    .filter(({ move, seat, by_bot }) => move && (seat !== frame.seat || by_bot))
    .flatMap(({ events, seat }) =>
      events
        .filter(({ weight }) => weight === "normal")
        .map(({ text }) => h("p", {}, mark(seat, text), text)),
    );
  if (lines.length === 0) return;
  const strip = find("#latest");
  fill(strip, [...strip.children, ...lines].slice(-MOST_LINES));
  clearTimeout(timer);
  timer = setTimeout(clear, SHOWN_MS);
  addEventListener("pointerdown", clear, { once: true });
}

function clear() {
  fill(find("#latest"));
}

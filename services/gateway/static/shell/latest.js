/** On a narrow screen the log is out of sight, so what others have just done shows for a while. */

import { fill, find, h } from "./dom.js";
import { seatMark } from "./marks.js";

/** @import { Commit } from "./types.js" */

const MOST_LINES = 3;
const SHOWN_MS = 7000;

let timer = 0;

/**
 * @param {Commit[]} commits
 * @param {number | null} viewer
 */
export function showLatest(commits, viewer) {
  const lines = commits
    .filter(({ move, seat, by_bot }) => move && (seat !== viewer || by_bot))
    .flatMap(({ events, seat }) =>
      events
        .filter(({ weight }) => weight === "normal")
        .map(({ text }) => h("p", {}, seat !== null && seatMark(seat), text)),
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

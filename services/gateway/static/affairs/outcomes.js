/** How the latest vote or dispute ended, and what a rewind undid, until the viewer moves on. */

import { h } from "../shell/dom.js";
import { keep, kept } from "../shell/memory.js";
import { counted, named } from "../shell/words.js";
import { auditLink, banner, quote } from "./banner.js";

/** @import { Log } from "../shell/log.js" */
/** @import { Commit, Frame, LogEvent } from "../shell/types.js" */

const CLOSINGS = ["motion_closed", "dispute_closed"];

/**
 * @param {Frame} frame
 * @param {Log} log
 * @param {() => void} onDismiss
 */
export function outcomeBanners(frame, log, onDismiss) {
  if (frame.status !== "playing") return [];
  const moved = log.commits.findLast(
    ({ move, seat, by_bot }) => move && (frame.seat === null || (seat === frame.seat && !by_bot)),
  );
  const news = log.commits.slice(Math.max(moved?.seq ?? 0, kept(frame.table).noted ?? 0));
  const rewind = news.findLast(rewindIn);
  const closing = news.findLast(({ events }) => events.some(isClosing));
  // Whoever closed it knows how it ended.
  const untold =
    closing && closing !== rewind && (frame.seat === null || closing.seat !== frame.seat);

  /** @param {Commit} commit */
  function dismissal({ seq }) {
    const onclick = () => {
      keep(frame.table, { noted: seq });
      onDismiss();
    };
    return [h("button", { class: "plain", "aria-label": "Dismiss this notice", onclick }, "×")];
  }

  return [
    rewind &&
      banner({
        settled: true,
        call: frame.seat !== null && "Play went back",
        lines: aboutRewind(frame, log, rewind),
        actions: dismissal(rewind),
      }),
    untold &&
      banner({ settled: true, lines: [aboutClosing(closing)], actions: dismissal(closing) }),
  ];
}

/** @param {LogEvent} event */
function isClosing({ type }) {
  return CLOSINGS.includes(type);
}

/**
 * One past the barrier: a free take-back shows nobody anything.
 * @param {Commit} commit
 */
function rewindIn({ events }) {
  return events.find(({ type, seat }) => type === "play_rewound" && typeof seat !== "number");
}

/** @param {Commit} commit */
function aboutClosing({ events, said }) {
  const texts = events.filter(isClosing).map(({ text }) => text);
  return h("p", {}, h("strong", {}, texts.join(" ")), " ", quote(said));
}

/**
 * @param {Frame} frame
 * @param {Log} log
 * @param {Commit} commit
 */
function aboutRewind(frame, log, commit) {
  const { to, text } = /** @type {LogEvent} */ (rewindIn(commit));
  /** @type {Commit[]} */
  const undone = [];
  for (const each of log.commits.slice(to, commit.seq - 1)) {
    const earlier = each.events.find(({ type }) => type === "play_rewound");
    while (earlier && (undone.at(-1)?.seq ?? 0) > earlier.to) undone.pop();
    if (each.move) undone.push(each);
  }
  const movers = [...new Set(undone.flatMap(({ seat }) => seat ?? []))];
  const loss = `Undone: ${counted(undone.length, "move")} by ${named(frame, movers)}.`;
  return [
    aboutClosing(commit),
    h("p", {}, `${text} ${loss} `, auditLink(frame.table, commit.seq, "See what was undone")),
  ];
}

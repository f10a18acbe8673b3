/** A panel for each seat: who it is, their score, and whether the game waits for them. */

import { faceOf } from "../clocks/face.js";
import { onlineMark } from "../talk/presence.js";
import { classes, fill, find, h } from "./dom.js";
import { seatMark } from "./marks.js";
import { numeral } from "./words.js";

/** @import { Frame, Seated } from "./types.js" */

/** @type {Frame | undefined} The frame whose clocks tick. */
let ticking;

/**
 * @param {Frame} frame
 * @param {boolean} live Clocks run only in the present.
 */
export function drawPlayers(frame, live) {
  const panels = frame.players.map((player, seat) => {
    const awaited = frame.waiting_on.includes(seat);
    const won = frame.winners.includes(seat);
    return h(
      "li",
      {
        class: classes("player", { awaited, won, free: !player }),
        "--seat": `var(--seat-${seat})`,
      },
      h(
        "span",
        { class: "who" },
        seatMark(seat),
        h("bdi", { class: "name" }, clippable(player?.name ?? "Free seat")),
        seat === frame.seat && h("small", {}, "you"),
        player && seat !== frame.seat && onlineMark(seat),
      ),
      h(
        "span",
        { class: "state" },
        h("span", { class: player?.overdue && "late" }, player && stateOf(player, awaited, won)),
        h("time", { datetime: player?.deadline }),
        h("span", { class: "stop" }),
      ),
      frame.status !== "open" &&
        h(
          "span",
          { class: "score" },
          h("span", { class: "unseen" }, "Score: "),
          numeral(frame.scores[seat]),
        ),
    );
  });
  fill(find("#players"), panels);
  ticking = live ? frame : undefined;
  tickClocks();
}

/**
 * A name that is cut short keeps its number, which is all that tells one bot from another.
 * @param {string} name
 */
function clippable(name) {
  return name.split(/(?= \d+$)/).map((part) => h("span", {}, part));
}

export function tickClocks() {
  if (!ticking) return;
  for (const [seat, panel] of [...find("#players").children].entries()) {
    const { left, stop, title, short } = faceOf(ticking, seat, Date.now());
    const time = find("time", panel);
    Object.assign(time, { textContent: left, title, className: short ? "short" : "" });
    find(".stop", panel).textContent = stop;
  }
}

/**
 * @param {Seated} player
 * @param {boolean} awaited
 * @param {boolean} won
 */
function stateOf(player, awaited, won) {
  if (won) return "Winner";
  if (player.forfeited) return "Left the game";
  if (player.late) return "Out of time";
  if (player.overdue) return awaited ? "To move, overdue" : "Overdue";
  return awaited ? "To move" : "";
}

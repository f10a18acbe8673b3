/** A panel for each seat: who it is, their score, and whether the game waits for them. */

import { onlineMark } from "../talk/presence.js";
import { classes, fill, find, h } from "./dom.js";
import { seatMark } from "./marks.js";
import { span } from "./words.js";

/** @import { Frame, Seated } from "./types.js" */

/**
 * @param {Frame} frame
 * @param {boolean} live Clocks run only in the present.
 */
export function drawPlayers(frame, live) {
  const panels = frame.players.map((player, seat) => {
    const awaited = frame.waiting_on.includes(seat);
    const won = frame.winners.includes(seat);
    const deadline = live && player?.deadline;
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
        h("bdi", { class: "name" }, player?.name ?? "Free seat"),
        seat === frame.seat && h("small", {}, "you"),
        player && seat !== frame.seat && onlineMark(seat),
      ),
      h(
        "span",
        { class: "state" },
        player && stateOf(player, awaited, won),
        deadline && h("time", { datetime: deadline }),
      ),
      frame.status !== "open" &&
        h(
          "span",
          { class: "score" },
          h("span", { class: "unseen" }, "Score: "),
          frame.scores[seat],
        ),
    );
  });
  fill(find("#players"), panels);
  tickClocks();
}

export function tickClocks() {
  for (const clock of find("#players").querySelectorAll("time")) {
    const left = (Date.parse(clock.dateTime) - Date.now()) / 1000;
    clock.textContent = ` · ${span(Math.max(0, left))} left`;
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
  return awaited ? "To move" : "";
}

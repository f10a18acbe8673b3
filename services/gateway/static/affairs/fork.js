/** Opening a practice table at a position of a finished game. */

import { call } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { named } from "../shell/words.js";
import { ask } from "./asking.js";

/** @import { Replay } from "../shell/replay.js" */

/** @param {Replay} replay */
export function askToFork({ play: { frame }, first, last, position }) {
  const value = Math.min(position, last - 1);
  const move = h("input", { type: "number", required: true, min: first, max: last - 1, value });
  const seats = frame.players.map((_, seat) =>
    h(
      "select",
      { onchange: () => unseatTwins(seat), "aria-label": `${named(frame, [seat])}'s seat` },
      h("option", { value: "you", selected: seat === (frame.seat ?? 0) }, "You"),
      h("option", { value: "bot", selected: seat !== (frame.seat ?? 0) }, "A bot"),
      h("option", { value: "friend" }, "A friend, by invite"),
    ),
  );

  /** @param {number} changed */
  function unseatTwins(changed) {
    if (seats[changed].value !== "you") return;
    for (const other of seats)
      if (other !== seats[changed] && other.value === "you") other.value = "bot";
  }

  async function send() {
    const own = seats.findIndex(({ value }) => value === "you");
    if (own < 0) throw new Error("Choose a seat for yourself.");
    const bots = seats.map(({ value }) => (value === "bot" ? "standard" : null));
    const body = { seq: move.valueAsNumber, bots };
    const { id, invite } = await call(`/tables/${frame.table}/forks`, { body });
    location.assign(`/tables/${id}#invite=${invite}&take=${own}`);
  }

  ask({
    title: "Fork this game",
    parts: [
      h(
        "p",
        {},
        "A practice table plays on from this position, with new draws and rolls. It counts for no rating, and this game stays as it is.",
      ),
      h("label", { class: "ask-pair" }, "After move", move),
      seats.map((choice) => h("label", { class: "ask-pair" }, choice.ariaLabel, choice)),
    ],
    action: "Open a practice table",
    send,
  });
}

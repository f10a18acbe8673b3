/** The end of a game: why it ended, its scores, and its record to take home. */

import { rematchOffer } from "../lobby/rematch.js";
import { API } from "./api.js";
import { fill, find, h } from "./dom.js";
import { standing } from "./words.js";

/** @import { Scores } from "./scores.js" */
/** @import { Commit, Frame } from "./types.js" */

/**
 * @param {Frame} frame
 * @param {Commit} last
 * @param {Scores} scores
 * @param {string | undefined} token
 */
export function drawResult(frame, last, scores, token) {
  const rematch = token && frame.seat !== null && rematchOffer(frame.table, token);
  const reason = last.events.slice(0, -1).findLast(isReason);
  const record = {
    href: `${API}/tables/${frame.table}/export`,
    download: `${frame.game}-${frame.table}.jsonl`,
  };
  const plot = h("button", { onclick: () => scores.open() }, "Score plot");
  scores.thumbnail().then((thumbnail) => thumbnail && plot.prepend(thumbnail));
  const result = find("#result");
  fill(
    result,
    h(
      "div",
      {},
      h("h2", {}, standing(frame, frame.seat)),
      h("p", {}, reason?.text),
      frame.imported && h("p", { class: "quiet" }, "Imported from another server."),
    ),
    h(
      "div",
      { class: "row" },
      plot,
      h("a", { class: "button", ...record }, "Download the record"),
      h("a", { class: "button", href: "/verify" }, "Check the record"),
      h("a", { class: rematch ? "button" : "button primary", href: "/" }, "New game"),
      rematch,
    ),
  );
  result.hidden = false;
}

/**
 * Votes and disputes that merely lapse with the game are not why it ended.
 * @param {import("./types.js").LogEvent} event
 */
function isReason({ type, weight, outcome }) {
  if (type === "motion_closed") return outcome === "carried";
  return weight !== "detail" && type !== "dispute_closed";
}

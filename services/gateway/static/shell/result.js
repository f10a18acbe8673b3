/** The end of a game: why it ended, and its record to take home. */

import { API } from "./api.js";
import { fill, find, h } from "./dom.js";
import { standing } from "./words.js";

/** @import { Commit, Frame } from "./types.js" */

/**
 * @param {Frame} frame
 * @param {Commit} last
 */
export function drawResult(frame, last) {
  const reason = last.events.slice(0, -1).findLast(({ weight }) => weight !== "detail");
  const record = {
    href: `${API}/tables/${frame.table}/export`,
    download: `${frame.game}-${frame.table}.jsonl`,
  };
  const result = find("#result");
  fill(
    result,
    h("div", {}, h("h2", {}, standing(frame, frame.seat)), h("p", {}, reason?.text)),
    h(
      "div",
      { class: "row" },
      h("a", { class: "button", ...record }, "Download the record"),
      h("a", { class: "button primary", href: "/" }, "New game"),
    ),
  );
  result.hidden = false;
}

/** A combat or the like, told whole from any of its moves: the sums first, then each move. */

import { classes, h } from "../shell/dom.js";
import { counted } from "../shell/words.js";
import { auditUrl, byline, folded, positionUrl, saying, section, tag } from "./parts.js";
import { eventLine } from "./rules.js";
import { reckoningPanel } from "./sums.js";

/** @import { Audit, Move } from "./types.js" */

/** @param {Audit} audit */
export function storySection(audit) {
  const { story, reckonings } = audit;
  if (!story) {
    const panels = reckonings.map((each) => reckoningPanel(audit, each));
    return panels.length > 0 && section("story", "The arithmetic", panels);
  }
  const standing = story.moves.filter(({ undone }) => !undone);
  return section(
    "story",
    story.title,
    story.ongoing && h("p", {}, "It has moves still to come."),
    standing.length === 0 && h("p", {}, "All of it has been undone."),
    standing.flatMap((move) => move.reckonings.map((each) => reckoningPanel(audit, each))),
    h("h3", {}, "Move by move"),
    h(
      "ol",
      { class: "timeline" },
      story.moves.map((move) => storyMove(audit, move)),
    ),
  );
}

/**
 * A rewind cannot make anybody forget, so it says who had seen what.
 * @param {Audit} audit
 */
export function rewindSection(audit) {
  if (!audit.rewound) return null;
  const { to, seen } = audit.rewound;
  const glimpses = seen.map(({ seq, by, events }) =>
    h(
      "li",
      {},
      h(
        "p",
        { class: "quiet" },
        h("a", { href: auditUrl(audit, seq) }, `Move ${seq}`),
        ` · seen by ${by ? by.map((seat) => audit.players[seat]).join(" and ") : "everyone"}`,
      ),
      events.map(({ text, weight }) => weight !== "silent" && h("p", {}, text)),
    ),
  );
  const position = h("a", { href: positionUrl(audit, to) }, `the position after move ${to}`);
  return section(
    "rewound",
    "The rewind, and what had been seen",
    h("p", {}, "Play continues from ", position, "."),
    seen.length > 0
      ? h("ol", { class: "timeline" }, glimpses)
      : h("p", {}, "The undone moves had drawn and revealed nothing."),
  );
}

/**
 * @param {Audit} audit
 * @param {Move} move
 */
function storyMove(audit, move) {
  const { seq, undone, events, reckonings } = move;
  const here = seq === audit.seq;
  const plain = events.filter(({ weight }) => weight === "normal" || weight === "heading");
  const shown = plain.length > 0 ? plain : events.filter(({ weight }) => weight !== "silent");
  return h(
    "li",
    { class: classes("", { undone }), "aria-current": here && "step" },
    h(
      "p",
      { class: "quiet" },
      [h("a", { href: auditUrl(audit, seq) }, `Move ${seq}`), " · ", ...byline(move), " "],
      [here && tag("This move", "here"), " ", undone && tag("Undone", "plain")],
    ),
    shown.map((event) => eventLine(audit, event)),
    saying(move),
    undone &&
      reckonings.length > 0 &&
      folded(
        `${counted(reckonings.length, "count")}, now undone`,
        reckonings.map((each) => reckoningPanel(audit, each)),
      ),
  );
}

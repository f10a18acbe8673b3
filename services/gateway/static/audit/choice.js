/** What the mover could see, what was legal, and what they chose. */

import { h } from "../shell/dom.js";
import { counted } from "../shell/words.js";
import { folded, positionUrl, section, tag } from "./parts.js";
import { cite } from "./rules.js";

/** @import { Audit, Choice } from "./types.js" */

const SHORT_LIST = 8;

/** @param {Audit} audit */
export function choiceSection(audit) {
  const { choice, name, seat, seq, status, asker } = audit;
  if (seat === null) return null;
  const theirs = choice && (status === "finished" || asker === seat);
  const board = h(
    "a",
    { href: positionUrl(audit, seq - 1, seat) },
    theirs ? `See the board as ${name} saw it` : "See the board as it stood before",
  );
  const secret = `Until the game ends, only ${name} may see their view and their options.`;
  return section(
    "choice",
    `What ${name} could see and do`,
    choice ? choiceParts(audit, choice) : h("p", {}, secret),
    h("p", {}, board),
  );
}

/**
 * @param {Audit} audit
 * @param {Choice} choice
 */
function choiceParts(audit, { question, options, table_options: others, command, chosen }) {
  const first = JSON.stringify(chosen[0]?.command);
  const legal = (audit.move ? options : others).map(({ label, command }) =>
    JSON.stringify(command) === first
      ? h("li", {}, h("strong", {}, label), " ", tag("Chosen", "here"))
      : h("li", {}, label),
  );
  const list = folded(counted(legal.length, "legal option"), h("ul", { class: "legal" }, legal));
  list.open = legal.length <= SHORT_LIST;
  const last = chosen.at(-1);
  return [
    audit.move &&
      question &&
      h("p", {}, "Asked: ", h("q", {}, question.text), " ", cite(audit, question.rule)),
    last
      ? h("p", { id: "chosen" }, "Chose: ", h("strong", {}, last.label))
      : audit.move &&
        h("p", {}, "Sent ", h("code", {}, JSON.stringify(command)), ", which is no option today."),
    chosen.length > 1 &&
      folded(
        `Reached in ${chosen.length} steps`,
        h(
          "ol",
          {},
          chosen.map(({ label }) => h("li", {}, label)),
        ),
      ),
    audit.revision !== audit.current_revision &&
      h("p", { class: "quiet" }, "The question and the options are those of today's rules."),
    list,
  ];
}

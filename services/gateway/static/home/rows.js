/** A table as a row in one of the front page's lists. */

import { classes, fill, find, h, keepingFocus } from "../shell/dom.js";
import { named, span, standing } from "../shell/words.js";

/** @import { Child } from "../shell/dom.js" */
/** @typedef {Map<string, string>} Names Games' names, by id. */

/**
 * @param {import("../lobby/types.js").Card} card
 * @param {Names} names
 * @param {object} how
 * @param {number | null} [how.seat] The viewer's.
 * @param {string} [how.state] In place of how the table stands.
 * @param {string} [how.when] In place of the time since its last move.
 * @param {string} [how.href]
 * @param {boolean} [how.urgent]
 * @param {Child} [how.action] A button beside the link.
 */
export function row(card, names, { seat = null, state, when, href, urgent, action } = {}) {
  const others = card.players.flatMap((player, place) => (player && place !== seat ? [place] : []));
  const idle = (Date.now() - Date.parse(card.at)) / 1000;
  const notes = [
    card.watchers && `${card.watchers} watching`,
    when ?? (idle < 120 ? "just now" : `${span(idle)} ago`),
  ];
  const link = h(
    "a",
    {
      class: classes("panel", { yours: urgent }),
      href: href ?? `/tables/${card.id}`,
      "data-key": card.id,
    },
    h(
      "span",
      {},
      h("strong", {}, names.get(card.game) ?? card.game),
      others.length > 0 && ` with ${named(card, others)}`,
    ),
    h("span", { class: "state" }, state ?? standing(card, seat)),
    h("small", {}, card.terms?.join(" · ")),
    h("small", { class: "when" }, notes.filter(Boolean).join(" · ")),
  );
  return h("li", {}, link, action);
}

/**
 * @param {HTMLElement} section
 * @param {HTMLElement[]} rows
 * @param {false | null | (() => void)} [more] Shows further rows, if there are any.
 */
export function show(section, rows, more) {
  const button = more && h("button", { "data-key": "more", onclick: more }, "Show more");
  section.hidden = rows.length === 0 && !more;
  keepingFocus(section, () => fill(find("ul", section), rows, button && h("li", {}, button)));
}

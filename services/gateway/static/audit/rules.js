/** Each event with its rule, and the rules and cards that the audit rests on. */

import { ruleUrl } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { capital, counted } from "../shell/words.js";
import { folded, saying, section, tag } from "./parts.js";

/** @import { LogEvent } from "../shell/types.js" */
/** @import { Audit, Card, Rule } from "./types.js" */

const BASES = {
  sourced: ["Sourced", "checked against a source"],
  recalled: ["Recalled", "from memory, and not checked"],
  standin: ["Stand-in", "our own, not the published game's"],
};

/**
 * A link to the rule's text on this page.
 * @param {Audit} audit
 * @param {string} id
 */
export function cite(audit, id) {
  const rule = audit.rules.find((each) => each.id === id);
  const title = rule?.text.replaceAll("*", "");
  return h("a", { class: "cite", href: `#${id}`, title }, id, rule?.ruling && " (has a ruling)");
}

/**
 * A mark for a card that may not be the published one.
 * @param {Audit} audit
 * @param {string | undefined} id
 */
export function doubt(audit, id) {
  const basis = audit.cards.find((each) => each.id === id)?.basis;
  return basis && basis !== "sourced" && tag(BASES[basis][0], basis);
}

/**
 * A rule's text follows the first run of events that it caused.
 * @param {Audit} audit
 */
export function eventsSection(audit) {
  const told = new Set();
  const items = audit.events.map((event, place) => {
    const rule = audit.rules.find(({ id }) => id === event.rule);
    const due = rule && !told.has(rule) && audit.events[place + 1]?.rule !== rule.id;
    if (due) told.add(rule);
    return h("li", {}, eventLine(audit, event), due && ruleText(audit, rule));
  });
  return section(
    "events",
    "What happened in this move",
    saying(audit),
    h("ol", { class: "events" }, items),
  );
}

/**
 * @param {Audit} audit
 * @param {LogEvent} event
 */
export function eventLine(audit, { text, rule, weight, automatic }) {
  const forced = automatic && [tag("automatic", "plain"), " "];
  return h("p", { class: `event ${weight}` }, text, " ", forced, cite(audit, rule));
}

/** @param {Audit} audit */
export function basisSection(audit) {
  const { revision, current_revision: today, cards, rules } = audit;
  const others = rules.filter(({ id }) => !audit.events.some(({ rule }) => rule === id));
  const rulings = rules.filter(({ ruling }) => ruling);
  return section(
    "basis",
    "The rules and cards behind it",
    h(
      "p",
      {},
      `Made under rules revision ${revision}`,
      revision === today ? ", which is today's." : `. The texts here are of revision ${today}.`,
      " The table keeps the component pack ",
      h(
        "a",
        { href: `/api/v1/tables/${audit.table}/pack` },
        h("code", {}, audit.pack.slice(0, 12)),
      ),
      ".",
    ),
    rulings.length === 0
      ? h("p", {}, "No rule of the game cited here has a ruling of ours.")
      : h(
          "p",
          {},
          h("strong", {}, "Rules with a ruling of ours, which is not official: "),
          rulings.flatMap(({ id }, n) => [n > 0 && ", ", h("a", { href: `#${id}` }, id)]),
          ". The part marked as a ruling settles what our sources leave open, or suits play over days.",
        ),
    cards.length > 0 && h("ul", { class: "cards" }, cards.map(cardItem)),
    others.length > 0 &&
      folded(
        `${counted(others.length, "more rule")} cited on this page`,
        others.map((rule) => ruleText(audit, rule)),
      ),
  );
}

/** @param {Card} card */
function cardItem({ name, text, basis }) {
  const [word, meaning] = BASES[basis];
  return h(
    "li",
    {},
    [h("strong", {}, capital(name)), " ", tag(word, basis), " "],
    h("span", { class: "quiet" }, meaning),
    text && h("p", {}, text),
  );
}

/**
 * Emphasis is all the Markdown that a rule has.
 * @param {Audit} audit
 * @param {Rule} rule
 */
function ruleText(audit, { id, text, ruling }) {
  return h(
    "blockquote",
    { id },
    [h("a", { href: ruleUrl(audit.game, id) }, id), " "],
    ruling && [tag("Has an unofficial ruling", "ruling"), " "],
    text.split(/\*+/).map((part, n) => (n % 2 ? h("em", {}, part) : part)),
  );
}

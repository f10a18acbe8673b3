/** The arithmetic: sums set against each other, and changes of score. */

import { classes, h } from "../shell/dom.js";
import { capital, numeral, signed } from "../shell/words.js";
import { section } from "./parts.js";
import { cite, doubt } from "./rules.js";

/** @import { Audit, Reckoning, Sum } from "./types.js" */

/**
 * @param {Audit} audit
 * @param {Reckoning} reckoning
 */
export function reckoningPanel(audit, { title, sums, outcome, rule }) {
  const tables = sums.map((sum) => sumTable(audit, sum));
  return h(
    "article",
    { class: "reckoning panel" },
    h("h3", {}, title),
    h("p", { class: "outcome" }, outcome, " ", cite(audit, rule)),
    h("div", { class: "sums" }, tables),
  );
}

/** @param {Audit} audit */
export function scoresSection(audit) {
  const tables = audit.scores.map(({ seat, before, after, categories }) =>
    h(
      "table",
      { class: "points" },
      h("caption", {}, audit.players[seat]),
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          ["Category", "Before", "Change", "After"].map((n) => h("th", { scope: "col" }, n)),
        ),
      ),
      h(
        "tbody",
        {},
        Object.entries(categories).map(([name, points]) => scoreRow(name, ...points)),
      ),
      h("tfoot", {}, scoreRow("Score", before, after)),
    ),
  );
  const final = audit.status === "finished" && audit.seq === audit.latest;
  const title = final ? "The final scores" : "How this move changed the score";
  return tables.length > 0 && section("scores", title, h("div", { class: "sums panel" }, tables));
}

/**
 * @param {Audit} audit
 * @param {Sum} sum
 */
function sumTable(audit, { title, terms, total }) {
  const rows = terms.map(({ amount, text, rule, card }, place) =>
    h(
      "tr",
      {},
      h(
        "th",
        { scope: "row" },
        [capital(text), " ", doubt(audit, card), " "],
        rule && cite(audit, rule),
      ),
      h("td", {}, place > 0 ? signed(amount) : numeral(amount)),
    ),
  );
  const sum = h("tr", {}, h("th", { scope: "row" }, "Total"), h("td", {}, numeral(total)));
  return h(
    "table",
    {},
    h("caption", {}, title),
    h("tbody", {}, rows),
    rows.length !== 1 && h("tfoot", {}, sum),
  );
}

/**
 * @param {string} name
 * @param {number} before
 * @param {number} after
 */
function scoreRow(name, before, after) {
  const changed = before !== after;
  return h(
    "tr",
    { class: classes("", { changed }) },
    h("th", { scope: "row" }, name),
    [numeral(before), changed && signed(after - before), numeral(after)].map((n) => h("td", {}, n)),
  );
}

/** A player's figures, and what a plan would make of them. */

import { h, numeral } from "../../shell/kit.js";
import { chips } from "./signs.js";

/** @import { Items, Player, Saga } from "./types.js" */

/**
 * @param {Player} before
 * @param {Player} after
 * @param {Saga} saga
 */
export function outcome(before, after, { catalogue }) {
  /** @type {Items} */
  const bonuses = {};
  for (const [item, count] of after.boards.flatMap((board) => Object.entries(board.bonuses)))
    bonuses[item] = (bonuses[item] ?? 0) + count;
  const shown = chips(catalogue, bonuses);
  return [
    figure("Income", before.income, after.income),
    figure("Score", total(before), total(after)),
    h(
      "div",
      { class: "figure bonuses" },
      h("small", {}, "Bonuses"),
      h("span", {}, shown.length ? shown : "none"),
    ),
  ];
}

/**
 * A number, and what it would become.
 * @param {string} name
 * @param {number} before
 * @param {number} after
 */
export function figure(name, before, after) {
  const change =
    after !== before &&
    h("b", { class: after > before ? "better" : "worse" }, ` → ${numeral(after)}`);
  return h(
    "div",
    { class: "figure", "data-figure": name },
    h("small", {}, name),
    h("span", {}, numeral(before), change),
  );
}

/** @param {Player} player */
export function total({ score }) {
  return Object.values(score).reduce((sum, each) => sum + each, 0);
}

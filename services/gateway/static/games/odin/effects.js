/** An action space's effect in pictures, from its data. The same in words comes from the server. */

import { h } from "../../shell/kit.js";
import { badge, chip, chips, icon, swatch } from "./signs.js";

/** @import { Catalogue } from "./catalogue.js" */
/** @import { Op } from "./types.js" */

/** @typedef {HTMLElement[]} Marks */

/** @type {Record<string, (op: Op, catalogue: Catalogue) => Marks>} */
const PICTURES = {
  gain: ({ items }, catalogue) => chips(catalogue, items),
  pay: ({ items }, catalogue) => [...chips(catalogue, items), word("→")],
  pick_items: ({ among, count }, catalogue) => [
    group(word(`${count} of`), ...either(among, catalogue)),
  ],
  draw_weapons: ({ count }, catalogue) => [chip(catalogue, "random_weapon", count)],
  draw_cards: ({ count }) => [group(word(`draw ${count}`), icon("occupation"))],
  play_cards: ({ most }) => [group(word(`play ${most}`), icon("occupation"))],
  mountain: ({ amounts }) => [group(figure(amounts.join("+")), icon("mountain"))],
  upgrade_goods: ({ steps }) =>
    [1, 2].flatMap((far) => {
      const count = steps.filter((/** @type {number} */ each) => Math.min(each, 2) === far).length;
      return count ? [group(figure(count), icon(far === 1 ? "upgrade" : "upgrade_twice"))] : [];
    }),
  trade_overseas: () => [group(swatch("green"), icon("upgrade"), swatch("blue"))],
  forge: ({ max_sword }) => [
    group(icon("special"), ...(max_sword ? [figure(`≤${max_sword}`)] : [])),
  ],
  buy_special: ({ most }) => [group(word(`buy ${most}`), icon("special"))],
  sail: ({ any_of, count = 1 }, catalogue) => [needs(...either(any_of, catalogue, count))],
  hunt: ({ die, success }, catalogue) => [rolled(die), ...chips(catalogue, success)],
  raid: ({ die }) => [rolled(die), swatch("blue"), icon("special")],
  explore: ({ ships }, catalogue) => [group(needs(...either(ships, catalogue)), icon("island"))],
  emigrate: ({ small }, catalogue) => [
    group(
      ...either(small ? ["whaling_boat"] : ["knarr", "longship"], catalogue),
      word("→"),
      icon("emigrate"),
    ),
  ],
  one_of: ({ branches }, catalogue) => alternatives(branches, catalogue),
  parts: ({ free = [], optional = [] }, catalogue) =>
    joined(
      [...free, ...optional].map((ops) => phrase(ops, catalogue)),
      "+",
    ),
  times: (op, catalogue) => [group(...marks(op.do, catalogue), word("a player"))],
  replaceable: (op, catalogue) => marks(op.do, catalogue),
  tier: ({ of, rows }, catalogue) => {
    const gains = rows.map(
      (/** @type {Op} */ row) => Object.entries(row.do[0]?.items ?? {})[0] ?? [],
    );
    const range = [...new Set([gains[0][1], gains.at(-1)[1]])].join("–");
    const gain = gains[0][0] ? [chip(catalogue, gains[0][0], range === "1" ? 1 : range)] : [];
    return [group(needs(...either(of.items ?? [], catalogue, rows[0].least)), ...gain)];
  },
};

/**
 * @param {Op[]} ops
 * @param {Catalogue} catalogue
 * @returns {Marks}
 */
export function marks(ops, catalogue) {
  return ops.flatMap((op) => PICTURES[op.op]?.(op, catalogue) ?? []);
}

/**
 * Every step of an effect, however deep.
 * @param {unknown} part
 * @returns {Op[]}
 */
export function stepsOf(part) {
  if (typeof part !== "object" || part === null) return [];
  const inner = Object.values(part).flatMap(stepsOf);
  return "op" in part ? [/** @type {Op} */ (part), ...inner] : inner;
}

/**
 * Branches that differ in one mark are drawn once, with a choice in that place.
 * @param {Op[][]} branches
 * @param {Catalogue} catalogue
 */
function alternatives(branches, catalogue) {
  const all = branches.map((ops) => marks(ops, catalogue));
  /** @type {{shown: Marks, place?: number}[]} */
  const merged = [];
  for (const next of all) {
    const last = merged.at(-1);
    const odd = last?.shown.flatMap((mark, at) => (mark.isEqualNode(next[at]) ? [] : [at])) ?? [];
    const alike = last && last.shown.length === next.length && next.length > 2 && odd.length === 1;
    if (alike && (last.place ?? odd[0]) === odd[0]) {
      last.place = odd[0];
      last.shown[odd[0]] = group(last.shown[odd[0]], word("/"), next[odd[0]]);
    } else merged.push({ shown: next });
  }
  const parts = merged.map(({ shown }) =>
    merged.length > 1 && shown.length < 6 ? [group(...shown)] : shown,
  );
  return joined(parts, "or");
}

/**
 * A short effect stays on one line.
 * @param {Op[]} ops
 * @param {Catalogue} catalogue
 */
function phrase(ops, catalogue) {
  const all = marks(ops, catalogue);
  return all.length < 5 ? [group(...all)] : all;
}

/**
 * @param {Marks[]} parts
 * @param {string} joint
 */
function joined(parts, joint) {
  return parts.flatMap((part, place) => (place > 0 ? [word(joint), ...part] : part));
}

/**
 * @param {string[]} items
 * @param {Catalogue} catalogue
 */
function either(items, catalogue, count = 1) {
  return items.map((item) => chip(catalogue, item, count));
}

/** @param {number} die */
function rolled(die) {
  return badge("die", die, `a die of ${die} sides`);
}

/** @param {Marks} inner */
function group(...inner) {
  return h("span", { class: "group" }, inner);
}

/** @param {Marks} inner What must be owned, and is kept. */
function needs(...inner) {
  return h("span", { class: "group needs" }, inner);
}

/** @param {string} text */
function word(text) {
  return h("i", {}, text);
}

/** @param {string | number} text */
function figure(text) {
  return h("b", {}, text);
}

/** The pieces of a text board: headings, lists and tables that a screen reader can move through. */

import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */
/** @typedef {Child | Child[]} Content */

const LIST = new Intl.ListFormat("en-GB");

/**
 * A heading and what comes under it. Parts may hold parts, and their headings follow suit.
 * @param {string} title
 * @param {Content[]} content A string is a paragraph. With no content there is no part.
 */
export function part(title, ...content) {
  const kept = content.flat().filter(Boolean);
  if (kept.length === 0) return undefined;
  const blocks = kept.map((each) => (each instanceof Node ? each : h("p", {}, each)));
  const section = h("section", {}, blocks);
  for (const inner of section.querySelectorAll("h3, h4, h5")) {
    const lower = document.createElement(`h${Number(inner.tagName[1]) + 1}`);
    lower.append(...inner.childNodes);
    inner.replaceWith(lower);
  }
  section.prepend(h("h3", {}, title));
  return section;
}

/**
 * A list of "Name: value". A value of `false`, `null`, `undefined` or `""` leaves its line out.
 * @param {Record<string, Content>} values
 */
export function facts(values) {
  const told = Object.entries(values).filter(([, value]) => value || value === 0);
  return list(told.map(([name, value]) => [h("b", {}, `${name}: `), value].flat()));
}

/**
 * Nothing, if there are no items.
 * @param {Content[]} items
 */
export function list(items, { ordered = false } = {}) {
  const lines = items.filter(Boolean).map((item) => h("li", {}, item));
  return lines.length > 0 ? h(ordered ? "ol" : "ul", {}, lines) : undefined;
}

/**
 * Each row's first cell is its heading. Nothing, if there are no rows.
 * @param {string} caption
 * @param {string[]} columns
 * @param {Content[][]} rows
 */
export function table(caption, columns, rows) {
  if (rows.length === 0) return undefined;
  const headings = columns.map((column) => h("th", { scope: "col" }, column));
  const lines = rows.map(([first, ...cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, first),
      cells.map((cell) => h("td", {}, cell)),
    ),
  );
  return h(
    "div",
    { class: "scrolls", role: "group", "aria-label": caption, tabindex: 0 },
    h(
      "table",
      {},
      h("caption", {}, caption),
      h("thead", {}, h("tr", {}, headings)),
      h("tbody", {}, lines),
    ),
  );
}

/**
 * `["Ice", "Water", "Ice"]` as "2 Ice and 1 Water".
 * @param {string[]} names
 */
export function tally(names, none = "none") {
  const count = (/** @type {string} */ name) => names.filter((each) => each === name).length;
  const counts = [...new Set(names)].map((name) => `${count(name)} ${name}`);
  return listed(counts, none);
}

/**
 * `["a", "b", "c"]` as "a, b and c".
 * @param {string[]} words
 */
export function listed(words, none = "none") {
  return LIST.format(words) || none;
}

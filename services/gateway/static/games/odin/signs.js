/** The small marks and the tiles that every part of the board uses. The pictures are in `art.svg`. */

import { capital, h, nameOf, numeral, picture, svg } from "../../shell/kit.js";
import { UNIT, bounds, heart, outline, seams } from "./shapes.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { Catalogue } from "./catalogue.js" */
/** @import { Cell, Items } from "./types.js" */

/** So many pips tell a good's colour to those who cannot see it. */
const PIPS = new Map([
  ["orange", 1],
  ["red", 2],
  ["green", 3],
  ["blue", 4],
]);

/** @param {string} name */
export function icon(name) {
  return h("span", { class: "icon" }, picture(`i-${name}`));
}

/**
 * An item's picture, on its colour if it has one.
 * @param {Catalogue} catalogue
 * @param {string} item
 * @param {number | string} [count] Left out if it is 1.
 */
export function chip(catalogue, item, count = 1) {
  const [name, colour] = [catalogue.name(item), catalogue.colour(item)];
  const face = icon(item === "occupation_from_hand" ? "occupation" : item);
  if (colour) face.classList.add("backed", colour);
  const attributes = { class: "chip", role: "img", title: name, "aria-label": `${count} ${name}` };
  return h("span", attributes, count !== 1 && count, face);
}

/** @param {string} colour Any good of it. */
export function swatch(colour) {
  return h("span", { class: `swatch ${colour}`, title: `${colour} goods` });
}

/**
 * @param {Catalogue} catalogue
 * @param {Items} items
 */
export function chips(catalogue, items) {
  return Object.entries(items).map(([item, count]) => chip(catalogue, item, count));
}

/**
 * A number on its emblem.
 * @param {"points" | "die" | "silver"} kind
 * @param {number} number
 * @param {string} label
 */
export function badge(kind, number, label) {
  const attributes = { class: `emblem on-${kind}`, role: "img", title: label, "aria-label": label };
  return h("span", attributes, picture(`i-${kind}`), h("b", {}, numeral(number)));
}

/** @param {number} number */
export function points(number) {
  return badge("points", number, `${numeral(number)} points`);
}

/**
 * @param {number} count
 * @param {number} [seat]
 */
export function vikings(count, seat) {
  const colour = seat === undefined ? "var(--cream)" : `var(--seat-${seat})`;
  const crew = Array.from({ length: count }, () => icon("viking"));
  return h("span", { class: "vikings-of", "--crew": colour }, crew);
}

/**
 * A picture within a drawing of cells.
 * @param {string} name
 * @param {number} x Of its middle, in cells.
 * @param {number} y
 * @param {number} side
 */
export function stamp(name, x, y, side) {
  const [width, left, top] = [side, x - side / 2, -y - side / 2].map((each) => each * UNIT);
  return svg("use", { href: `#i-${name}`, x: left, y: top, width, height: width });
}

/**
 * A piece in its true shape, within a drawing of cells.
 * @param {Catalogue} catalogue
 * @param {string} item
 * @param {Cell[]} cells
 */
export function tile(catalogue, item, cells) {
  const { x, y, side } = heart(cells);
  const kind = item in catalogue.special ? "special" : (catalogue.colour(item) ?? "bare");
  return svg(
    "g",
    { class: `tile ${kind}`, "data-item": item, "data-cells": cells.join(" ") },
    svg("title", {}, capital(catalogue.hued(item))),
    svg("path", { class: "face", d: outline(cells) }),
    svg("path", { class: "seams", d: seams(cells) }),
    stamp(item, x, y, side === 1 ? 0.82 : side * 0.68),
    pips(PIPS.get(catalogue.colour(item) ?? "") ?? 0, cells[0]),
  );
}

/**
 * @param {number} count
 * @param {Cell} at They lie along the foot of this cell.
 */
function pips(count, [x, y]) {
  const dots = `M${(x + 0.2) * UNIT} ${-(y + 0.19) * UNIT}${"h0m8.5 0".repeat(count)}`;
  return count > 0 && svg("path", { class: "pips", d: dots });
}

/**
 * A piece by itself. CSS says how large a cell is, in `--cell`.
 * @param {Catalogue} catalogue
 * @param {string} item
 * @param {Cell[]} cells
 */
export function loose(catalogue, item, cells = catalogue.shape(item)) {
  const { width, height } = bounds(cells);
  const viewBox = [0, -height, width, height].map((each) => each * UNIT).join(" ");
  const attributes = {
    class: "loose",
    viewBox,
    "--wide": width,
    "--high": height,
    "aria-hidden": "true",
  };
  return svg("svg", attributes, tile(catalogue, item, cells));
}

/**
 * A piece above its name.
 * @param {Catalogue} catalogue
 * @param {string} item
 * @param {{count?: number, cells?: Cell[]}} how
 */
export function ware(catalogue, item, { count = 1, cells } = {}) {
  const name = h("small", {}, count !== 1 && h("b", {}, `${count}× `), catalogue.name(item));
  return h("span", { class: "ware" }, loose(catalogue, item, cells), name);
}

/**
 * @param {Child | Child[]} content
 * @param {string} label
 * @param {(() => void) | false | undefined} act Nothing, while it cannot be used.
 * @param {string} kind
 */
export function button(content, label, act, kind = "") {
  const attributes = { class: `act ${kind}`, "data-key": label, title: label };
  const element = h("button", { ...attributes, disabled: !act, onclick: act }, content);
  element.ariaLabel = nameOf(element, label);
  return element;
}

/**
 * @param {string} title
 * @param {Child} note
 * @param {(Child | Child[])[]} content
 */
export function shelf(title, note, ...content) {
  const heading = h("h3", {}, title, note && h("small", {}, note));
  return h("section", { class: "rack" }, heading, h("div", { class: "things" }, ...content));
}

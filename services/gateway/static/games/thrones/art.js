/** The pieces that the map and the panels both show. The pictures are in `art.svg`. */

import { classes, h, signed, svg } from "../../shell/kit.js";

/** @import { Attributes } from "../../shell/dom.js" */
/** @import { Point } from "./atlas.js" */
/** @import { Figure, Order } from "./types.js" */

const CROSS = "M0-5l11-11 5 5L5 0l11 11-5 5L0 5l-11 11-5-5L-5 0l-11-11 5-5z";

/**
 * A picture centred on a point.
 * @param {string} symbol
 * @param {Point} point
 * @param {number} width
 * @param {Attributes} attributes
 */
export function stamp(symbol, [x, y], width, height = width, attributes = {}) {
  const box = { x: x - width / 2, y: y - height / 2, width, height };
  return svg("use", { href: `#${symbol}`, ...box, ...attributes });
}

/**
 * A picture as large as the text around it.
 * @param {string} symbol
 */
export function icon(symbol) {
  const picture = svg("use", { href: `#${symbol}` });
  return svg("svg", { class: `icon icon-${symbol}`, "aria-hidden": "true" }, picture);
}

/**
 * Something drawn around the origin, for use outside the map.
 * @param {SVGElement} drawing
 * @param {number} size
 */
export function inline(drawing, size = 48) {
  const viewBox = `${-size / 2} ${-size / 2} ${size} ${size}`;
  return svg("svg", { class: "icon", viewBox, "aria-hidden": "true" }, drawing);
}

/**
 * A house's emblem on a shield, 30 across.
 * @param {string} house
 */
export function shield(house) {
  return svg(
    "g",
    { class: `shield of-${house}` },
    svg("path", { d: "M-13-14h26v13q0 10-13 16-13-6-13-16z" }),
    stamp(house, [0, -2], 19),
  );
}

/**
 * A shield in a line of text.
 * @param {string} house
 */
export function arms(house) {
  return inline(shield(house), 32);
}

/**
 * A unit, 40 by 48. A routed one lies on its side.
 * @param {Pick<Figure, "house" | "unit" | "routed" | "mark">} figure
 */
export function unitPiece({ house, unit, routed, mark }) {
  return svg(
    "g",
    { class: classes(`unit of-${house} ${mark ?? ""}`, { routed }), "data-unit": unit },
    mark === "picked" && svg("circle", { class: "halo", r: 23 }),
    ["rim", "body"].map((name) => stamp(unit, [0, 0], 40, 48, { class: name })),
    mark === "doomed" && svg("path", { class: "cross", d: CROSS }),
  );
}

/**
 * An order token, 48 across: its face, or with no order its back.
 * @param {string} house
 * @param {Order} [order]
 */
export function orderToken(house, order) {
  const disc = svg("circle", { class: "disc", r: 22.5 });
  if (!order) return svg("g", { class: `order back of-${house}` }, disc, stamp(house, [0, 0], 28));
  const numbered = order.bonus !== 0 || order.kind === "march";
  return svg(
    "g",
    { class: `order of-${house} is-${order.kind}`, "data-order": order.id },
    disc,
    svg("circle", { class: "face", r: 18 }),
    stamp(order.kind, [0, numbered ? -7 : 0], numbered ? 20 : 26, undefined, { class: "sign" }),
    numbered && svg("text", { y: 9.5 }, signed(order.bonus)),
    order.star && stamp("star", [16, -15], 19, 19, { class: "starred" }),
  );
}

/**
 * A number beside its sign, with words for those who cannot see the sign.
 * @param {string} symbol
 * @param {number | string} amount
 * @param {string} meaning
 */
export function count(symbol, amount, meaning) {
  const said = `${meaning}: ${amount}`;
  return h("span", { class: "amount", role: "img", "aria-label": said, title: said }, [
    icon(symbol),
    amount,
  ]);
}

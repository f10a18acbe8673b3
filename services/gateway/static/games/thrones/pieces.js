/** What stands on the map: armies, orders, tokens, garrisons, and the arrows between areas. */

import { svg, target } from "../../shell/kit.js";
import { orderToken, shield, stamp, unitPiece } from "./art.js";

/** @import { Point, Region } from "./atlas.js" */
/** @import { Arrow, Display, Figure, War } from "./types.js" */

const STRIDE = 36;
const BANNER = 24;

/**
 * @param {War} war
 * @param {Display} display
 * @param {Region} region
 */
export function drawPieces(war, display, { id, anchors, boxes }) {
  const { house, token, garrison, neutral } = war.view.areas[id];
  const [figures, laid] = [display.figures[id], display.orders[id]];
  const home = war.view.houses.find((each) => each.home === id);
  const order = war.pack.orders.find((each) => each.id === laid?.order);
  return svg(
    "g",
    { "data-area": id },
    home && !token && house !== home.id && at(anchors.token, shield(home.id)),
    token && at(anchors.token, powerToken(token)),
    garrison && at(anchors.garrison ?? anchors.token, guard(garrison.house, garrison.strength)),
    neutral ? at(anchors.units, guard("nobody", neutral), 1.25) : null,
    figures.length > 0 && at(anchors.units, army(figures, boxes.units.width)),
    laid && at(anchors.order, laid.order ? orderToken(laid.house, order) : emptyPlace()),
  );
}

/**
 * An arrow from one area's units to another's, and apart from it those who stand on it.
 * @param {Arrow} arrow
 * @param {Record<string, Region>} regions
 */
export function drawArrow({ from, to, house, kind, figures = [] }, regions) {
  const [[ax, ay], [bx, by]] = [regions[from].anchors.units, regions[to].anchors.units];
  const length = Math.hypot(bx - ax, by - ay);
  const [dx, dy] = [(bx - ax) / length, (by - ay) / length];
  /** How far an army's edge is from its middle, along the arrow. */
  const clear = (/** @type {number} */ wide, /** @type {number} */ high) =>
    Math.min(wide / Math.abs(dx), high / Math.abs(dy));
  const [start, tip] = [clear(36, 24), length - clear(52, 28)];
  const line = arrowLine(house, kind, start, tip, length / 14);
  line.setAttribute("transform", `matrix(${dx} ${dy} ${-dy} ${dx} ${ax} ${ay})`);
  if (figures.length === 0) return { line, camp: null };
  const width = figures.length * STRIDE + BANNER + 14;
  const back = Math.min(length * 0.62, clear(width / 2 + 78, 88));
  const ground = svg("rect", { x: -width / 2, y: -29, width, height: 58, rx: 16 });
  const camp = svg(
    "g",
    { class: `camp of-${house}`, "data-attacking": to },
    ground,
    army(figures, width),
  );
  return { line, camp: at([bx - dx * back, by - dy * back], camp) };
}

/**
 * An arrow along the x axis.
 * @param {string} house
 * @param {Arrow["kind"]} kind
 * @param {number} start
 * @param {number} tip
 * @param {number} bow
 */
export function arrowLine(house, kind, start, tip, bow) {
  const shaft = `M${start} 0Q${(start + tip) / 2} ${-bow} ${tip - 20} 0`;
  return svg(
    "g",
    { class: `arrow is-${kind} of-${house}` },
    svg("path", { class: "casing", d: shaft }),
    svg("path", { class: "shaft", d: shaft }),
    svg("path", { class: "head", d: `M${tip} 3l-24-19-4 28z` }),
  );
}

/**
 * @param {Point} point
 * @param {SVGElement} piece
 */
export function at([x, y], piece, scale = 1) {
  return svg("g", { transform: `translate(${x} ${y}) scale(${scale})` }, piece);
}

/**
 * Units side by side behind their house's shield, closing ranks to fit.
 * @param {Figure[]} figures
 * @param {number} room
 */
function army(figures, room) {
  const stride = Math.min(STRIDE, (room - BANNER - 34) / Math.max(1, figures.length - 1));
  const left = -(stride * (figures.length - 1) + 34 + BANNER) / 2;
  const pieces = figures.map((figure, place) => {
    const piece = unitPiece(figure);
    if (figure.tap) {
      piece.prepend(
        svg("rect", { class: "pad", x: -stride / 2, y: -26, width: stride, height: 52, rx: 8 }),
      );
      target(piece, figure.tap.label, figure.tap.act);
    }
    return at([left + BANNER + 17 + place * stride, 0], piece);
  });
  return svg("g", { class: "army" }, at([left + 11, 10], shield(figures[0].house), 0.82), pieces);
}

/** @param {string} house */
export function powerToken(house) {
  const coin = svg("path", { d: "M-6-14.5h12l8.5 8.5v12l-8.5 8.5h-12l-8.5-8.5v-12z" });
  return svg("g", { class: `shield coin of-${house}` }, coin, stamp(house, [0, 0], 19));
}

/**
 * A garrison, or a neutral force.
 * @param {string} house
 * @param {number} strength
 */
export function guard(house, strength) {
  const wall = svg("path", { d: "M-16-18h7v5h5v-5h8v5h5v-5h7v22q0 9-16 14-16-5-16-14z" });
  return svg("g", { class: `shield guard of-${house}` }, wall, svg("text", { y: 1 }, strength));
}

export function emptyPlace() {
  const plus = svg("path", { d: "M-9 0H9M0-9V9" });
  return svg("g", { class: "vacancy" }, svg("circle", { r: 21 }), plus);
}

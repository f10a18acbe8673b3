/** The pieces that the track and the hands both show. The pictures are in `art.svg`. */

import { seatShape, svg } from "../../shell/kit.js";

/** @import { Faces, Pack, Point } from "./types.js" */

/**
 * A picture in the track's own pixels, centred on a point.
 * @param {string} symbol
 * @param {Point} point
 * @param {number} width
 */
export function stamp(symbol, { x, y }, width, height = width) {
  return svg("use", { href: `#${symbol}`, x: x - width / 2, y: y - height / 2, width, height });
}

/**
 * A rounded rectangle around the origin.
 * @param {string} name Its class.
 * @param {{width: number, height: number}} size
 * @param {number} inset
 */
export function plate(name, size, inset) {
  const [width, height] = [size.width - 2 * inset, size.height - 2 * inset];
  return svg("rect", { class: name, x: -width / 2, y: -height / 2, width, height, rx: 6 });
}

/**
 * A land card around the origin.
 * @param {Faces} faces The left or upper half first.
 * @param {{width: number, height: number}} size
 * @param {boolean} stacked Whether one half is above the other.
 */
export function landCard(faces, size, stacked) {
  const [width, height] = [size.width - 7, size.height - 7];
  const halves = faces.map((terrain, half) => {
    const offset = (half - 0.5) / 2;
    return stacked
      ? stamp(terrain, { x: 0, y: offset * height }, width, height / 2 - 1.5)
      : stamp(terrain, { x: offset * width, y: 0 }, width / 2 - 1.5, height);
  });
  return svg("g", { class: "land" }, plate("stock", size, 1.5), halves, plate("rim", size, 3));
}

/**
 * A raven's token around the origin, 100 across. Huginn is black on a disc, Muninn white on a shield.
 * @param {number} seat
 */
export function token(seat) {
  const bird = svg("g", { class: "bird" }, stamp("raven", { x: 0, y: -2 }, 74));
  return svg("g", { class: `token token-${seat}` }, seatShape(seat), bird);
}

/**
 * @param {Pack} pack
 * @param {string} terrain
 */
export function terrainName(pack, terrain) {
  return pack.terrains.find(({ id }) => id === terrain)?.name ?? terrain;
}

/** The land under the pieces. It is drawn once, from a seed, so it is the same on every screen. */

import { svg } from "../../shell/kit.js";
import { LANDS, REGIONS, SITES, SIZE, course, line, pairs } from "./atlas.js";
import { sprite } from "./signs.js";

/** @import { Point } from "./atlas.js" */
/** @import { Route } from "./types.js" */

/** A window of another shape than the map's sees this far past its edges. */
const MARGIN = 240;
const SPACING = 34;

/** @param {Route[]} routes */
export function drawTerrain(routes) {
  const random = seeded(7);
  const lands = LANDS.map(({ region, coast }) => ({
    region,
    coast: smoothed(smoothed(roughened(roughened(pairs(coast), random), random))),
  }));
  /** @param {string} name */
  const coasts = (name) =>
    lands.map(({ region, coast }) =>
      svg("path", { class: `${name} in-${region}`, d: `${line(coast)}z` }),
    );
  return svg(
    "g",
    { "aria-hidden": "true" },
    ["deeps", "shallows", "cliff", "beach", "ground"].flatMap(coasts),
    scenery(lands, routes.flatMap(course), random),
    svg("path", { class: "dusk", d: "M-2000-2000h5000v5000h-5000z" }),
  );
}

/**
 * Trees, dunes, peaks and waves, wherever they hide nothing.
 * @param {{region: string, coast: Point[]}[]} lands
 * @param {Point[]} ways
 * @param {() => number} random
 */
function scenery(lands, ways, random) {
  const shores = lands.flatMap(({ coast }) => coast.filter((_, place) => place % 3 === 0));
  const plaques = Object.values(REGIONS).flatMap(({ at: [x, y] }) =>
    pairs([x - 40, y, x, y, x + 40, y]),
  );
  const sprites = [];
  for (let row = -MARGIN; row < SIZE.height + MARGIN; row += SPACING) {
    for (let column = -MARGIN; column < SIZE.width + MARGIN; column += SPACING) {
      const [x, y, luck] = [column + random() * 22, row + random() * 22, random()];
      /** @type {(points: Point[], reach: number) => boolean} */
      const near = (points, reach) => points.some(([a, b]) => Math.hypot(a - x, b - y) < reach);
      if (near(Object.values(SITES), 62) || near(ways, 22) || near(plaques, 34)) continue;
      const land = lands.findLast(({ coast }) => encloses(coast, x, y));
      const kinds = land ? REGIONS[land.region].scenery : ["wave"];
      const density = { forest: 0.85, mountain: 0.7, island: 0.9 }[land?.region ?? ""] ?? 0.35;
      if (near(shores, land ? 15 : 36) || luck > (land ? density : 0.12) || !kinds.length) continue;
      const kind = kinds[Math.floor(random() * kinds.length)];
      sprites.push(sprite(kind, x, y - 4, (kind === "peak" ? 46 : 30) + random() * 12));
    }
  }
  return sprites;
}

/**
 * @param {Point[]} ring
 * @param {() => number} random
 * @returns {Point[]}
 */
function roughened(ring, random) {
  return ring.flatMap(([x, y], place) => {
    const [toX, toY] = ring[(place + 1) % ring.length];
    const sway = (random() - 0.5) * 0.34;
    return pairs([x, y, (x + toX) / 2 + (y - toY) * sway, (y + toY) / 2 + (toX - x) * sway]);
  });
}

/**
 * @param {Point[]} ring
 * @returns {Point[]}
 */
function smoothed(ring) {
  return ring.flatMap(([x, y], place) => {
    const [toX, toY] = ring[(place + 1) % ring.length];
    return pairs([0.25, 0.75].flatMap((part) => [x + (toX - x) * part, y + (toY - y) * part]));
  });
}

/**
 * @param {Point[]} ring
 * @param {number} x
 * @param {number} y
 */
function encloses(ring, x, y) {
  const crossings = ring.filter(([fromX, fromY], place) => {
    const [toX, toY] = ring[(place + 1) % ring.length];
    return fromY > y !== toY > y && x < fromX + ((toX - fromX) * (y - fromY)) / (toY - fromY);
  });
  return crossings.length % 2 === 1;
}

/** @param {number} seed */
function seeded(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

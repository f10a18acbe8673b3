/**
 * Turns `atlas.json` into outlines. The atlas names points, and lists the borders that run between
 * them. A border is roughened once and used by the regions on both sides, so they always meet.
 */

/** @import { Anchor, Atlas, Border, Box, Geography, Point, Region } from "./atlas.js" */

/** How far each kind of border strays from a smooth curve, as a share of a stretch's length. */
const ROUGHNESS = {
  coast: 0.22,
  march: 0.19,
  river: 0.1,
  bridge: 0.06,
  quay: 0.05,
  wall: 0.02,
  mole: 0,
  sound: 0,
  edge: 0,
};
const STRETCH = 46;
const FINEST = 7;

/** The room that is kept free at each anchor. A name's and the icons' depend on the area. */
const ROOM = { castle: [46, 42], order: [48, 48], token: [30, 30], garrison: [34, 38] };
export const ICON = 27;
export const LINE = 22;
const LETTER = 11.4;

/** @returns {Promise<Geography>} */
export async function loadGeography() {
  const reply = await fetch(new URL("atlas.json", import.meta.url));
  if (!reply.ok) throw new Error("The map could not be loaded.");
  return survey(await reply.json());
}

/**
 * @param {Atlas} atlas
 * @returns {Geography}
 */
export function survey(atlas) {
  const borders = atlas.borders.map((border) => ({ ...border, line: trace(border, atlas.points) }));
  const regions = Object.entries(atlas.regions).map(([id, region]) => {
    const rings = ringsOf(borders.filter(({ between }) => between.includes(id)));
    const path = rings.map((ring) => `${pathOf(ring)}Z`).join("");
    return [id, { ...region, id, rings, path, boxes: boxesOf(region) }];
  });
  return { size: atlas.size, borders, regions: Object.fromEntries(regions) };
}

/** @param {Point[]} line */
export function pathOf(line) {
  return `M${line.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}

/**
 * Numbers in [0, 1) that depend on the text alone, so editing one border leaves the others be.
 * @param {string} text
 */
export function seeded(text) {
  let state = [...text].reduce((hash, c) => Math.imul(hash ^ c.charCodeAt(0), 16777619), 1);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/**
 * @param {Region} region
 * @param {Point} point
 */
export function contains({ rings }, [x, y]) {
  const crossings = rings.flatMap((ring) =>
    ring.filter(([ax, ay], place) => {
      const [bx, by] = ring[(place + 1) % ring.length];
      return ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax);
    }),
  );
  return crossings.length % 2 === 1;
}

/**
 * @param {Point[]} points
 * @returns {Box}
 */
export function boundsOf(points) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** @param {Atlas["regions"][string]} region */
function boxesOf({ anchors, terrain, label = [], icons = 0 }) {
  /** @type {Record<string, number[]>} */
  const room = {
    ...ROOM,
    units: terrain === "harbour" ? [92, 44] : [132, 48],
    icons: [icons * ICON, ICON],
    name: [Math.max(...label.map((line) => line.length)) * LETTER, label.length * LINE],
  };
  const boxes = Object.entries(anchors).map(([anchor, [x, y]]) => {
    const [width, height] = room[anchor];
    return [anchor, { x: x - width / 2, y: y - height / 2, width, height }];
  });
  return /** @type {Record<Anchor, Box>} */ (Object.fromEntries(boxes));
}

/**
 * @param {Border} border
 * @param {Atlas["points"]} points
 */
function trace({ from, via, to, kind }, points) {
  const guide = [points[from], ...via, points[to]];
  if (kind === "edge") return guide;
  const random = seeded(`${from} ${to} ${kind}`);
  const smooth = curve(guide, ROUGHNESS[kind] ? STRETCH : FINEST);
  const rest = smooth.slice(1).flatMap((b, i) => roughen(smooth[i], b, ROUGHNESS[kind], random));
  return [smooth[0], ...rest];
}

/**
 * A Catmull-Rom curve through the points, in stretches of about `step`.
 * @param {Point[]} points
 * @param {number} step
 * @returns {Point[]}
 */
function curve(points, step) {
  const stretches = points.slice(1).flatMap((c, i) => {
    const [a, b, d] = [points[i - 1] ?? points[i], points[i], points[i + 2] ?? c];
    const count = Math.ceil(Math.hypot(c[0] - b[0], c[1] - b[1]) / step);
    return Array.from({ length: count }, (_, n) => {
      const t = n / count;
      const along = (/** @type {number} */ k) =>
        b[k] +
        (t * (c[k] - a[k])) / 2 +
        (t ** 2 * (2 * a[k] - 5 * b[k] + 4 * c[k] - d[k])) / 2 +
        (t ** 3 * (3 * b[k] - a[k] - 3 * c[k] + d[k])) / 2;
      return /** @type {Point} */ ([along(0), along(1)]);
    });
  });
  return [...stretches, points[points.length - 1]];
}

/**
 * The way from `a` to `b`, without `a`, with each midpoint pushed aside.
 * @param {Point} a
 * @param {Point} b
 * @param {number} roughness
 * @param {() => number} random
 * @returns {Point[]}
 */
function roughen(a, b, roughness, random) {
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  if (!roughness || Math.hypot(dx, dy) < FINEST) return [b];
  const push = (random() * 2 - 1) * roughness;
  /** @type {Point} */
  const middle = [a[0] + dx / 2 - dy * push, a[1] + dy / 2 + dx * push];
  return [...roughen(a, middle, roughness, random), ...roughen(middle, b, roughness, random)];
}

/**
 * A region's borders, joined end to end. A sea has one more ring for each island in it.
 * @param {Geography["borders"]} borders
 */
function ringsOf(borders) {
  const left = new Set(borders);
  /** @type {Point[][]} */
  const rings = [];
  for (const first of left) {
    left.delete(first);
    const ring = first.line.slice(1);
    for (let at = first.to; at !== first.from;) {
      const next = [...left].find(({ from, to }) => from === at || to === at);
      if (!next) throw new Error(`A ring of borders breaks off at ${at}.`);
      left.delete(next);
      ring.push(...(next.from === at ? next.line : next.line.toReversed()).slice(1));
      at = next.from === at ? next.to : next.from;
    }
    rings.push(ring);
  }
  return rings;
}

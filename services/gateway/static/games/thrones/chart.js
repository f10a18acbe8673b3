/** What never changes on the map: sea, land, scenery, rivers, names, castles and icons. */

import { svg } from "../../shell/kit.js";
import { stamp } from "./art.js";
import { ICON, LINE, boundsOf, contains, pathOf, seeded } from "./geography.js";

/** @import { Border, Geography, Point, Region } from "./atlas.js" */
/** @import { Area } from "./types.js" */

/** Each terrain's scenery: a shape around the origin, and the distance between two of them. */
const PINE = "m0-11l5 8h-2.500l4.500 8h-6v4h-2v-4h-6l4.500-8h-2.500z";
const PEAK = "m-15 8l12-20 7 11 3-4 9 13h-15l-4-20-2 20z";
const HILL = "m-14 4q12-16 26 0q-13-11-26 0z";
/** @type {Record<string, [string, number]>} */
const SCENERY = {
  snow: [PINE, 30],
  pines: [PINE, 24],
  woods: ["m-1 9v-5a5 5 0 0 1-4-8 5 5 0 0 1 10 0 5 5 0 0 1-4 8v5z", 20],
  peaks: [PEAK, 25],
  crags: [PEAK, 28],
  hills: [HILL, 28],
  moor: [HILL, 34],
  marsh: ["m-9 5h18v-1.500h-5l3-8-5 8h-1l-1-11-1 11h-1l-5-8 3 8h-5z", 25],
  fields: ["m-9 4l6-8h1.500l-6 8zm6 0l6-8h1.500l-6 8zm6 0l6-8h1.500l-6 8z", 30],
  dunes: ["m-16 3q10-9 17-6 5 5 15 6q-11 1-16-4-7-1-16 4z", 30],
  sea: ["m-14 0q4 4 9-3 5 7 10 0 5 7 9 3-4 7-9 0-5 6-10 0-5 7-9 0z", 95],
};

/**
 * The ground lies under the colours of control, the print over them, and the names over arrows.
 * @param {Geography} geography
 * @param {Area[]} areas
 */
export function drawChart({ regions, borders, size }, areas) {
  /** @param {Border["kind"][]} kinds */
  const lines = (...kinds) =>
    borders.flatMap(({ kind, line }) => (kinds.includes(kind) ? pathOf(line) : []));
  /** @type {(name: string, ...ways: string[]) => SVGElement} */
  const path = (name, ...ways) =>
    svg(
      "g",
      { class: name },
      ways.map((d) => svg("path", { d })),
    );
  const all = Object.values(regions);
  const [shore, rivers] = [lines("coast", "quay"), lines("river", "bridge")];
  /** @param {Region} region */
  const paint = (region) =>
    svg(
      "g",
      { class: `terrain ${region.terrain}` },
      region.terrain !== "sea" && path("soil", region.path),
      path("scenery", scenery(region)),
    );
  // Wide strokes are slow to draw, and show none of a coast's detail.
  const offing = borders
    .filter(({ kind }) => kind === "coast" || kind === "quay")
    .map(({ line }) => pathOf(line.filter((_, n) => n % 4 === 0 || n === line.length - 1)));
  const ground = [
    svg("rect", { class: "ocean", width: size[0], height: size[1] }),
    ["far", "middle", "near"].map((depth) => path(`shallows ${depth}`, ...offing)),
    all.map(paint),
    stamp("compass", [1590, 110], 150, 150, { class: "compass" }),
  ];
  const print = [
    path("sound", ...lines("sound")),
    path("march", ...lines("march")),
    path("mole", ...lines("mole")),
    path("shore", ...shore),
    path("bank", ...rivers),
    path("river", ...rivers),
    path("wall-foot", ...lines("wall")),
    path("wall", ...lines("wall")),
    borders.filter(({ kind }) => kind === "bridge").map(({ line }) => bridge(line)),
    ["frame", "frame-bars"].map((name) => path(name, ...lines("edge"))),
    areas.map((area) => legend(area, regions[area.id])),
  ];
  return { ground: ground.flat(), print: print.flat(), names: all.flatMap(lettering) };
}

/** @param {Region} region */
function scenery(region) {
  if (!(region.terrain in SCENERY)) return "";
  const [shape, gap] = SCENERY[region.terrain];
  const random = seeded(region.id);
  const { x, y, width, height } = boundsOf(region.rings.flat());
  const printed = [region.boxes.name, region.boxes.castle, region.boxes.icons].filter(Boolean);
  /** @type {Point[]} */
  const spots = [];
  for (let tries = (2 * width * height) / gap ** 2; tries > 0; tries--) {
    const [u, v] = [Math.round(x + random() * width), Math.round(y + random() * height)];
    const free =
      spots.every(([a, b]) => Math.hypot(a - u, b - v) > gap) &&
      printed.every(
        (box) =>
          Math.abs(box.x + box.width / 2 - u) > box.width / 2 + 10 ||
          Math.abs(box.y + box.height / 2 - v) > box.height / 2 + 9,
      ) &&
      [-16, 16].every((dx) => [-13, 12].every((dy) => contains(region, [u + dx, v + dy])));
    if (free) spots.push([u, v]);
  }
  return spots.map(([u, v]) => `M${u} ${v}${shape}`).join("");
}

/** @param {Point[]} line */
function bridge(line) {
  const middle = Math.floor(line.length / 2);
  const [[ax, ay], [x, y], [bx, by]] = [line[middle - 2], line[middle], line[middle + 2]];
  const turn = (Math.atan2(by - ay, bx - ax) * 180) / Math.PI + 90;
  return stamp("span", [x, y], 44, 24, { transform: `rotate(${turn} ${x} ${y})` });
}

/**
 * @param {Area} area
 * @param {Region} region
 */
function legend(area, { anchors }) {
  if (area.type === "port") return stamp("anchor", anchors.units, 34, 34, { class: "berth" });
  const icons = [...Array(area.supply).fill("supply"), ...Array(area.power).fill("power")];
  const row = icons.map((icon, place) => {
    const along = (place - (icons.length - 1) / 2) * ICON;
    return stamp(icon, [anchors.icons[0] + along, anchors.icons[1]], ICON);
  });
  return svg("g", {}, area.castle && stamp(area.castle, anchors.castle, 46, 42), row);
}

/** @param {Region} region */
function lettering({ anchors, terrain, label = [] }) {
  return label.map((line, row) => {
    const [x, y] = anchors.name;
    const down = (row - (label.length - 1) / 2) * LINE;
    return svg("text", { class: `on-${terrain}`, x, y: y + down }, line);
  });
}

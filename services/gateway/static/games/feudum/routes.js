/** Roads, ferries and the vessels' routes. Each has a line and a sign of its own. */

import { svg } from "../../shell/kit.js";
import { course, line } from "./atlas.js";
import { sprite } from "./signs.js";

/** @import { Route } from "./types.js" */

/** @type {Record<string, string>} */
export const MODES = {
  road: "Road",
  ship: "Ship",
  submersible: "Submersible",
  flying_machine: "Flying machine",
  ferry: "Ferry",
};

/** @param {Route} route */
export function drawRoute(route) {
  const points = course(route);
  const [x, y] = points[route.mode === "flying_machine" ? 10 : 12];
  return svg(
    "g",
    { class: `route by-${route.mode}` },
    strokes(line(points)),
    route.mode !== "road" && [
      svg("circle", { class: "buoy", cx: x, cy: y, r: 15 }),
      sprite(route.mode, x, y, 23),
    ],
  );
}

/** @param {string} mode */
export function drawSample(mode) {
  return svg(
    "svg",
    { class: `sample route by-${mode}`, viewBox: "0 0 52 52" },
    strokes(mode === "road" ? "M4 26H48" : "M4 44H48"),
    mode !== "road" && sprite(mode, 26, 19, 34),
  );
}

/** @param {string} d */
function strokes(d) {
  return ["glow", "under", "over"].map((name) => svg("path", { class: name, d }));
}

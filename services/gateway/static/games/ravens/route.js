/** What shows the way: the hall, the turn at the far end, gaps, arrows and the ravens' trails. */

import { seatShape, svg } from "../../shell/kit.js";
import { stamp } from "./art.js";
import { lokiMark } from "./land.js";
import { bearing, laneOf, pathOf } from "./layout.js";

/** @import { Layout } from "./layout.js" */
/** @import { Point, Race, Side, View } from "./types.js" */

const LONGEST_NAME = 14;

/**
 * What lies under the cards.
 * @param {Race} scene
 * @param {Layout} layout
 * @param {number} seat Whose way is shown.
 */
export function drawGround({ view, names }, layout, seat) {
  const last = layout.numbers.length - 1;
  /** @type {[Side, Side]} */
  const [out, home] = seat ? ["b", "a"] : ["a", "b"];
  const at = (/** @type {number} */ column, /** @type {Side} */ side) =>
    layout.point(column, laneOf(side, 0));
  const bend = [
    at(last + 0.5, out),
    at(last + 1.4, out),
    at(last + 1.4, home),
    at(last + 0.5, home),
  ];
  const along = (/** @type {Side} */ side) =>
    pathOf(view, seat)
      .filter((address) => address[0] === side)
      .map((address) => layout.space(address, seat));
  const outward = [at(-0.5, out), ...along(out), bend[0]];
  const homeward = [...along(home), at(-0.5, home)];
  const way = `M${pairs(outward)}C${pairs(bend.slice(1))}L${pairs(homeward)}`;
  const apex = layout.point(last + 1.175, 0);
  const size = Math.min(layout.column * 1.55, layout.lane * 1.2);
  return svg(
    "g",
    { "--seat": `var(--seat-${seat})`, "aria-hidden": "true" },
    svg("circle", { class: "hearth", cx: layout.hall.x, cy: layout.hall.y, r: size * 0.5 }),
    svg(
      "g",
      {},
      svg("title", {}, "Odin's hall: the start and the finish"),
      stamp("hall", layout.hall, size),
    ),
    svg("path", { class: "way", d: way }),
    arrow(apex, bearing(at(0, out), at(0, home)), 1.7),
    !view.revealed &&
      names.map((name, each) => caption(view, layout, each, `${shortened(name)}'s side`)),
  );
}

/**
 * What lies on the cards: an arrow into each space ahead, and the marks of the latest turns.
 * @param {View} view
 * @param {Layout} layout
 * @param {number} seat Whose way is shown.
 */
export function drawSigns(view, layout, seat) {
  const ahead = pathOf(view, seat).slice(view.players[seat].flown);
  const arrows = ahead.slice(1).map((address, step) => {
    const to = layout.space(address, seat);
    const lane = laneOf(/** @type {Side} */ (address[0]), 0);
    const side = ahead[step][0];
    // From the hall, and after the far turn, a raven comes in along the lane.
    const from =
      side === address[0]
        ? layout.space(ahead[step], seat)
        : layout.point(ahead[step] === "start" ? -1 : layout.numbers.length, lane);
    return arrow(edgeToward(from, to, layout), bearing(from, to), 1);
  });
  const removed = view.players
    .flatMap(({ touched }) => touched)
    .flatMap((id) => (typeof id === "number" && !layout.numbers.includes(id) ? [id] : []));
  return svg(
    "g",
    { class: "signs", "--seat": `var(--seat-${seat})`, "aria-hidden": "true" },
    view.players.map((_, each) => trail(view, layout, each)),
    arrows,
    removed.map((number) => lokiMark(layout.point(layout.columnOf(number), 0))),
  );
}

/**
 * A dotted line over the spaces of a raven's latest turn, with a spot where it stood.
 * @param {View} view
 * @param {Layout} layout
 * @param {number} seat
 */
function trail(view, layout, seat) {
  const { visited, flown } = view.players[seat];
  const path = pathOf(view, seat).slice(0, flown + 1);
  const stops = visited.filter((address) => path.includes(address));
  const flight = stops.length > 0 ? path.slice(path.indexOf(stops[0])) : [];
  const at = (/** @type {string} */ address) => layout.space(address, seat);
  return svg(
    "g",
    { class: "trail", "--seat": `var(--seat-${seat})` },
    svg("polyline", { points: pairs(flight.map(at)) }),
    stops.map(at).map((point) => spot(seat, point)),
  );
}

/**
 * @param {number} seat
 * @param {Point} point
 */
export function spot(seat, { x, y }) {
  return svg(
    "g",
    { class: "spot", transform: `translate(${x} ${y}) scale(0.18)` },
    seatShape(seat),
  );
}

/**
 * A side's name, beside the first stretch of it that has no loop or slid card.
 * @param {View} view
 * @param {Layout} layout
 * @param {number} seat
 * @param {string} text
 */
function caption({ track }, layout, seat, text) {
  const side = seat ? "b" : "a";
  const anchors = track.loops
    .filter((loop) => loop.side === side)
    .flatMap(({ west, east }) => [west, east]);
  const clear = track.slots.map(({ number, shift }) => shift !== side && !anchors.includes(number));
  const first = clear.findIndex(
    (_, column) => clear[column] && clear[column + 1] && clear[column + 2],
  );
  if (first < 0) return undefined;
  const { x, y } = layout.point(first + 1, (seat ? 1 : -1) * (1 + 14 / layout.lane));
  const transform = `translate(${x} ${y}) rotate(${layout.upright ? 90 : 0})`;
  return svg("text", { class: "caption", transform }, text);
}

/**
 * A caption has the room of three cards.
 * @param {string} name
 */
function shortened(name) {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}

/**
 * Where a straight flight enters the space at `to`.
 * @param {Point} from
 * @param {Point} to
 * @param {Layout} layout
 */
function edgeToward(from, to, layout) {
  const { width, height } = layout.box(0, 0);
  const share = Math.min(width / 2 / Math.abs(from.x - to.x), height / 2 / Math.abs(from.y - to.y));
  return { x: to.x + (from.x - to.x) * share, y: to.y + (from.y - to.y) * share };
}

/**
 * @param {Point} point
 * @param {number} degrees
 * @param {number} scale
 */
export function arrow({ x, y }, degrees, scale) {
  const transform = `translate(${x} ${y}) rotate(${degrees}) scale(${scale})`;
  return svg("path", { class: "arrow", d: "M-4.5-6.5L6 0L-4.5 6.5L-2 0Z", transform });
}

/** @param {Point[]} points */
function pairs(points) {
  return points.map(({ x, y }) => `${x},${y}`).join(" ");
}

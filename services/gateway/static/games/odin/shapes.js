/** The geometry of tiles. A cell is [x, y] with y up, so a picture's y is negative. */

/** @import { Cell } from "./types.js" */

/** A cell's side, in a picture's units. */
export const UNIT = 40;

/** @type {Cell[]} Anticlockwise, from the right. */
const HEADINGS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/**
 * The cells of a drawing, top row first, that are not blank.
 * @param {string[]} rows
 * @param {string} blank
 * @returns {Cell[]}
 */
export function drawn(rows, blank) {
  return sorted(
    rows.flatMap((row, line) =>
      [...row].flatMap((mark, x) => (mark === blank ? [] : [cell(x, rows.length - 1 - line)])),
    ),
  );
}

/**
 * @param {number} x
 * @param {number} y
 * @returns {Cell}
 */
export function cell(x, y) {
  return [x, y];
}

/** @param {Cell} at `A1` is the bottom left. */
export function cellName([x, y]) {
  return `${String.fromCharCode(65 + x)}${y + 1}`;
}

/** @param {Cell[]} cells As the log names them: `A1-B2` if they fill a rectangle. */
export function spotName(cells) {
  const { left, bottom, width, height } = bounds(cells);
  return cells.length > 1 && cells.length === width * height
    ? `${cellName([left, bottom])}-${cellName([left + width - 1, bottom + height - 1])}`
    : cells.map(cellName).join(" ");
}

/** @param {Cell[]} cells */
export function bounds(cells) {
  const [xs, ys] = [cells.map(([x]) => x), cells.map(([, y]) => y)];
  const [left, bottom] = [Math.min(...xs), Math.min(...ys)];
  return { left, bottom, width: Math.max(...xs) - left + 1, height: Math.max(...ys) - bottom + 1 };
}

/** @param {Cell[]} cells */
export function centre(cells) {
  const { left, bottom, width, height } = bounds(cells);
  return cell(left + width / 2, bottom + height / 2);
}

/**
 * @param {Cell[]} cells
 * @param {number} right
 * @param {number} up
 */
export function shifted(cells, right, up) {
  return sorted(cells.map(([x, y]) => cell(x + right, y + up)));
}

/** @param {Cell[]} cells */
export function cornered(cells) {
  const { left, bottom } = bounds(cells);
  return shifted(cells, -left, -bottom);
}

/** @param {Cell[]} cells */
export function turned(cells) {
  return cornered(cells.map(([x, y]) => cell(y, -x)));
}

/** @param {Cell[]} cells */
export function flipped(cells) {
  return cornered(cells.map(([x, y]) => cell(-x, y)));
}

/**
 * For sorted cells.
 * @param {Cell[]} some
 * @param {Cell[]} others
 */
export function same(some, others) {
  return String(some) === String(others);
}

/**
 * @param {Cell[]} cells
 * @param {Cell} point Anywhere within a cell.
 */
export function covers(cells, point) {
  return cells.some(([x, y]) => x === Math.floor(point[0]) && y === Math.floor(point[1]));
}

/**
 * Where a tile has most room for its picture: the largest square in it, nearest its middle.
 * @param {Cell[]} cells
 */
export function heart(cells) {
  const { width, height } = bounds(cells);
  const [midX, midY] = centre(cells);
  if (cells.length === width * height) return { x: midX, y: midY, side: Math.min(width, height) };
  const blocks = cells.filter(([x, y]) =>
    [cell(x + 1, y), cell(x, y + 1), cell(x + 1, y + 1)].every((each) => covers(cells, each)),
  );
  const side = blocks.length > 0 ? 2 : 1;
  return (side === 2 ? blocks : cells)
    .map(([x, y]) => ({ x: x + side / 2, y: y + side / 2, side }))
    .sort((a, b) => Math.hypot(a.x - midX, a.y - midY) - Math.hypot(b.x - midX, b.y - midY))[0];
}

/**
 * A path around a tile, a little inside its cells and with round corners.
 * @param {Cell[]} cells
 */
export function outline(cells) {
  const [inset, radius] = [0.04, 0.14];
  /** @param {number} x @param {number} y @param {number} heading */
  const onLeft = (x, y, heading) => {
    const [dx, dy] = HEADINGS[heading % 4];
    return covers(cells, [x + (dx - dy) / 2, y + (dy + dx) / 2]);
  };
  const [start] = sorted(cells);
  const corners = [];
  let [x, y, heading] = [...start, 0];
  do {
    const [dx, dy] = HEADINGS[heading];
    [x, y] = [x + dx, y + dy];
    const turn = !onLeft(x, y, heading) ? 1 : onLeft(x, y, heading + 3) ? 3 : 0;
    heading = (heading + turn) % 4;
    if (turn === 0) continue;
    const [nx, ny] = HEADINGS[heading];
    const [cx, cy] = [x - inset * (dy + ny), y + inset * (dx + nx)];
    const [from, to] = [
      point(cx - dx * radius, cy - dy * radius),
      point(cx + nx * radius, cy + ny * radius),
    ];
    corners.push(`${from}Q${point(cx, cy)} ${to}`);
  } while (x !== start[0] || y !== start[1]);
  return `M${corners.join("L")}Z`;
}

/**
 * A path along the edges that a tile's cells share.
 * @param {Cell[]} cells
 */
export function seams(cells) {
  const lines = cells.flatMap(([x, y]) => [
    covers(cells, [x + 1, y]) ? `M${point(x + 1, y + 0.15)}v${-0.7 * UNIT}` : "",
    covers(cells, [x, y + 1]) ? `M${point(x + 0.15, y + 1)}h${0.7 * UNIT}` : "",
  ]);
  return lines.join("");
}

/**
 * A path of one square for each cell.
 * @param {Cell[]} cells
 */
export function squares(cells) {
  return cells.map(([x, y]) => `M${point(x, y)}h${UNIT}v${-UNIT}h${-UNIT}z`).join("");
}

/**
 * @param {number} x
 * @param {number} y
 */
function point(x, y) {
  return `${(x * UNIT).toFixed(1)} ${(-y * UNIT).toFixed(1)}`;
}

/** @param {Cell[]} cells */
function sorted(cells) {
  return cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
}

/** One placement board, with what is printed on it and what lies on it. */

import { classes, numeral, svg } from "../../shell/kit.js";
import { UNIT, cell, centre, drawn, outline, squares } from "./shapes.js";
import { stamp, tile } from "./signs.js";

/** @import { Catalogue } from "./catalogue.js" */
/** @import { BoardView, Cell, Terrain } from "./types.js" */

const MARGIN = 0.5;
const SLOTS_A_ROW = 3;

/**
 * @param {Catalogue} catalogue
 * @param {string} id
 * @param {Partial<BoardView>} state Nothing, for an empty board.
 */
export function drawTerrain(catalogue, id, { pieces = [], enclosed = [], slots = [] } = {}) {
  const board = catalogue.terrain[id];
  const [wide, high] = [board.grid[0]?.length ?? 0, board.grid.length];
  const land = drawn(board.grid, "~");
  const slotCells = board.slots.map((_, place) =>
    wide
      ? cell(wide + 0.4, place * 1.15)
      : cell((place % SLOTS_A_ROW) * 1.15, Math.floor(place / SLOTS_A_ROW) * 1.15),
  );
  const width = Math.max(wide, ...slotCells.map(([x]) => x + 1)) + 2 * MARGIN;
  const height = Math.max(high, ...slotCells.map(([, y]) => y + 1)) + 2 * MARGIN;
  const box = [-MARGIN, MARGIN - height, width, height].map((each) => each * UNIT);
  const ground = { x: box[0], y: box[1], width: box[2], height: box[3], rx: 12 };
  const unfilled = [...slots];
  return svg(
    "svg",
    {
      class: `terrain ${board.kind}`,
      viewBox: box.join(" "),
      "--wide": width,
      "--high": height,
      "data-board": id,
    },
    svg("rect", { class: "ground", ...ground }),
    ["home", "exploration"].includes(board.kind) && svg("rect", { fill: "url(#waves)", ...ground }),
    svg("path", { class: "shore", d: squares(land) }),
    svg("path", { class: "land", d: squares(land) }),
    penalties(board),
    board.income.flatMap(({ cells, values }) => cells.map((at, step) => coin(at, values[step]))),
    board.reserved && reserved(catalogue, board.reserved),
    board.bonuses.map((each, place) => bonus(catalogue, each, enclosed.includes(place))),
    board.slots.map(({ item, penalty }, place) => {
      const filled = unfilled.includes(item) && unfilled.splice(unfilled.indexOf(item), 1);
      return slot(catalogue, item, slotCells[place], filled ? 0 : penalty);
    }),
    rulers(wide, high),
    pieces.map(({ item, cells }) => tile(catalogue, item, cells)),
  );
}

/** @param {Pick<Terrain, "grid">} board */
export function penalties({ grid }) {
  const costly = drawn(
    grid.map((row) => row.replace(/\D/g, " ")),
    " ",
  );
  const figures = costly.map(([x, y]) => text([x + 0.5, y + 0.5], `−${grid.at(-1 - y)?.[x]}`));
  return svg("g", { class: "costly" }, svg("path", { d: squares(costly) }), figures);
}

/**
 * @param {Cell} at
 * @param {number} value
 */
export function coin([x, y], value) {
  return svg(
    "g",
    { class: "income" },
    svg("title", {}, `Income ${value}, while this is the first bare coin`),
    svg("circle", { cx: (x + 0.5) * UNIT, cy: -(y + 0.5) * UNIT, r: 0.39 * UNIT }),
    text([x + 0.5, y + 0.5], value),
  );
}

/**
 * @param {Catalogue} catalogue
 * @param {Terrain["bonuses"][number]} bonus
 * @param {boolean} enclosed
 */
export function bonus(catalogue, { cells, gives }, enclosed) {
  const [x, y] = centre(cells);
  const items = Object.keys(gives);
  const spread = (/** @type {number} */ place) => (place - (items.length - 1) / 2) * 0.34;
  return svg(
    "g",
    { class: classes(`bonus ${catalogue.colour(items[0]) ?? "bare"}`, { enclosed }) },
    svg(
      "title",
      {},
      `Bonus, once enclosed: ${items.map((item) => catalogue.name(item)).join(" and ")}`,
    ),
    svg("path", { d: outline(cells) }),
    items.map((item, place) =>
      stamp(item, x + spread(place), y - spread(place), items.length > 1 ? 0.52 : 0.68),
    ),
  );
}

/**
 * @param {Catalogue} catalogue
 * @param {NonNullable<Terrain["reserved"]>} area
 */
function reserved(catalogue, { item, cells, penalty }) {
  const [x, y] = centre(cells);
  const top = Math.max(...cells.map(([, row]) => row)) + 0.5;
  return svg(
    "g",
    { class: "reserved" },
    svg("title", {}, `Kept for one ${catalogue.name(item)}`),
    svg("path", { d: outline(cells) }),
    stamp(item, x, Math.max(y, top - 0.5), 0.9),
    text([cells[0][0] + 0.5, top], numeral(-penalty)),
  );
}

/**
 * @param {Catalogue} catalogue
 * @param {string} item
 * @param {Cell} at
 * @param {number} penalty
 */
export function slot(catalogue, item, [x, y], penalty) {
  return svg(
    "g",
    { class: classes("socket", { filled: !penalty }) },
    svg("title", {}, `A slot for ${catalogue.name(item)}, filled from stock at scoring`),
    svg("rect", { x: x * UNIT, y: -(y + 1) * UNIT, width: UNIT, height: UNIT, rx: 8 }),
    stamp(item, x + 0.5, y + 0.5, 0.8),
    penalty > 0 && text([x + 0.72, y + 0.22], numeral(-penalty)),
  );
}

/**
 * The names by which refusals and the log speak of cells.
 * @param {number} wide
 * @param {number} high
 */
function rulers(wide, high) {
  return svg(
    "g",
    { class: "rulers" },
    Array.from({ length: wide }, (_, x) => text([x + 0.5, -0.3], String.fromCharCode(65 + x))),
    Array.from({ length: high }, (_, y) => text([-0.3, y + 0.5], y + 1)),
  );
}

/**
 * @param {Cell} middle
 * @param {string | number} words
 */
function text([x, y], words) {
  return svg("text", { x: x * UNIT, y: -y * UNIT }, words);
}

/** A placement board in words: what it pays, what is printed on it, and where there is room. */

import { capital, counted } from "../../shell/kit.js";
import { facts, list, listed, part } from "../../shell/prose.js";
import { cell, cellName, covers, drawn, spotName } from "./shapes.js";

/** @import { Catalogue } from "./catalogue.js" */
/** @import { BoardView, Cell, Terrain } from "./types.js" */

/**
 * @param {Catalogue} catalogue
 * @param {string} title
 * @param {Partial<BoardView> & {board: string}} state Its id alone, for an empty board.
 * @param {boolean} norwegians
 */
export function survey(catalogue, title, state, norwegians) {
  const board = catalogue.terrain[state.board];
  const { pieces = [], enclosed = [], slots = [], minus_points = board.penalty_total } = state;
  const covered = pieces.flatMap(({ cells }) => cells);
  const bare = (/** @type {Cell} */ at) => !covers(covered, at);
  const bonuses = board.bonuses.flatMap(({ cells, gives }, place) => {
    const words = `${catalogue.words(gives)} on ${spotName(cells)}`;
    return cells.every(bare) ? [words + (enclosed.includes(place) ? " (enclosed)" : "")] : [];
  });
  const coins = board.income.flatMap(({ cells, values, beyond }) => {
    const left = cells.flatMap((at, step) =>
      bare(at) ? `${values[step]} on ${cellName(at)}` : [],
    );
    return left.length > 0 ? `${left.join(", ")}, then ${beyond}` : [];
  });
  const unfilled = [...slots];
  const sockets = board.slots.map(({ item, penalty }) => {
    const filled = unfilled.includes(item) && unfilled.splice(unfilled.indexOf(item), 1);
    return `${catalogue.name(item)} (${filled ? "filled" : `costs ${penalty}`})`;
  });
  const { reserved } = board;
  const laid = pieces.map(({ item, cells }) => `${catalogue.hued(item)} on ${spotName(cells)}`);
  return part(
    capital(title),
    facts({
      Worth: board.kind !== "home" && counted(catalogue.worth(board.id, norwegians), "point"),
      "Minus points": minus_points,
      Income: board.income.length > 0 && state.income,
      "Bare income cells": coins.join("; "),
      Bonuses: bonuses.join("; "),
      Slots: listed(sockets, ""),
      Reserved:
        reserved?.cells.every(bare) &&
        `${spotName(reserved.cells)}, for one ${catalogue.name(reserved.item)} (costs ${reserved.penalty})`,
      Tiles: laid.join("; "),
    }),
    list(rows(board, bare)),
  );
}

/**
 * From the bottom up, since income is won from there.
 * @param {Terrain} board
 * @param {(at: Cell) => boolean} bare
 */
function rows({ grid }, bare) {
  const free = drawn(grid, "~").filter(bare);
  return grid.toReversed().flatMap((row, y) => {
    const mark = (/** @type {number} */ x) => covers(free, cell(x, y)) && row[x];
    const starts = [...Array(row.length).keys()].filter((x) => mark(x) !== mark(x - 1));
    const runs = starts.flatMap((x, order) => {
      const last = (starts[order + 1] ?? row.length) - 1;
      const span = [...new Set([x, last])].map((each) => cellName(cell(each, y))).join(" to ");
      return mark(x)
        ? span + (row[x] === "." ? "" : ` (minus ${row[x]}${last > x ? " each" : ""})`)
        : [];
    });
    return runs.length > 0 ? `Bare in row ${y + 1}: ${runs.join(", ")}` : [];
  });
}

/** The banquet table: emigrated ships on the left, the open cells, and Vikings still to come. */

import { classes, counted, h, svg, target } from "../../shell/kit.js";
import { UNIT, bounds, cell, shifted, squares, turned } from "./shapes.js";
import { button, stamp, tile, ware } from "./signs.js";
import { figure, total } from "./workshop.js";

/** @import { Catalogue } from "./catalogue.js" */
/** @import { Dish, Saga } from "./types.js" */

const GAP = { item: "gap", width: 1 };
const TABLE_HEIGHT = 4;

/** @param {Saga} saga */
export function drawFeast(saga) {
  const { banquet, own, player, catalogue } = saga;
  if (own && banquet.open)
    return h("div", { class: "feast" }, drawTable(banquet.dishes, true, saga), kitchen(saga));
  const food = foodIn(saga).map((item) => ware(catalogue, item, { count: player.stock[item] }));
  const last = player.feast.filter(({ item }) => item !== GAP.item);
  const cells = counted(player.open_cells, "cell");
  return h(
    "div",
    { class: "feast" },
    drawTable([], false, saga),
    h("p", { class: "advice" }, `This round's feast has ${cells} to cover with food and silver.`),
    h("h3", {}, "In the larder"),
    h("div", { class: "larder" }, food.length > 0 ? food : h("small", {}, "Nothing.")),
    last.length > 0 && h("h3", {}, "The last feast"),
    h(
      "div",
      { class: "larder" },
      last.map((dish) => ware(catalogue, dish.item, { cells: shapeOf(dish, catalogue) })),
    ),
  );
}

/**
 * @param {Dish[]} dishes
 * @param {boolean} laying
 * @param {Saga} saga
 */
function drawTable(dishes, laying, { catalogue, view, player, banquet, gaze }) {
  const length = Math.max(...catalogue.pack.rounds.map((each) => each.table_cells));
  const row = (/** @type {number} */ from, /** @type {number} */ to) =>
    Array.from({ length: to - from }, (_, step) => cell(from + step, 0));
  let x = 0;
  const ships = player.emigrated.map((ship) => {
    const width = catalogue.ship[ship].emigration_cells;
    return tile(catalogue, ship, row(x, (x += width)));
  });
  const open = row(x, view.table_cells);
  const served = dishes.map((dish, place) => {
    const cells = shifted(shapeOf(dish, catalogue), x, 0);
    const piece =
      dish.item === GAP.item
        ? svg("g", {}, stamp("penalty", x + 0.5, 0.5, 0.7))
        : tile(catalogue, dish.item, cells);
    x += dish.width;
    const back = () => banquet.lay(dishes.filter((_, other) => other !== place));
    return target(
      piece,
      `Take back ${catalogue.name(dish.item)} from cell ${x - dish.width + 1}`,
      back,
    );
  });
  const high = laying ? TABLE_HEIGHT : 1.4;
  const box = [-0.3, -high - 0.3, length + 0.6, high + 0.6].map((each) => each * UNIT);
  const planks = Array.from(
    { length: Math.ceil(high) - 1 },
    (_, y) => `M${box[0]} ${-(y + 1.15) * UNIT}h${box[2]}`,
  );
  return svg(
    "svg",
    { class: "banquet", viewBox: box.join(" "), "--crew": `var(--seat-${gaze.whose})` },
    svg("rect", { class: "wood", x: box[0], y: box[1], width: box[2], height: box[3], rx: 10 }),
    svg("path", { class: "planks", d: planks.join("") }),
    svg("path", { class: "cloth", d: squares(open) }),
    open.map(([at]) =>
      svg("circle", {
        class: classes("plate", { next: laying && at === x }),
        cx: (at + 0.5) * UNIT,
        cy: -UNIT / 2,
        r: 13,
      }),
    ),
    row(view.table_cells, length).map(([at]) => stamp("viking", at + 0.5, 0.5, 0.8)),
    ships,
    served,
  );
}

/** @param {Saga} saga */
function kitchen(saga) {
  const { banquet, catalogue, player, table, gaze } = saga;
  const { dishes, suggestion, move, refusal } = banquet;
  const covered = dishes.reduce((sum, { item, width }) => sum + (item === GAP.item ? 0 : width), 0);
  const empty = player.open_cells - covered;
  const after = banquet.result?.view.players[gaze.whose] ?? player;
  /** @param {HTMLElement} piece @param {Dish} dish @param {string} label */
  const offer = (piece, dish, label) => {
    piece.classList.toggle("useless", !banquet.allows(dish));
    return target(piece, label, () => banquet.add(dish));
  };
  const larder = foodIn(saga).flatMap((item) => {
    const count = player.stock[item] - dishes.filter((dish) => dish.item === item).length;
    const { width, height } = bounds(catalogue.shape(item));
    return [...new Set(count > 0 ? [width, height] : [])].map((width) => {
      const piece = ware(catalogue, item, { count, cells: shapeOf({ item, width }, catalogue) });
      return offer(
        piece,
        { item, width },
        `Add ${catalogue.name(item)} over ${counted(width, "cell")}`,
      );
    });
  });
  const gap = ware(catalogue, "penalty");
  gap.lastElementChild?.replaceChildren("a gap");
  const words =
    empty > 0
      ? `${counted(empty, "cell")} still empty. Add food from the left.`
      : "Every cell is covered.";
  return [
    h(
      "div",
      { class: "outcome" },
      figure("Score", total(player), total(after)),
      figure("Silver", player.stock.silver ?? 0, after.stock.silver ?? 0),
      h(
        "p",
        { class: "advice", role: "status" },
        refusal ? h("span", { class: "warning" }, refusal) : words,
      ),
    ),
    h("div", { class: "larder" }, larder, offer(gap, GAP, "Leave a gap")),
    h(
      "div",
      { class: "plan-bar" },
      button("Suggest", "Suggest a feast", suggestion && (() => banquet.lay(suggestion)), "lit"),
      button("↶ Undo", "Undo", dishes.length > 0 && (() => banquet.lay(dishes.slice(0, -1)))),
      button("Clear", "Clear the table", dishes.length > 0 && (() => banquet.lay([]))),
      button(
        empty > 0 ? `Serve with ${empty} empty` : "Serve",
        "Serve the feast",
        move && (() => table.choose(move)),
        empty > 0 ? "risky" : "main",
      ),
    ),
  ];
}

/** @param {Saga} saga */
function foodIn({ catalogue, player: { stock } }) {
  const allowed = catalogue.pack.surfaces.find(({ id }) => id === "feast")?.allowed ?? [];
  const held = [...catalogue.tilesIn(stock).reverse(), ...allowed.filter((item) => stock[item])];
  return held.filter((item) => allowed.includes(catalogue.colour(item) ?? item));
}

/**
 * @param {Dish} dish
 * @param {Catalogue} catalogue
 */
function shapeOf({ item, width }, catalogue) {
  const shape = catalogue.shape(item);
  return bounds(shape).width === width ? shape : turned(shape);
}

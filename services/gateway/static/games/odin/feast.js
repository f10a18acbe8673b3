/** The banquet table: emigrated ships on the left, the open cells, and Vikings still to come. */

import { classes, counted, fill, h, svg, target } from "../../shell/kit.js";
import { GAP } from "./banquet.js";
import { figure, total } from "./outcome.js";
import { UNIT, bounds, cell, shifted, squares, turned } from "./shapes.js";
import { button, stamp, tile, ware } from "./signs.js";

/** @import { Catalogue } from "./catalogue.js" */
/** @import { Cell, Dish, Saga } from "./types.js" */

const TABLE_HEIGHT = 4;

/** @param {Saga} saga */
export function drawFeast(saga) {
  const { banquet, player, catalogue } = saga;
  if (isLaying(saga))
    return h("div", { class: "feast" }, drawTable(banquet.dishes, true, saga), kitchen(saga));
  const food = foodIn(saga).map((item) => ware(catalogue, item, { count: player.stock[item] }));
  const last = player.feast.filter(({ item }) => item !== GAP.item);
  const due = `This round's feast has ${counted(player.open_cells, "cell")} to cover with food and silver.`;
  return h(
    "div",
    { class: "feast" },
    drawTable([], false, saga),
    h("p", { class: "advice" }, player.feast_due ? due : "This round's feast has been served."),
    h("h3", {}, "In the larder"),
    h("div", { class: "larder" }, food.length > 0 ? food : h("small", {}, "Nothing.")),
    last.length > 0 && h("h3", {}, "The last feast"),
    saga.showing(
      h(
        "div",
        { class: "larder" },
        last.map((dish) => ware(catalogue, dish.item, { cells: shapeOf(dish, catalogue) })),
      ),
      (v) => v.players[saga.gaze.whose].feast,
    ),
  );
}

/**
 * Draw again only what follows the pointer.
 * @param {Element} root
 * @param {Saga} saga
 */
export function drawFeastGhost(root, saga) {
  const [layer, words] = [".banquet .ghosts", ".feast .advice"].map((at) => root.querySelector(at));
  if (!isLaying(saga) || !layer || !words) return;
  const { ghost } = saga.banquet;
  const shown = classes("ghost", { fits: ghost && saga.banquet.allows(ghost.dish) });
  fill(
    layer,
    ghost && svg("g", { class: shown }, drawDish(ghost.dish, nextCell(saga), saga.catalogue)),
  );
  fill(words, advice(saga));
}

/** @param {Saga} saga */
function isLaying({ live, gaze, seat, banquet }) {
  return live && gaze.whose === seat && banquet.open;
}

/** @param {Dish[]} dishes */
function span(dishes) {
  return dishes.reduce((sum, { width }) => sum + width, 0);
}

/** @param {Saga} saga */
function nextCell({ view, player, banquet }) {
  return view.table_cells - player.open_cells + span(banquet.sound);
}

/** @param {Saga} saga */
function emptyCells({ player, banquet }) {
  return player.open_cells - span(banquet.sound.filter(({ item }) => item !== GAP.item));
}

/**
 * @param {Dish} dish
 * @param {number} x
 * @param {Catalogue} catalogue
 */
function drawDish(dish, x, catalogue) {
  return dish.item === GAP.item
    ? svg("g", {}, stamp("penalty", x + 0.5, 0.5, 0.7))
    : tile(catalogue, dish.item, shifted(shapeOf(dish, catalogue), x, 0));
}

/** @param {Saga} saga */
function advice(saga) {
  const { ghost, stuck, asked } = saga.banquet;
  const warn = (/** @type {string} */ words) => h("span", { class: "warning" }, words);
  const [[first], empty] = [stuck, emptyCells(saga)];
  if (ghost?.refusal) return warn(ghost.refusal);
  if (first)
    return warn(`The planned ${saga.catalogue.name(first[0].item)} must wait. ${first[1]}`);
  const words =
    empty > 0
      ? `${counted(empty, "cell")} still empty. Tap food to add it.`
      : "Every cell is covered.";
  return asked ? words : `${words} Only you see this plan, and it is kept for the feast.`;
}

/**
 * @param {Dish[]} dishes
 * @param {boolean} laying
 * @param {Saga} saga
 */
function drawTable(dishes, laying, saga) {
  const { catalogue, view, player, banquet, gaze } = saga;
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
    const piece = drawDish(dish, x, catalogue);
    piece.classList.toggle("stuck", banquet.stuck.has(dish));
    piece.classList.toggle("planned", !banquet.asked && !banquet.stuck.has(dish));
    x += dish.width;
    const back = () => banquet.lay(dishes.filter((_, other) => other !== place));
    return target(
      piece,
      `Take back ${catalogue.name(dish.item)} from cell ${x - dish.width + 1}`,
      back,
    );
  });
  const high = laying ? TABLE_HEIGHT : 1.4;
  const box = [-0.3, -high - 0.3, Math.max(length, x) + 0.6, high + 0.6].map((each) => each * UNIT);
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
        class: classes("plate", { next: laying && at === nextCell(saga) }),
        cx: (at + 0.5) * UNIT,
        cy: -UNIT / 2,
        r: 13,
      }),
    ),
    row(view.table_cells, length).map(([at]) => stamp("viking", at + 0.5, 0.5, 0.8)),
    length - view.table_cells > 1 &&
      svg("text", { class: "later", x: length * UNIT - 4, y: -1.25 * UNIT }, "later rounds"),
    ships,
    served,
    svg("g", { class: "ghosts" }),
  );
}

/** @param {Saga} saga */
function kitchen(saga) {
  const { banquet, catalogue, player, table, gaze } = saga;
  const { dishes, sound, suggestion, move, asked } = banquet;
  const empty = emptyCells(saga);
  const after = banquet.result?.view.players[gaze.whose] ?? player;
  /** @param {HTMLElement} piece @param {Dish} dish @param {string} label */
  const offer = (piece, dish, label) => {
    piece.classList.toggle("useless", !banquet.allows(dish));
    piece.addEventListener(
      "pointermove",
      ({ pointerType }) => pointerType === "mouse" && banquet.aim(dish),
    );
    piece.addEventListener(
      "pointerleave",
      ({ pointerType }) => pointerType === "mouse" && banquet.aim(undefined),
    );
    return target(piece, label, () => banquet.add(dish));
  };
  const larder = foodIn(saga).flatMap((item) => {
    const count = player.stock[item] - sound.filter((dish) => dish.item === item).length;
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
  const serve = empty > 0 ? `Serve with ${empty} empty` : "Serve";
  return [
    h(
      "div",
      { class: "outcome" },
      figure("Score", total(player), total(after)),
      figure("Silver", player.stock.silver ?? 0, after.stock.silver ?? 0),
      h("p", { class: "advice", role: "status" }),
    ),
    h("div", { class: "larder" }, larder, offer(gap, GAP, "Leave a gap")),
    h(
      "div",
      { class: "plan-bar" },
      button("Suggest", "Suggest a feast", suggestion && (() => banquet.lay(suggestion)), "lit"),
      button("↶ Undo", "Undo", dishes.length > 0 && (() => banquet.lay(dishes.slice(0, -1)))),
      button("Clear", "Clear the table", dishes.length > 0 && (() => banquet.lay([]))),
      button(
        asked ? serve : "Serve at the feast",
        "Serve the feast",
        move && (() => table.choose(move)),
        asked && empty > 0 ? "risky" : "main",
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
 * A dish stands on its fullest side, so that a hollow in it does not look like a bare plate.
 * @param {Dish} dish
 * @param {Catalogue} catalogue
 */
function shapeOf({ item, width }, catalogue) {
  const ways = [catalogue.shape(item)];
  while (ways.length < 4) ways.push(turned(ways[ways.length - 1]));
  const foot = (/** @type {Cell[]} */ cells) => cells.filter(([, y]) => y === 0).length;
  const fitting = ways.filter((cells) => bounds(cells).width === width);
  return fitting.sort((a, b) => foot(b) - foot(a))[0] ?? ways[0];
}

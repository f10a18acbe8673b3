/** The puzzle: one board on the easel, and beside it the tiles, the plan and what it would bring. */

import {
  capital,
  chosen,
  classes,
  counted,
  fill,
  h,
  numeral,
  svg,
  target,
} from "../../shell/kit.js";
import { outcome } from "./outcome.js";
import { flipped, outline, same, spotName, squares, turned } from "./shapes.js";
import { button, icon, points, tile, ware } from "./signs.js";
import { drawTerrain } from "./terrain.js";

/** @import { Saga } from "./types.js" */

/** @param {Saga} saga */
export function drawWorkshop(saga) {
  const { gaze, own, planner, grip, look, catalogue } = saga;
  const { boards } = planned(saga);
  const thumbs = boards.map((board, place) => {
    const name = capital(catalogue.name(board.board));
    const welcome = own && grip.item && fitsOn(place, grip.item, saga);
    const thumb = h(
      "div",
      { class: classes("thumb", { welcome }), title: name },
      withPlan(place, saga),
    );
    saga.showing(thumb, (v) => v.players[gaze.whose].boards[place]);
    chosen(thumb, place === gaze.board);
    return target(thumb, `Show ${name}`, () => look({ board: place }));
  });
  const easel = withPlan(gaze.board, saga);
  easel.append(svg("g", { class: "ghosts" }));
  return h(
    "div",
    { class: "workshop" },
    h(
      "div",
      { class: "studio" },
      h(
        "div",
        { class: "thumbs", "data-scroll": "thumbs" },
        caption(saga),
        thumbs.length > 1 && thumbs,
      ),
      h(
        "div",
        { class: classes("easel", { editable: own && planner.open, holding: own && grip.item }) },
        easel,
      ),
    ),
    h(
      "div",
      { class: "bench" },
      h("div", { class: "outcome" }),
      own && h("p", { class: "advice", role: "status" }),
      own && h("div", { class: "tools" }),
      h("div", { class: "tray", "data-scroll": "tray" }, tray(saga)),
      own && planBar(saga),
    ),
  );
}

/**
 * Draw again only what follows the pointer.
 * @param {Element} root
 * @param {Saga} saga
 */
export function drawGhost(root, saga) {
  const { grip, own, catalogue } = saga;
  const { item, ghost, fits, verdict } = grip;
  /** @param {string} selector @param {Parameters<typeof fill>[1]} content */
  const put = (selector, content) =>
    root.querySelectorAll(selector).forEach((part) => fill(part, content));
  const room = [...new Map(grip.spotsAsTurned.flat().map((at) => [String(at), at])).values()];
  put(
    ".ghosts",
    own && item
      ? [
          svg("path", { class: "room", d: squares(room) }),
          ghost && svg("g", { class: classes("ghost", { fits }) }, tile(catalogue, item, ghost)),
        ]
      : [],
  );
  put(
    ".workshop .outcome",
    outcome(
      saga.player,
      (own && verdict?.result?.view.players[saga.gaze.whose]) || planned(saga),
      saga,
    ),
  );
  put(".workshop .advice", advice(saga));
  put(".tools", tools(saga));
}

/**
 * The player as the plan would leave them.
 * @param {Saga} saga
 */
function planned({ own, planner, player, gaze }) {
  const after = own && planner.result?.view.players[gaze.whose];
  return after && after.boards.length === player.boards.length ? after : player;
}

/**
 * @param {number} place
 * @param {Saga} saga
 */
function withPlan(place, saga) {
  const { catalogue, player, planner, own } = saga;
  const { board, pieces } = player.boards[place];
  const drawing = drawTerrain(catalogue, board, { ...planned(saga).boards[place], pieces });
  for (const [order, { cells }] of pieces.entries()) {
    if (saga.changed((v) => v.players[saga.gaze.whose].boards[place]?.pieces[order]))
      drawing.append(svg("path", { class: "newly-laid", d: outline(cells) }));
  }
  for (const each of own ? planner.tiles.filter(({ board }) => board === place) : []) {
    const piece = tile(catalogue, each.item, each.cells);
    piece.classList.add(planner.stuck.has(each) ? "stuck" : "planned");
    drawing.append(piece);
  }
  return drawing;
}

/** @param {Saga} saga */
function caption(saga) {
  const { catalogue, gaze, view } = saga;
  const { board, minus_points, income } = planned(saga).boards[gaze.board];
  const { name, income: tracks } = catalogue.terrain[board];
  const worth = catalogue.worth(board, view.norwegians);
  const facts = [`${numeral(-minus_points)} uncovered`, tracks.length > 0 && `pays ${income}`];
  const title = h(
    "div",
    {},
    h("h3", {}, capital(name)),
    h("small", {}, facts.filter(Boolean).join(" · ")),
  );
  return h("div", { class: "caption" }, worth > 0 && points(worth), title);
}

/** @param {Saga} saga */
function advice({ grip, planner, catalogue, gaze, view }) {
  const warn = (/** @type {string} */ words) => h("span", { class: "warning" }, words);
  const [stuck] = planner.stuck;
  if (!planner.open) return "Tiles cannot be laid just now. Your plan is kept.";
  if (grip.item) {
    const name = catalogue.name(grip.item);
    if (grip.verdict?.refusal) return warn(grip.verdict.refusal);
    if (grip.ghost && grip.fits)
      return `It fits on ${spotName(grip.ghost)}. Tap it to add it to your plan.`;
    if (grip.ghost || grip.busy) return "";
    if (grip.spots.length > 0) return `Tap a lit cell to try the ${name} there.`;
    return warn(`This board has no spot for the ${name}. Try a cell to see why.`);
  }
  if (stuck) return warn(`The planned ${catalogue.name(stuck[0].item)} must wait. ${stuck[1]}`);
  if (view.stop && planner.tiles.length > 0)
    return "Commit your plan before you say that you are ready.";
  if (planner.tiles.some(({ board }) => board === gaze.board))
    return "Only you see this plan. Tap a planned tile to move it.";
  return "Drag or tap a tile. Nothing is final until you commit.";
}

/** @param {Saga} saga */
function tools({ grip }) {
  const { item, shape } = grip;
  const changes = (/** @type {typeof turned} */ way) => Boolean(item) && !same(way(shape), shape);
  return [
    button(["Rotate", h("kbd", {}, "R")], "Rotate", changes(turned) && (() => grip.turn())),
    button(["Flip", h("kbd", {}, "F")], "Flip", changes(flipped) && (() => grip.flip())),
    button(
      ["Next spot", h("kbd", {}, "N")],
      "Next spot",
      Boolean(item) && grip.spots.length > 0 && (() => grip.hop()),
    ),
    button("Lay", "Lay here", grip.fits && (() => grip.lay()), "lit"),
    button("✕", "Put the tile back", Boolean(item) && (() => grip.release())),
  ];
}

/**
 * @param {number} board
 * @param {string} item
 * @param {Saga} saga
 */
function fitsOn(board, item, saga) {
  return offers(saga).some((each) => each.board === board && each.item === item);
}

/**
 * Each board and piece that has a spot.
 * @param {Saga} saga
 * @returns {{board: number, item: string}[]}
 */
function offers({ planner, own }) {
  return own
    ? planner.options.flatMap(({ draft, command }) => (draft ? command.plan.slice(-1) : []))
    : [];
}

/** @param {Saga} saga */
function tray(saga) {
  const { catalogue, player, planner, grip, own, gaze } = saga;
  const left = { ...player.stock };
  for (const { item } of own ? planner.sound : []) left[item] -= 1;
  const coins = ["silver", "ore"].filter((item) => left[item] > 0);
  const owned = [...coins, ...catalogue.tilesIn(left).filter((item) => left[item] > 0)];
  const items = [...new Set([...owned, ...offers(saga).map(({ item }) => item)])];
  const usable = (/** @type {string} */ item) => !own || fitsOn(gaze.board, item, saga);
  const pieces = [...items.filter(usable), ...items.filter((item) => !usable(item))].map((item) => {
    const piece = ware(catalogue, item, { count: left[item] > 0 ? left[item] : 1 });
    if (!own || !planner.open) return piece;
    piece.className = classes("ware", { held: grip.item === item, useless: !usable(item) });
    chosen(piece, grip.item === item).dataset.take = item;
    return target(piece, `Take ${catalogue.name(item)}`, () =>
      grip.item === item ? grip.release() : grip.take(item),
    );
  });
  return pieces.length > 0 ? pieces : h("small", {}, "No tiles in stock.");
}

/** @param {Saga} saga */
function planBar({ planner, table }) {
  const { move, sound, tiles } = planner;
  const count = sound.length > 0 ? counted(sound.length, "tile") : "plan";
  return h(
    "div",
    { class: "plan-bar" },
    button("↶ Undo", "Undo", planner.canUndo && (() => planner.undo())),
    button("Clear", "Clear the plan", tiles.length > 0 && (() => planner.clear())),
    button(
      [icon("special"), `Commit ${count}`],
      `Commit ${count}`,
      move && (() => table.choose(move)),
      "main",
    ),
  );
}

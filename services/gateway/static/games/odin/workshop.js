/** The puzzle: one board on the easel, and beside it the tiles, the plan and what it would bring. */

import { capital, chosen, classes, fill, h, numeral, svg, target } from "../../shell/kit.js";
import { advice, fitsOn, planBar, tools, tray } from "./bench.js";
import { outcome } from "./outcome.js";
import { outline, squares } from "./shapes.js";
import { points, tile } from "./signs.js";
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
  const facts = [
    `${numeral(-minus_points)} points uncovered`,
    tracks.length > 0 && `income ${income}`,
  ];
  const title = h(
    "div",
    {},
    h("h3", {}, capital(name)),
    h("small", {}, facts.filter(Boolean).join(" · ")),
  );
  return h("div", { class: "caption" }, worth > 0 && points(worth), title);
}

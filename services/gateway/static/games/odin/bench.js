/** Beside the easel: the advice, the tools, the tray of tiles and the plan's buttons. */

import { chosen, classes, counted, h, target } from "../../shell/kit.js";
import { flipped, same, spotName, turned } from "./shapes.js";
import { button, ware } from "./signs.js";

/** @import { Saga } from "./types.js" */

/**
 * The card that is giving the viewer pieces to lay at once. They do not come from the stock.
 * @param {Saga} saga
 */
function giver({ own, player: { deciding }, catalogue }) {
  return own && deciding?.op === "place_now" && catalogue.occupation[deciding.card ?? ""]?.name;
}

/** @param {Saga} saga */
export function advice(saga) {
  const { grip, planner, catalogue, gaze, view } = saga;
  const warn = (/** @type {string} */ words) => h("span", { class: "warning" }, words);
  const [stuck] = planner.stuck;
  if (!planner.open)
    return `You have no tile to lay just now.${planner.tiles.length > 0 ? " Your plan is kept." : ""}`;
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
  if (giver(saga)) return `Lay what your ${giver(saga)} gives you, then commit.`;
  if (view.stop && planner.tiles.length > 0)
    return "Commit your plan before you say that you are ready.";
  if (planner.tiles.some(({ board }) => board === gaze.board))
    return "Only you see this plan. Tap a planned tile to move it.";
  return "Drag or tap a tile. Nothing is final until you commit.";
}

/** @param {Saga} saga */
export function tools({ grip }) {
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
export function fitsOn(board, item, saga) {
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
export function tray(saga) {
  const { catalogue, player, planner, grip, own, gaze } = saga;
  const left = { ...player.stock };
  for (const { item } of own ? planner.sound : []) left[item] -= 1;
  const coins = ["silver", "ore"].filter((item) => left[item] > 0);
  const owned = giver(saga)
    ? []
    : [...coins, ...catalogue.tilesIn(left).filter((item) => left[item] > 0)];
  const items = [...new Set([...owned, ...offers(saga).map(({ item }) => item)])];
  const usable = (/** @type {string} */ item) => !own || fitsOn(gaze.board, item, saga);
  const pieces = [...items.filter(usable), ...items.filter((item) => !usable(item))].map((item) => {
    const piece = ware(catalogue, item, { count: owned.includes(item) ? left[item] : 1 });
    if (!own || !planner.open) return piece;
    piece.className = classes("ware", { held: grip.item === item, useless: !usable(item) });
    chosen(piece, grip.item === item).dataset.take = item;
    return target(piece, `Take ${catalogue.name(item)}`, () =>
      grip.item === item ? grip.release() : grip.take(item),
    );
  });
  return pieces.length > 0 ? pieces : h("small", {}, "No tiles to lay.");
}

/** @param {Saga} saga */
export function planBar(saga) {
  const { planner } = saga;
  const { move, sound, tiles } = planner;
  const count = sound.length > 0 ? counted(sound.length, "tile") : "plan";
  return h(
    "div",
    { class: "plan-bar" },
    button("↶ Undo", "Undo", planner.canUndo && (() => planner.undo())),
    button("Clear", "Clear the plan", tiles.length > 0 && (() => planner.clear())),
    button(`Commit ${count}`, `Commit ${count}`, move && (() => commit(move, saga)), "main"),
  );
}

/**
 * A tile left in the hand would keep the board from turning to where the player is needed next.
 * @param {import("../../shell/types.js").Option} move
 * @param {Saga} saga
 */
export function commit(move, { table, grip }) {
  table.choose(move);
  grip.release();
}

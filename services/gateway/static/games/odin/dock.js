/** Under every tab: the decision at hand, the stock, and passing or being ready. */

import { classes, counted, h, offered } from "../../shell/kit.js";
import { drawDecision } from "./choices.js";
import { button, chip, vikings } from "./signs.js";

/** @import { Saga } from "./types.js" */

/** @param {Saga} saga */
export function drawDock(saga) {
  const { player, catalogue, gaze, names, seat } = saga;
  const { stock } = player;
  const { resources, weapons, ships } = catalogue.pack;
  /** @param {string} item @param {number} count */
  const counter = (item, count = 0) => {
    const element = chip(catalogue, item, String(count));
    element.classList.toggle("nil", count === 0);
    return saga.showing(element, (v) => countOf(item, v.players[gaze.whose]));
  };
  const fleet = ships.flatMap(({ id }) => {
    const count = player.ships.filter(({ kind }) => kind === id).length;
    return count > 0 ? [counter(id, count)] : [];
  });
  const pouches = [
    resources.toReversed().map(({ id }) => counter(id, stock[id])),
    weapons.map(({ id }) => counter(id, stock[id])),
    [...fleet, counter("occupation", player.hand_size)],
    catalogue.tilesIn(stock).map((item) => counter(item, stock[item])),
  ];
  const crew = saga.showing(
    h(
      "span",
      { class: "pouch crew", role: "img", "aria-label": `${counted(player.thing, "Viking")} free` },
      gaze.whose !== seat && h("span", { class: "owner" }, names[gaze.whose]),
      h("b", {}, player.thing),
      vikings(1, gaze.whose),
    ),
    (v) => v.players[gaze.whose].thing,
  );
  return [
    drawDecision(saga),
    h(
      "div",
      { class: classes("stock", { theirs: gaze.whose !== seat }) },
      h(
        "div",
        { class: "pouches", "data-scroll": "stock" },
        crew,
        pouches.map((inner) => inner.length > 0 && h("span", { class: "pouch" }, inner)),
      ),
      h("div", { class: "endings" }, endings(saga)),
    ),
  ];
}

/**
 * A plan that is not committed earns nothing, so "ready" gives way to it.
 * @param {Saga} saga
 */
function endings({ openers, table, planner, view, gaze }) {
  const [pass, ready] = ["pass", "ready"].map((type) => offered(openers, type));
  const { move, sound } = planner;
  const commit = `Commit ${counted(sound.length, "planned tile")}`;
  return [
    ready &&
      move &&
      gaze.tab !== "Boards" &&
      button("Commit plan", commit, () => table.choose(move), "main"),
    pass && button("Pass", pass.label, () => table.choose(pass), "lit"),
    ready &&
      button(
        sound.length > 0 ? "Ready without it" : "Ready",
        ready.label,
        () => table.choose(ready),
        sound.length > 0 ? "risky" : view.stop ? "main" : "lit",
      ),
  ];
}

/**
 * @param {string} item A good, a kind of ship, or `occupation`.
 * @param {Saga["player"]} player
 */
function countOf(item, { stock, ships, hand_size }) {
  if (item === "occupation") return hand_size;
  return stock[item] ?? ships.filter(({ kind }) => kind === item).length;
}

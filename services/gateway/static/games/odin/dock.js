/** Under every tab: the decision at hand, the stock, and passing or being ready. */

import { classes, counted, h, offered, seatMark } from "../../shell/kit.js";
import { drawDecision } from "./choices.js";
import { button, chip, vikings } from "./signs.js";
import { commit } from "./bench.js";

/** @import { Saga } from "./types.js" */

/** @param {Saga} saga */
export function drawDock(saga) {
  const { gaze, names, seat } = saga;
  const owner = h("span", { class: "owner" }, seatMark(gaze.whose), names[gaze.whose]);
  return [
    drawDecision(saga),
    h(
      "div",
      { class: classes("stock", { theirs: gaze.whose !== seat }) },
      h(
        "div",
        {
          class: "pouch",
          "data-scroll": "stock",
          tabindex: 0,
          role: "group",
          "aria-label": "Stock",
        },
        gaze.whose !== seat && owner,
        crew(saga),
        holdings(saga),
      ),
      h("div", { class: "endings" }, endings(saga)),
    ),
  ];
}

/** @param {Saga} saga */
function crew({ player: { thing }, gaze, showing }) {
  const element = h(
    "span",
    { class: "holding crew", role: "img", "aria-label": `${counted(thing, "Viking")} free` },
    h("span", { class: "chip" }, thing, vikings(1, gaze.whose)),
    h("small", {}, thing === 1 ? "Viking" : "Vikings"),
  );
  return showing(element, (v) => v.players[gaze.whose].thing);
}

/**
 * Silver, and whatever else the player has any of, each above its name.
 * @param {Saga} saga
 */
function holdings({ player, catalogue, gaze, showing }) {
  const { resources, weapons, ships } = catalogue.pack;
  const things = [...resources.toReversed(), ...weapons, ...ships].map(({ id }) => id);
  return [...things, "occupation", ...catalogue.tilesIn(player.stock)]
    .filter((item) => item === "silver" || countOf(item, player) > 0)
    .map((item) => {
      const name = item === "occupation" ? "in hand" : catalogue.name(item);
      const element = h(
        "span",
        { class: "holding" },
        chip(catalogue, item, String(countOf(item, player))),
        h("small", { "aria-hidden": "true" }, name),
      );
      return showing(element, (v) => countOf(item, v.players[gaze.whose]));
    });
}

/**
 * A plan that is not committed earns nothing, so "ready" gives way to it.
 * @param {Saga} saga
 */
function endings(saga) {
  const { openers, table, planner, view, gaze } = saga;
  const [pass, ready] = ["pass", "ready"].map((type) => offered(openers, type));
  const { move, sound } = planner;
  const label = `Commit ${counted(sound.length, "planned tile")}`;
  return [
    ready &&
      move &&
      gaze.tab !== "Boards" &&
      button("Commit plan", label, () => commit(move, saga), "main"),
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

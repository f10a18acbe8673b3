/** The key: a name for every picture on the board, and how to read a space. */

import { capital, h, svg } from "../../shell/kit.js";
import { marks } from "./effects.js";
import { UNIT, cell } from "./shapes.js";
import { badge, chip, icon, loose, points, swatch, vikings } from "./signs.js";
import { bonus, coin, penalties, slot } from "./terrain.js";

/** @import { SignGroup } from "../../shell/types.js" */
/** @import { Catalogue } from "./catalogue.js" */
/** @import { View } from "./types.js" */

const HUES = ["orange", "red", "green", "blue"];

/**
 * @param {View} view
 * @param {Catalogue} catalogue
 * @returns {SignGroup[]}
 */
export function signsOf(view, catalogue) {
  const { resources, weapons, ships, goods, special_tiles } = catalogue.pack;
  /** @param {{id: string, set?: string}[]} things */
  const named = (things) =>
    things
      .filter(({ set = "base" }) => view.norwegians || set === "base")
      .map(({ id }) => sign(chip(catalogue, id), capital(catalogue.name(id))));
  const buildings = Object.keys(view.buildings).map((id) => ({ id }));
  return [
    { title: "On an action space", signs: onSpaces(catalogue) },
    { title: "On your boards", signs: onBoards(catalogue) },
    { title: "Elsewhere", signs: elsewhere() },
    { title: "Resources and weapons", signs: named([...resources, ...weapons]) },
    { title: "Ships and buildings", signs: named([...ships, ...buildings]) },
    ...HUES.map((hue, pips) => ({
      title: `${capital(hue)} goods: ${["one pip", "two pips", "three pips", "four pips"][pips]}`,
      signs: named(goods.filter(({ colour }) => colour === hue)),
    })),
    { title: "Special tiles, which count as blue", signs: named(special_tiles) },
  ];
}

/** @param {Catalogue} catalogue */
function onSpaces(catalogue) {
  /** @param {import("./types.js").Op} op */
  const effect = (op) => h("span", { class: "effect" }, marks([op], catalogue));
  return [
    sign(vikings(1), "Vikings", "A column's heading says how many its spaces take."),
    sign(effect({ op: "pay", items: { wood: 1 } }), "Pay", "You pay what stands before an arrow."),
    sign(effect({ op: "sail", any_of: ["knarr"] }), "Needed", "You must own it, and you keep it."),
    sign(badge("die", 8, "8"), "Roll", "A die of so many sides, up to three times."),
    sign(icon("mountain"), "Mountain", "Take so many items from the front of a strip."),
    sign(icon("upgrade"), "Upgrade", "Orange to red, red to green, or green to blue."),
    sign(icon("upgrade_twice"), "Double upgrade", "One good goes two steps."),
    sign(swatch("blue"), "Any good of this colour"),
    sign(icon("special"), "A special tile", "With ≤, one of that loot value or less."),
    sign(icon("random_weapon"), "A weapon from the pile"),
    sign(icon("occupation"), "An occupation card"),
    sign(icon("island"), "Explore", "Take an island as a further board."),
    sign(icon("emigrate"), "Emigrate", "The ship scores more, and shortens your feasts."),
  ];
}

/** @param {Catalogue} catalogue */
function onBoards(catalogue) {
  const here = cell(0, 0);
  /** @param {SVGElement} mark */
  const square = (mark) =>
    svg("svg", { class: "terrain", viewBox: `0 ${-UNIT} ${UNIT} ${UNIT}` }, mark);
  const planned = loose(catalogue, "rune_stone");
  planned.querySelector(".tile")?.classList.add("planned");
  const mead = bonus(catalogue, { cells: [here], gives: { mead: 1 } }, false);
  return [
    sign(
      square(penalties({ grid: ["1"] })),
      "Minus points",
      "They count unless you cover the cell.",
    ),
    sign(square(coin(here, 3)), "Income", "A board pays its lowest coin that is still bare."),
    sign(square(mead), "Bonus", "Yours each round, once the cells around it are covered."),
    sign(square(slot(catalogue, "wood", here, 1)), "Slot", "Filled from your stock at scoring."),
    sign(planned, "Planned", "A dashed gold edge: only you see it, until you commit."),
  ];
}

function elsewhere() {
  return [
    sign(icon("first"), "Start player"),
    sign(points(3), "Worth so many points"),
    sign(icon("penalty"), "Thing penalty", "3 points lost, for an empty cell at a feast."),
    sign(icon("long_sword"), "Loot value", "Under a special tile: the battle result it needs."),
    sign(badge("silver", 2, "2"), "Price", "Under a special tile: the silver it costs."),
    sign(icon("anvil"), "Can be forged"),
  ];
}

/**
 * @param {Element} mark
 * @param {string} name
 * @param {string} [meaning]
 */
function sign(mark, name, meaning) {
  return { picture: h("span", { class: "odin-sign" }, mark), name, meaning };
}

/** What nobody owns yet: mountain strips, islands, special tiles and buildings. */

import {
  capital,
  classes,
  counted,
  enlargeable,
  h,
  numeral,
  offered,
  offering,
} from "../../shell/kit.js";
import { listed } from "../../shell/prose.js";
import { badge, chip, chips, icon, points, shelf, ware } from "./signs.js";
import { drawTerrain } from "./terrain.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { Saga } from "./types.js" */

/** @param {Saga} saga */
export function drawSupply(saga) {
  const { view } = saga;
  const buildings = Object.entries(view.buildings).map(([id, left]) =>
    saga.showing(plot(id, saga, `${left} left`), (v) => v.buildings[id]),
  );
  const piles = [
    h("span", { class: "chip" }, icon("occupation"), counted(view.occupation_pile, "occupation")),
    h("span", { class: "chip" }, icon("random_weapon"), counted(view.weapon_pile, "weapon")),
    view.top_token !== null &&
      h("span", { class: "chip" }, points(view.top_token), "for the next discarded card"),
  ];
  return h(
    "div",
    { class: "racks" },
    strips(saga),
    shelf("Piles", null, piles),
    wide(harvests(saga)),
    saga.showing(wide(islands(saga)), (v) => v.islands),
    saga.showing(wide(specialTiles(saga)), (v) => v.special_tiles),
    shelf("Buildings", null, buildings),
    wide(shelf("Goods", "an upgrade moves a good one step to the right", ladders(saga))),
  );
}

/** @param {HTMLElement} rack */
function wide(rack) {
  rack.classList.add("wide");
  return rack;
}

/** @param {Saga} saga */
function harvests({ view, catalogue }) {
  const rows = catalogue
    .harvests(view.rounds)
    .map(({ round, crops }) =>
      h(
        "li",
        { class: classes("", { now: round === view.round }) },
        h("b", {}, `Round ${round}`),
        h("small", {}, listed(crops.map((id) => catalogue.name(id))) || "no harvest"),
      ),
    );
  const calendar = h("ol", { class: "calendar" }, rows);
  return shelf("Harvests", "everybody gets these as the round begins", calendar);
}

/**
 * A tap on an item takes it and all in front of it.
 * @param {Saga} saga
 */
export function strips(saga) {
  const { view, options, catalogue } = saga;
  const rows = view.strips.map(({ id, items }) => {
    const ledges = items.map((item, place) => {
      const take = offered(options, "take_from_strip", { strip: id, count: place + 1 });
      const name = h("small", {}, listed(Object.keys(item).map((each) => catalogue.name(each))));
      const ledge = h("span", { class: "ledge" }, chips(catalogue, item), name);
      return offering(ledge, take, saga.table);
    });
    return saga.showing(h("div", { class: "strip" }, ledges), (v) =>
      v.strips.find((strip) => strip.id === id),
    );
  });
  return shelf(
    "Mountains",
    options.some(({ command }) => command.type === "take_from_strip")
      ? "tap an item to take it and all to its left"
      : `taken from the left; ${counted(view.strips_left, "strip")} to come`,
    h("div", { class: "strips" }, rows),
  );
}

/**
 * @param {Saga} saga
 * @param {number[]} [tiers] Only those of these tiers.
 */
export function islands(saga, tiers) {
  const { view, catalogue } = saga;
  const shown = view.islands.filter(
    ({ board }) => tiers?.includes(catalogue.terrain[board].tier ?? 0) ?? true,
  );
  const plots = shown.map((island) => {
    const [{ board, silver }, { reach, turning }] = [island, outlookOf(island, saga)];
    return plot(board, saga, [reach, silver > 0 && chip(catalogue, "silver", silver)], turning);
  });
  return shelf("Islands", null, plots.length > 0 ? plots : h("small", {}, "None."));
}

/**
 * How far away an island is, and how long it stays, in words.
 * @param {Saga["view"]["islands"][number]} island
 * @param {Pick<Saga, "view" | "catalogue">} saga
 */
export function outlookOf({ tile, board }, { view, catalogue }) {
  const { letter, front } = catalogue.pack.exploration_tiles.find(({ id }) => id === tile) ?? {};
  const turn = catalogue.pack.rounds.find(
    (each) => each.length === view.rounds && each.turn_letter === letter,
  );
  return {
    reach: ["near", "far", "farthest"][(catalogue.terrain[board].tier ?? 1) - 1],
    turning: board === front && turn && `turns over in round ${turn.round}`,
  };
}

/**
 * An empty board with its name and worth.
 * @param {string} id
 * @param {Saga} saga
 * @param {(Child | Child[])[]} notes
 */
export function plotFace(id, { catalogue, view }, ...notes) {
  const { name, penalty_total } = catalogue.terrain[id];
  return h(
    "div",
    { class: "plot" },
    h("h4", {}, points(catalogue.worth(id, view.norwegians)), capital(name)),
    drawTerrain(catalogue, id),
    h("small", {}, `${numeral(-penalty_total)} to cover`),
    notes.map((note) => note && h("small", {}, note)),
  );
}

/**
 * The same, to be enlarged.
 * @param {string} id
 * @param {Saga} saga
 * @param {(Child | Child[])[]} notes
 */
export function plot(id, saga, ...notes) {
  const large = () => h("div", { class: "odin-large" }, plotFace(id, saga));
  return enlargeable(plotFace(id, saga, ...notes), capital(saga.catalogue.name(id)), large);
}

/** @param {Saga} saga */
export function specialTiles({ view, catalogue }) {
  const tiles = view.special_tiles.map((id) => {
    const { sword, price, forgeable } = catalogue.special[id];
    const piece = ware(catalogue, id);
    const terms = [
      sword !== null &&
        h("span", { class: "chip", title: "Needed to loot it" }, icon("long_sword"), sword),
      price !== null && badge("silver", price, `Costs ${price} silver`),
      forgeable && h("span", { title: "Can be forged" }, icon("anvil")),
    ];
    piece.append(h("span", { class: "terms" }, terms));
    return piece;
  });
  return shelf("Special tiles", "loot value, price, and an anvil if it can be forged", tiles);
}

/** @param {Saga} saga */
function ladders({ catalogue, view }) {
  const goods = catalogue.pack.goods.filter(({ set }) => view.norwegians || set === "base");
  const lowest = goods.filter(({ id }) => goods.every(({ upgrades_to }) => upgrades_to !== id));
  return lowest.map(({ id }) => {
    const steps = [id];
    for (
      let next;
      (next = catalogue.good[steps[steps.length - 1]].upgrades_to) && !steps.includes(next);
    )
      steps.push(next);
    return h(
      "div",
      { class: "ladder" },
      steps.map((item) => ware(catalogue, item)),
    );
  });
}

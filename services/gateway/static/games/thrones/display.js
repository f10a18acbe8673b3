/** Turns a view into what stands on the map, and lets the open question add to it. */

import { askCards } from "./asks/cards.js";
import { askBid, askRank } from "./asks/court.js";
import { askMarch } from "./asks/march.js";
import { askOrders, askSwap } from "./asks/orders.js";
import { askPlace } from "./asks/places.js";
import { askSupport } from "./asks/support.js";
import { askUnits } from "./asks/units.js";

/** @import { Display, Figure, War } from "./types.js" */

/**
 * Who shows each type of command. The options of any other type are plain buttons.
 * @type {[string[], (war: War, display: Display) => void][]}
 */
const ASKS = [
  [["place_orders"], askOrders],
  [["swap_order"], askSwap],
  [["march"], askMarch],
  [["raid", "retreat", "remove_order", "consolidate", "muster"], askPlace],
  [["choose_units"], askUnits],
  [["support"], askSupport],
  [["bid"], askBid],
  [["rank"], askRank],
  [["play_card", "choose_card"], askCards],
  [["keep_objectives", "give_objective", "take_objective", "score_objective"], askCards],
];

/** @param {War} war */
export function displayOf(war) {
  const display = standing(war);
  for (const [types, ask] of ASKS) {
    if (!war.openers.some(({ command }) => types.includes(command.type))) continue;
    ask({ ...war, options: war.options.filter((o) => types.includes(o.command.type)) }, display);
  }
  const shown = ASKS.flatMap(([types]) => types);
  display.buttons.push(...war.options.filter(({ command }) => !shown.includes(command.type)));
  return display;
}

/**
 * The view alone, with no question open.
 * @param {War} war
 */
export function standing({ view }) {
  /** @type {Display} */
  const display = {
    figures: {},
    orders: {},
    arrows: [],
    lit: {},
    chosen: [],
    veiled: false,
    sight: [],
    dock: [],
    buttons: [],
  };
  for (const [id, { house, units, routed, order }] of Object.entries(view.areas)) {
    display.figures[id] = house ? figuresOf(house, units, routed) : [];
    if (house && order) display.orders[id] = { house, order };
  }
  for (const { id: house, has_sealed, secrets } of view.houses) {
    if (view.step?.type !== "planning" || !has_sealed) continue;
    const held = Object.keys(view.areas).filter((area) => view.areas[area].house === house);
    const laid = secrets?.sealed?.orders ?? held.map((area) => ({ area, order: "hidden" }));
    for (const { area, order } of laid) display.orders[area] = { house, order };
  }
  if (view.plea) {
    const { origin, area, house, support } = view.plea;
    for (const from of support) display.arrows.push({ from, to: area, house, kind: "support" });
    display.arrows.push({ from: origin, to: area, house, kind: "march" });
    display.sight = [origin, area];
  }
  if (view.combat) {
    const { origin, area, attacker, defender } = view.combat;
    const { house } = attacker.tally;
    for (const { tally } of [attacker, defender]) {
      for (const { source, area: from } of tally.terms) {
        if (source !== "support" || !from) continue;
        display.arrows.push({ from, to: area, house: tally.house, kind: "support" });
      }
    }
    const arrived = view.areas[area].house === house;
    const figures = arrived ? [] : figuresOf(house, attacker.units, attacker.routed);
    display.arrows.push({ from: origin, to: area, house, kind: "march", figures });
    display.sight = [origin, area];
  }
  if (view.step?.type === "capturing") display.sight = display.chosen = [view.step.port];
  return display;
}

/**
 * @param {string} house
 * @param {string[]} units
 * @param {string[]} routed
 * @returns {Figure[]}
 */
function figuresOf(house, units = [], routed = []) {
  return [
    ...units.map((unit) => ({ house, unit })),
    ...routed.map((unit) => ({ house, unit, routed: true })),
  ];
}

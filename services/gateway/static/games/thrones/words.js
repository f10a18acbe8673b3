/** What the picture and the text board both put into words. */

import { counted } from "../../shell/kit.js";

/** @import { Area, Outcome, Term, Token, Track, War } from "./types.js" */

/** @type {[Track, Token, string][]} */
export const TRACKS = [
  ["iron_throne", "throne", "Iron Throne"],
  ["fiefdoms", "blade", "Fiefdoms"],
  ["kings_court", "raven", "King’s Court"],
];
/** @type {Record<string, string>} What a bid can win. */
export const STAKES = {
  iron_throne: "sets the turn order; the first settles equal bids",
  fiefdoms: "the higher wins a tied combat; the first has +1 once a round",
  kings_court: "allows ★ orders; the first may swap an order",
  wildlings: "if all bids together fall short, all suffer, and the lowest bidder most",
};
export const DECKS = ["I", "II", "III"];
/** @type {Record<string, [string, string]>} Each kind's name and use. */
export const ORDERS = {
  march: ["March", "moves units and attacks"],
  defense: ["Defense", "strengthens its own area"],
  support: ["Support", "lends strength to combats next door"],
  raid: ["Raid", "removes an order next door"],
  consolidate: ["Consolidate", "gains power, or with ★ musters at a castle"],
};
/** @type {Record<string, string>} */
const PHASES = {
  setup: "Setting up",
  westeros: "Westeros phase",
  planning: "Planning",
  raids: "Raids",
  marches: "Marches",
  consolidation: "Consolidation",
  scoring: "Scoring",
};

/** @param {War} war */
export function phaseOf({ view }) {
  return view.winner ? "Game over" : PHASES[view.phase];
}

/**
 * The auction that is going on, with each bid once they are revealed.
 * @param {War} war
 */
export function auctionOf({ view: { step, houses, bids } }) {
  if (!step || !["bidding", "ranking", "singling"].includes(step.type)) return null;
  const prize = TRACKS.find(([track]) => track === (step.prize ?? step.track))?.[2];
  const threat = step.strength === undefined ? "" : `, strength ${step.strength}`;
  const open = step.type === "bidding";
  return {
    title: prize ? `Bids for the ${prize}` : `Bids against the wildlings${threat}`,
    bidders: houses
      .filter(({ id }) => (open ? step.houses.includes(id) : id in bids))
      .map(({ id, has_sealed }) => ({
        house: id,
        bid: open ? (has_sealed ? "sealed" : "to bid") : String(bids[id]),
      })),
  };
}

/**
 * @param {War} war
 * @param {Record<string, any>} step
 */
export function captureOf({ name, who }, { house, port, ships }) {
  return [
    `${who(house)} captures ${name(port)}`,
    `The loser had ${counted(ships, "ship")} there. The captor may put in as many of its own, within its reserve and supply.`,
  ];
}

/**
 * Where a term of a combat's sum comes from, but for the units in it.
 * @param {War} war
 * @param {Term} term
 */
export function sourceOf({ name }, { source, area = "", item = "", units = [] }) {
  return {
    units: units.length > 0 ? "" : "No unit can fight",
    order: name(item),
    garrison: "Garrison",
    support: `${name(item)} from ${name(area)}`,
    card: name(item),
    ability: `${name(item)}’s ability`,
    blade: "Valyrian blade",
    tide: name(item),
  }[source];
}

/**
 * @param {War} war
 * @param {Outcome} outcome
 */
export function verdictOf({ who }, { attacker, defender, winner }) {
  const tie = attacker.total === defender.total ? " the tie, being higher on the Fiefdoms" : "";
  return winner && `${who(winner)} wins${tie}.`;
}

/**
 * What the map prints in an area.
 * @param {War} war
 * @param {Area} area
 */
export function printedIn({ view, name }, { id, castle, supply, power }) {
  const home = view.houses.find((house) => house.home === id);
  return [
    home && `home of ${name(home.id)}`,
    castle,
    supply && `${supply} supply`,
    power && `${power} power`,
  ].filter(Boolean);
}

/**
 * What stands in an area, but for its order.
 * @param {War} war
 * @param {string} id
 */
export function standingIn(war, id) {
  const { units = [], routed = [], token, garrison, neutral } = war.view.areas[id];
  return [
    unitsOf(war, units),
    routed.length > 0 && `${unitsOf(war, routed)} routed`,
    garrison && `garrison of ${garrison.strength}`,
    neutral && `neutral force of ${neutral}`,
    token && "power token",
  ].filter(Boolean);
}

/**
 * "2 footmen, 1 knight".
 * @param {War} war
 * @param {string[]} units
 */
export function unitsOf({ pack }, units) {
  return pack.units
    .flatMap(({ id, name, plural }) => {
      const count = units.filter((unit) => unit === id).length;
      return count > 0 ? `${count} ${count > 1 ? plural : name}` : [];
    })
    .join(", ");
}

/**
 * A card's name, numbers and text, or nothing for no card.
 * @param {War} war
 * @param {string | null | undefined} id
 * @param {string} [house] Whose points an objective gives.
 */
export function cardOf({ pack, name, text }, id, house) {
  if (!id) return "";
  const leader = pack.house_cards.find((each) => each.id === id);
  const points = house && pack.objectives.find((each) => each.id === id)?.points[house];
  const printed = [
    name(id),
    leader && `strength ${leader.strength}`,
    leader?.swords && counted(leader.swords, "sword"),
    leader?.forts && counted(leader.forts, "fort"),
    typeof points === "number" && counted(points, "point"),
    pack.westeros_cards.find((each) => each.id === id)?.wildling_icon && "with a wildling icon",
  ];
  return `${printed.filter(Boolean).join(", ")}. ${text(id)}`.trim();
}

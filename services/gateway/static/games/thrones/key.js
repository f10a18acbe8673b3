/** Every sign on the board, beside what it means. */

import { capital, h } from "../../shell/kit.js";
import { arms, icon, inline, orderToken, stamp, unitPiece } from "./art.js";
import { armySlots } from "./houses.js";
import { arrowLine, emptyPlace, guard, powerToken } from "./pieces.js";
import { ORDERS, STAKES, TRACKS } from "./words.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { SignGroup } from "../../shell/types.js" */
/** @import { Arrow, War } from "./types.js" */

/** @typedef {[sign: Child, name: string, meaning: string]} Entry */

/** @param {War} war */
export function signsOf(war) {
  const { pack, view } = war;
  const house = (war.own ?? view.houses[0]).id;
  const byCastles = pack.layouts.find(({ id }) => id === view.layout)?.victory === "castles";
  const score = byCastles ? "Castles and strongholds held" : "Points";
  /** @type {(symbol: string) => Child} */
  const printed = (symbol) => inline(stamp(symbol, [0, 0], 44, 40));
  /** @type {Entry[]} */
  const units = pack.units.map(({ id, name, strength, strength_attacking_castle: siege }) => [
    inline(unitPiece({ house, unit: id })),
    capital(name),
    `strength ${strength}${siege === strength ? "" : `, or ${siege} against a castle`}`,
  ]);
  /** @type {Entry[]} */
  const orders = Object.entries(ORDERS).map(([kind, [name, meaning]]) => {
    const order = pack.orders.find((each) => each.kind === kind);
    return [inline(orderToken(house, order), 52), name, meaning];
  });
  /** @type {Entry[]} */
  const houses = view.houses.map(({ id }) => [arms(id), war.who(id), "its units, and its home"]);
  /** @type {Entry[]} */
  const tracks = TRACKS.map(([track, token, name]) => [icon(token), name, STAKES[track]]);
  return [
    group("Houses", houses),
    group("On the map", [
      [printed("castle"), "Castle", "musters 1 point of units"],
      [printed("stronghold"), "Stronghold", "musters 2 points"],
      [icon("supply"), "Barrel", "supply, which allows larger armies"],
      [icon("power"), "Crown", "power, which pays for bids"],
      [icon("anchor"), "Port", "shelters ships of whoever holds the land"],
      [printed("span"), "Bridge", "the only way for units to cross a river on foot"],
      [inline(powerToken(house), 36), "Power token", "holds an area without units"],
      [inline(guard(house, 2), 40), "Garrison", "adds its number to the defense"],
      [inline(guard("nobody", 5), 40), "Neutral force", "yields to a march of this strength"],
    ]),
    group("Units", [
      ...units,
      [inline(unitPiece({ house, unit: "footman", routed: true })), "Routed", "has no strength"],
      [
        inline(unitPiece({ house, unit: "footman", mark: "doomed" })),
        "Crossed out",
        "chosen to be lost",
      ],
    ]),
    group("Orders", [
      ...orders,
      [h("b", {}, "★"), "Star", "a stronger order; King’s Court says how many you may lay"],
      [inline(orderToken(house), 52), "Face down", "still secret"],
      [inline(emptyPlace(), 52), "No order yet", "tap the area to give one"],
    ]),
    group("Arrows", [
      [arrow(house, "march"), "March", "where units go, or whom they attack"],
      [arrow(house, "support"), "Dotted arrow", "support, a raid, or the way of a retreat"],
    ]),
    group("Beside the map", [
      ...tracks,
      [icon("wildling"), "Wildlings", "their strength; a card with this sign raises it"],
      [icon("laurel"), score, `${pack.constants.points_to_win.value} win the game`],
      [armySlots([3, 2, 2], [2, 2]), "Armies", "a column for each that supply allows"],
      [h("b", {}, 4, " ", h("s", {}, 3)), "House cards", "by strength, struck out once played"],
      [icon("sword"), "Sword", "costs the loser a unit"],
      [icon("fort"), "Fort", "stops one sword"],
      [icon("skull"), "Skull", "costs the other side a unit, win or lose"],
    ]),
  ];
}

/**
 * @param {string} house
 * @param {Arrow["kind"]} kind
 */
function arrow(house, kind) {
  return inline(arrowLine(house, kind, -34, 34, 0), 68);
}

/**
 * @param {string} title
 * @param {Entry[]} entries
 * @returns {SignGroup}
 */
function group(title, entries) {
  const signs = entries.map(([sign, name, meaning]) => ({
    picture: h("span", { class: "thrones sample" }, sign),
    name,
    meaning,
  }));
  return { title, signs };
}

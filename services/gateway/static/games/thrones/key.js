/** Every sign on the board, beside what it means. */

import { capital, h } from "../../shell/kit.js";
import { arms, icon, inline, orderToken, stamp, unitPiece } from "./art.js";
import { lookCloser } from "./cards.js";
import { armySlots } from "./houses.js";
import { guard, powerToken } from "./pieces.js";
import { ORDERS } from "./words.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { War } from "./types.js" */

/** @typedef {[sign: Child, name: string, meaning: string]} Entry */

/** @param {War} war */
export function showKey(war) {
  const { pack, view } = war;
  const house = (war.own ?? view.houses[0]).id;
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
  lookCloser(
    "Key to the board",
    group("On the map", [
      [printed("castle"), "Castle", "musters 1 point of units"],
      [printed("stronghold"), "Stronghold", "musters 2 points"],
      [icon("supply"), "Barrel", "supply, which allows larger armies"],
      [icon("power"), "Crown", "power, which pays for bids"],
      [icon("anchor"), "Port", "shelters ships of whoever holds the land"],
      [arms(house), "Shield", "a house’s units, or its home"],
      [inline(powerToken(house), 36), "Power token", "holds an area without units"],
      [inline(guard(house, 2), 40), "Garrison", "adds its number to the defense"],
      [inline(guard("nobody", 5), 40), "Neutral force", "yields to a march of this strength"],
    ]),
    group("Units", [
      ...units,
      [inline(unitPiece({ house, unit: "footman", routed: true })), "Routed", "has no strength"],
    ]),
    group("Orders", [...orders, [inline(orderToken(house), 52), "Face down", "still secret"]]),
    group("Beside the map", [
      [icon("throne"), "Iron Throne", "the turn order; the first settles equal bids"],
      [icon("blade"), "Fiefdoms", "wins tied combats; the first has +1 once a round"],
      [icon("raven"), "King’s Court", "allows ★ orders; the first may swap an order"],
      [icon("wildling"), "Wildlings", "their strength; a card with this sign raises it"],
      [icon("laurel"), "Score", `${pack.constants.points_to_win.value} wins the game`],
      [armySlots([3, 2, 2], [2, 2]), "Armies", "a column for each that supply allows"],
      [h("b", {}, 4, " ", h("s", {}, 3)), "House cards", "by strength, struck out once played"],
      [icon("sword"), "Sword", "costs the loser a unit"],
      [icon("fort"), "Fort", "stops one sword"],
      [icon("skull"), "Skull", "costs the other side a unit, win or lose"],
    ]),
  );
}

/**
 * @param {string} title
 * @param {Entry[]} entries
 */
function group(title, entries) {
  const lines = entries.map(([sign, name, meaning]) =>
    h(
      "li",
      {},
      h("span", { class: "sample", "aria-hidden": "true" }, sign),
      h("span", {}, h("b", {}, name), `: ${meaning}`),
    ),
  );
  return h("section", {}, h("h3", {}, title), h("ul", { class: "key" }, lines));
}

/** What the board's signs mean. */

import { h, picture } from "../../shell/kit.js";
import { faceOf } from "./cards.js";
import { hallArt } from "./pieces.js";
import { standIn, value } from "./signs.js";

/** @import { SignGroup } from "../../shell/types.js" */
/** @import { Table } from "./types.js" */

/**
 * @param {Table} table
 * @returns {SignGroup[]}
 */
export function key(table) {
  const { buildings, constants } = table.pack;
  const rate = constants.exchange_rate.value;
  const faces = buildings.map(({ id }) => faceOf(table, id));
  const sockets = h("span", { class: "stock" }, picture("beer"), h("i"), h("i"));
  const used = h("span", { class: "thumb", "data-kind": "unit" }, picture("unit"));
  return [
    group("On cards", [
      [picture("beer"), "Beer", "At the foot of a picture, what the card costs."],
      [picture("gold"), "Gold", `${rate} beer buy 1 gold, and ${rate} gold 1 beer.`],
      [value("attack", 2), "Attack"],
      [value("defence", 2), "Defence"],
      [value("toughness", 2), "Toughness", "The attack that beats a monster."],
      [value("points", 2), "Victory points (VP)"],
      [word("×8"), "Copies", "How many are in the pile, or in your hand."],
      [
        h("span", {}, standIn({ basis: "standin" })),
        "Stand-in",
        "Not the published game's values.",
      ],
    ]),
    group("Buildings", [
      [picture(hallArt(1)), "Town Hall", "Its level limits types of building, and copies."],
      ...faces.map(({ art, name, text }) => /** @type {Row} */ ([picture(art), name, text])),
    ]),
    group("In a village", [
      [picture("scaffold"), "Under construction", "It works from the next round."],
      [picture("flame"), "Damaged", "It still works, and is mended when the round ends."],
      [sockets, "Tokens", "Those on a building, and the room for more."],
      [used, "Cards in play", "Used this round. Tap them to read them."],
      [word("First"), "First player", "Begins this round."],
      [word("Raided"), "Raided", "Cannot be attacked again this round."],
      [word("Pool"), "Pool", "Beer and gold from cards. It is lost when the turn ends."],
      [word("Loose"), "Loose tokens", "Lost when the round ends, unless a container has room."],
    ]),
    group("On the track", [
      [
        h("span", { class: "bolt" }, picture("bolt")),
        "Divine Favour",
        "Reach these points to take one.",
      ],
    ]),
  ];
}

/** @typedef {[picture: Element, name: string, meaning?: string]} Row */

/**
 * @param {string} title
 * @param {Row[]} rows
 */
function group(title, rows) {
  return { title, signs: rows.map(([picture, name, meaning]) => ({ picture, name, meaning })) };
}

/** @param {string} text */
function word(text) {
  return h("span", { class: "word" }, text);
}

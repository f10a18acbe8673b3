/** A card's face, small or enlarged, made from the pack and its texts. */

import { counted, enlargeable, h, openSheet, picture, stacked } from "../../shell/kit.js";
import { artOf, hallArt, kindOf, piece, tally } from "./pieces.js";
import { amounts, standIn, value } from "./signs.js";

/** @import { HallLevel, Piece, Table } from "./types.js" */
/** @typedef {Piece & {kind: string, art: string, text: string, vp?: number}} Face */

const LONG_NAME = 16;

/**
 * @param {Table} table
 * @param {string} id Of a card, a building or a foe.
 * @returns {Face}
 */
export function faceOf({ pack, texts }, id) {
  const found = piece(pack, id);
  return { ...found, kind: kindOf(found), art: artOf(found), text: texts[id] ?? "" };
}

/**
 * @param {HallLevel} hall
 * @returns {Face}
 */
export function hallFace(hall) {
  const limits = `Allows ${counted(hall.max_types, "type")} of building, ${hall.max_copies} of each.`;
  const prize = hall.favour_when_damaged ? " Damaging it earns a Divine Favour." : "";
  const name = `Town Hall ${hall.level}`;
  return {
    ...hall,
    id: "town_hall",
    name,
    kind: "building",
    art: hallArt(hall.level),
    text: limits + prize,
  };
}

/** @param {Face} face */
export function card(face) {
  const { id, name, kind, pile, art, text, cost, attack, defence, toughness, vp } = face;
  return h(
    "div",
    { class: "card", "data-id": id, "data-kind": kind, "data-pile": pile },
    h(
      "div",
      { class: "art" },
      picture(art),
      h(
        "span",
        { class: "values" },
        attack ? value("attack", attack) : null,
        defence ? value("defence", defence) : null,
        toughness ? value("toughness", toughness) : null,
        vp ? value("points", vp) : null,
      ),
      cost && h("span", { class: "cost" }, amounts(cost)),
      standIn(face),
    ),
    h("strong", { class: name.length > LONG_NAME ? "title long" : "title" }, name),
    text && h("span", { class: "text" }, text),
  );
}

/**
 * With the whole text, and where its values come from.
 * @param {Face} face
 */
export function enlarged(face) {
  const original = face.stands_in_for ? ` for ${face.stands_in_for}` : "";
  const caveat = `≈ A stand-in${original}: some or all of its values are not the published game's.`;
  const element = card(face);
  element.classList.add("large");
  element.querySelector(".title")?.after(h("small", { class: "kind" }, face.kind));
  if (face.basis === "standin") element.append(h("small", { class: "caveat" }, caveat));
  return element;
}

/**
 * Wrap what shows a face, once it is lit or not, so that it can be enlarged.
 * @param {HTMLElement} element
 * @param {Face} face
 */
export function slot(element, face) {
  return enlargeable(element, face.name, () => enlarged(face));
}

/**
 * Lay piles out over the board.
 * @param {Table} table
 * @param {string} title
 * @param {Record<string, string[]>} piles By heading. Empty ones are left out.
 */
export function showPiles(table, title, piles) {
  const parts = Object.entries(piles)
    .filter(([, ids]) => ids.length > 0)
    .flatMap(([heading, ids]) => [
      h("h3", {}, `${heading} (${ids.length})`),
      h(
        "div",
        { class: "spread" },
        tally(ids.toSorted()).map(([id, count]) => stacked(card(faceOf(table, id)), count)),
      ),
    ]);
  openSheet(title, parts.length > 0 ? parts : h("p", {}, "No cards."));
}

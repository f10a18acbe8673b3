/** A clan's buildings, with their defence, tokens and damage. */

import { classes, h, offered, offering, picture } from "../../shell/kit.js";
import { faceOf, hallFace, slot } from "./cards.js";
import { buildingSite } from "./clashes.js";
import { spending } from "./paying.js";
import { buildingName, chief } from "./pieces.js";
import { contested, value } from "./signs.js";

/** @import { Building, Piece, Saga } from "./types.js" */

const MOST_SOCKETS = 5;

/**
 * @param {number} seat
 * @param {Saga} saga
 */
export function drawVillage(seat, saga) {
  const { village } = saga.view.clans[seat];
  return h(
    "div",
    { class: "village", "--plots": village.length },
    village.map((_, number) => plot(seat, number, saga)),
  );
}

/**
 * @param {number} seat
 * @param {number} number
 * @param {Saga} saga
 */
function plot(seat, number, saga) {
  const { table, view, options } = saga;
  const clan = view.clans[seat];
  const building = clan.village[number];
  const { kind, finished, damaged, defence } = building;
  const face = number ? faceOf(table, kind) : hallFace(table.pack.town_hall[clan.hall_level - 1]);
  const element = h(
    "div",
    { class: classes("plot", { unfinished: !finished, damaged }), "data-building": kind },
    picture(face.art),
    !finished && sign("scaffold", "Under construction"),
    damaged && sign("flame", "Damaged"),
    finished && value("defence", defence),
    number === 0 && h("span", { class: "stock level" }, `Level ${clan.hall_level}`),
    finished && stock(building, face),
  );
  saga.showing(element, (v) => [v.clans[seat].village[number], number || v.clans[seat].hall_level]);
  const mine = seat === saga.seat;
  const name = buildingName(table.pack, clan, number);
  const label = mine ? `Defend ${name}` : `Attack ${name} of ${chief(saga, seat)}`;
  const option = mine
    ? spending(number, saga)
    : offered(options, "steal", { victim: seat, building: number });
  contested(element, buildingSite(seat, number), label, saga);
  return slot(offering(element, option, saga.table), face);
}

/**
 * @param {string} symbol
 * @param {string} meaning
 */
function sign(symbol, meaning) {
  return h("span", { class: symbol, role: "img", "aria-label": meaning }, picture(symbol));
}

/**
 * A socket for each token that the building can hold, or figures if they are many.
 * @param {Building} building
 * @param {Piece} piece
 */
function stock({ tokens }, { ability }) {
  if (!ability?.resource) return null;
  const { resource, amount, type } = ability;
  const sockets =
    amount > MOST_SOCKETS
      ? [picture(resource), `${tokens}/${amount}`]
      : Array.from({ length: amount }, (_, place) => (place < tokens ? picture(resource) : h("i")));
  return h(
    "span",
    {
      class: classes(`stock ${type}`, { full: tokens === amount }),
      role: "img",
      "aria-label": `${tokens} of ${amount} ${resource}`,
    },
    sockets,
  );
}

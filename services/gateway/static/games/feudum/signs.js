/** The small pictures that every part of the board is made of. */

import { ruleUrl } from "../../shell/api.js";
import { classes, h, seatShape, svg } from "../../shell/kit.js";

/** @import { Reason } from "./types.js" */

/** @type {Record<string, string>} The names that take no plural. */
const MEASURED = {
  saltpeter: "saltpeter",
  sulfur: "sulfur",
  iron: "iron",
  wood: "wood",
  food: "food",
  barrel: "wine",
  vp: "VP",
};

export const NUMERALS = ["", "I", "II", "III", "IV", "V"];

/**
 * A symbol of `art.svg` inside a larger drawing, by its middle.
 * @param {string} id
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function sprite(id, x, y, size) {
  const box = { x: x - size / 2, y: y - size / 2, width: size, height: size };
  return svg("use", { href: `#${id}`, ...box });
}

/**
 * A symbol that sits in a line of text, and perhaps a number on it.
 * @param {string} id
 * @param {string | number} [stamp]
 */
export function icon(id, stamp) {
  return svg(
    "svg",
    {
      class: `icon of-${id}`,
      viewBox: "0 0 100 100",
      "aria-hidden": stamp === undefined && "true",
    },
    sprite(id, 50, 50, 100),
    stamp !== undefined && svg("text", { x: 50, y: 69 }, stamp),
  );
}

/**
 * @param {string} id
 * @param {number | string} count
 */
export function amount(id, count) {
  const label = counting(id, count);
  return h(
    "span",
    {
      class: classes("amount", { none: count === 0 }),
      role: "img",
      "aria-label": label,
      title: label,
    },
    icon(id),
    count,
  );
}

/**
 * "2 iron", "2 shillings".
 * @param {string} id
 * @param {number | string} count
 */
export function counting(id, count) {
  return `${count} ${MEASURED[id] ?? words(id) + (count === 1 ? "" : "s")}`;
}

/**
 * Those of the counts that are not zero.
 * @param {Record<string, number>} counts
 */
export function amounts(counts) {
  return Object.entries(counts).flatMap(([id, count]) => (count ? [amount(id, count)] : []));
}

/**
 * A seat's marker inside a larger drawing, by its middle. It bears the seat's shape.
 * @param {number} seat
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function shield(seat, x, y, size) {
  const transform = `translate(${x} ${y - size * 0.04}) scale(${size / 200})`;
  return svg(
    "g",
    { class: `shield seat-${seat}` },
    sprite("marker", x, y, size),
    svg("g", { transform }, seatShape(seat)),
  );
}

/**
 * A seat's marker in a line of text. A row of the knights that is nobody's has blank ones.
 * @param {number} seat
 * @param {string[]} names
 */
export function marker(seat, names) {
  const picture = icon("marker");
  if (seat < names.length) picture.replaceChildren(shield(seat, 50, 50, 100));
  return picture;
}

/**
 * A character or a monster on a seat's colour, or on its guild's.
 * @param {string} id
 * @param {number | null} [seat]
 */
export function emblem(id, seat) {
  return h("span", { class: `emblem ${seat == null ? `guild-${id}` : `seat-${seat}`}` }, icon(id));
}

/** @param {string} rule */
export function ruleLink(rule) {
  return h("a", { class: "rule", href: ruleUrl("feudum", rule), target: "_blank" }, rule);
}

/** @param {Reason | null | undefined} reason */
export function why(reason) {
  return reason && h("p", { class: "why" }, reason.text, " ", ruleLink(reason.rule));
}

/**
 * The record that a pack or a view promises.
 * @template {{id: string}} T
 * @param {T[]} records
 * @param {string} id
 */
export function byId(records, id) {
  const found = records.find((record) => record.id === id);
  if (!found) throw new Error(`The game has no ${id}.`);
  return found;
}

/**
 * @template T
 * @param {number} count
 * @param {(place: number) => T} make
 */
export function times(count, make) {
  return Array.from({ length: count }, (_, place) => make(place));
}

/**
 * A forecast of the view, which says "Seat 2" as the rules do, with the players' names.
 * @param {string} text
 * @param {string[]} names
 */
export function withNames(text, names) {
  return text.replace(/\bSeat (\d)\b/g, (seat, number) => names[number - 1] ?? seat);
}

/**
 * @param {string} kind Of a guild's function.
 * @param {string} effect
 * @param {string[]} names
 */
export function forecast(kind, effect, names) {
  return `${kind === "trade" ? "For example" : "At best"}: ${withNames(effect, names)}.`;
}

/** @param {string} id */
export function words(id) {
  return id.replaceAll("_", " ");
}

/**
 * How many there are of each.
 * @param {string[]} items
 */
export function tally(items) {
  return Object.fromEntries(items.map((id) => [id, items.filter((each) => each === id).length]));
}

/** The signs that mean the same on every board. Each differs in shape as well as in colour. */

import { svg } from "./dom.js";

/** Around the origin, 100 across. */
const SHAPES = [
  "M0-44A44 44 0 0 1 0 44A44 44 0 0 1 0-44Z", // circle
  "M0-47L43-25V25L0 47L-43 25V-25Z", // hexagon
  "M0-45L47 40H-47Z", // triangle
  "M-38-38H38V38H-38Z", // square
  "M0-48L44 0L0 48L-44 0Z", // diamond
  "M-18-45H18V-18H45V18H18V45H-18V18H-45V-18H-18Z", // cross
];

/**
 * A seat's shape as a path for a board's own SVG: around the origin, 100 across.
 * @param {number} seat
 */
export function seatShape(seat) {
  return svg("path", { class: "seat-shape", d: SHAPES[seat], "--seat": `var(--seat-${seat})` });
}

/**
 * A seat's shape in its colour, as large as the text around it. A screen reader
 * skips it, so it goes beside a name or within something that is labelled.
 * @param {number} seat
 */
export function seatMark(seat) {
  return svg(
    "svg",
    { class: "seat-mark", viewBox: "-52 -52 104 104", "aria-hidden": "true" },
    seatShape(seat),
  );
}

/**
 * Mark what has been chosen in an open draft, for the eye and for a screen reader.
 * @template {Element} E
 * @param {E} element
 */
export function chosen(element, is = true) {
  element.ariaCurrent = is ? "true" : null;
  return element;
}

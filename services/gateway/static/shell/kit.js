/** What every board wants: elements, targets, its own art and styles, and motion. */

import { h, svg } from "./dom.js";

export { enlargeable, openSheet } from "./closeup.js";
export { classes, fill, h, keepingFocus, svg } from "./dom.js";
export { chosen, seatMark, seatShape } from "./marks.js";
export { added, nameOf, offered, offering, target } from "./targets.js";
export { capital, counted, numeral, signed, spelled } from "./words.js";

/**
 * A picture that fills whatever box CSS gives it.
 * @param {string} symbol
 */
export function picture(symbol) {
  return svg(
    "svg",
    { class: "picture", "aria-hidden": "true" },
    svg("use", { href: `#${symbol}` }),
  );
}

/**
 * Show a card as a stack of so many.
 * @param {HTMLElement} card
 * @param {number} count
 */
export function stacked(card, count) {
  if (count > 1) card.append(h("span", { class: "count" }, `×${count}`));
  card.classList.toggle("several", count > 1);
  return card;
}

/** @param {URL} url */
export function loadStyles(url) {
  return new Promise((onload, onerror) => {
    document.head.append(h("link", { rel: "stylesheet", href: url.href, onload, onerror }));
  });
}

/**
 * Put a file of `<symbol>`s into the page, so that `<use href="#id">` finds them.
 * @param {URL} url
 */
export async function loadSymbols(url) {
  const reply = await fetch(url);
  if (!reply.ok) throw new Error(`${url.pathname} could not be loaded.`);
  const art = new DOMParser().parseFromString(await reply.text(), "image/svg+xml");
  document.body.append(h("div", { class: "unseen", "aria-hidden": "true" }, art.documentElement));
}

/**
 * A brief motion, unless the viewer has asked for none.
 * @param {Element} element
 * @param {Keyframe[]} keyframes
 * @param {number} duration In milliseconds.
 */
export function move(element, keyframes, duration = 400) {
  if (!calm()) element.animate(keyframes, { duration, easing: "ease-in-out" });
}

/** Whether the viewer has asked for no motion. */
export function calm() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

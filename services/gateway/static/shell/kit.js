/** What every board wants: elements, targets, its own art and styles, and motion. */

import { h, svg } from "./dom.js";

export { enlargeable, openSheet } from "./closeup.js";
export { classes, fill, h, keepingFocus, svg } from "./dom.js";
export { chosen, seatMark, seatShape } from "./marks.js";
export { capital, counted, numeral, signed, spelled } from "./words.js";

/**
 * Light an element up and make it answer to a tap, Enter and Space.
 * @template {Element} E
 * @param {E} element
 * @param {string} label What a screen reader says, and what keeps the focus across redraws.
 * @param {() => void} act
 */
export function target(element, label, act) {
  element.classList.add("target");
  element.setAttribute("role", "button");
  element.setAttribute("tabindex", "0");
  element.setAttribute("aria-label", nameOf(element, label));
  element.setAttribute("data-key", label);
  element.addEventListener("click", act);
  element.addEventListener("keydown", (event) => {
    if (event instanceof KeyboardEvent && ["Enter", " "].includes(event.key)) {
      event.preventDefault();
      act();
    }
  });
  return element;
}

/**
 * The label, and then the words on the element: speech input calls a control by those.
 * @param {Element} element
 * @param {string} label
 */
export function nameOf(element, label) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode())
    if (!walker.currentNode.parentElement?.matches("title")) texts.push(walker.currentNode);
  // Without a space between them, the words of two boxes would be read as one.
  for (const [place, text] of texts.entries())
    if (texts[place + 1] && !text.nextSibling) text.nodeValue += " ";
  const words = texts
    .map(({ nodeValue }) => nodeValue)
    .join("")
    .replace(/\s+/g, " ")
    .trim();
  // A lone letter or sign is a picture, but a digit is a word.
  if (/^\D?$/.test(words) || ` ${label} `.toLowerCase().includes(` ${words} `.toLowerCase()))
    return label;
  return `${label}: ${words}`;
}

/**
 * The first option of a type whose command has these fields.
 * @param {import("./types.js").Option[]} options
 * @param {string} type
 * @param {Record<string, unknown>} fields
 */
export function offered(options, type, fields = {}) {
  const wanted = Object.entries(fields);
  return options.find(
    ({ command }) => command.type === type && wanted.every(([name, is]) => command[name] === is),
  );
}

/**
 * Light an element if there is an option for it.
 * @template {Element} E
 * @param {E} element
 * @param {import("./types.js").Option | undefined} option
 * @param {Pick<import("./types.js").Host, "choose">} host
 */
export function offering(element, option, host) {
  return option ? target(element, option.label, () => host.choose(option)) : element;
}

/**
 * What a draft's list has gained. Its order is no guide, since the rules sort it.
 * @template T
 * @param {T[]} after
 * @param {T[]} before
 * @returns {T | undefined}
 */
export function added(after, before) {
  const old = before.map((each) => JSON.stringify(each));
  return after.find((each) => {
    const place = old.indexOf(JSON.stringify(each));
    return place < 0 || !old.splice(place, 1);
  });
}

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
